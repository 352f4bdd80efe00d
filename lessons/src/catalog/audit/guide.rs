use crate::lesson::Guide;
use crate::text::Text;

pub(super) const GUIDE: Guide = Guide {
    chapter: 12,
    question: Text::new("Where will my level go wrong?", "내 레벨은 어디서 문제가 날까요?"),
    welcome: Text::new(
        "Try routes all over a level, and find the detours and islands before a player does.",
        "레벨 곳곳의 경로를 시험해서 돌아가는 길과 섬을 플레이어보다 먼저 찾습니다.",
    ),
    summary: Text::new(
        "An audit samples routes, and marks the worst detours, the islands and the slivers. It says nothing of routes that it did not try.",
        "경로를 뽑아 시험하고 가장 심하게 돌아가는 길, 섬, 가는 다각형을 표시합니다. 뽑지 않은 경로에 대해서는 알 수 없습니다.",
    ),
    look_for: &[
        Text::new(
            "Detours that share a place share a cause. Replay one to find it.",
            "같은 곳을 지나며 돌아가는 경로들은 원인도 같습니다. 하나를 재현해서 찾아보세요.",
        ),
        Text::new(
            "An island with a narrow gap is a bake that failed. One with a wide gap is a roof or a table top.",
            "틈이 좁은 섬은 잘못 구워진 것입니다. 틈이 넓은 섬은 대개 지붕이나 탁자 위입니다.",
        ),
    ],
    tune: &[Text::new(
        "More routes find rarer detours. Use the costs that your game uses.",
        "경로를 늘리면 드문 문제도 찾습니다. 비용은 게임과 같게 맞추세요.",
    )],
    use_when: &[Text::new(
        "After each bake. The command can compare one bake with the next, in a game’s CI.",
        "새로 구울 때마다. 명령줄에서는 게임의 CI로 이전 결과와 비교할 수도 있습니다.",
    )],
    avoid_when: &[Text::new(
        "You need a promise about one route. Give that route to the command as a query.",
        "특정 경로를 꼭 보장해야 할 때. 그 경로는 명령줄에 쿼리로 직접 주세요.",
    )],
};
