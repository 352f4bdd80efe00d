use crate::lesson::Guide;
use crate::text::Text;

pub(super) const GUIDE: Guide = Guide {
    chapter: 11,
    question: Text::new("Why did my engine choose that way?", "내 엔진은 왜 그 길을 골랐을까요?"),
    welcome: Text::new(
        "This is the search that games run. Open your own Detour, Unity or Godot navmesh to ask about it.",
        "실제 게임이 쓰는 탐색입니다. 내 Detour, Unity, Godot 내비 메시를 열어서 물어볼 수도 있습니다.",
    ),
    summary: Text::new(
        "Detour is replayed exactly. Godot follows its source, but was not compared with a running game. Unity and Unreal are only similar.",
        "Detour는 똑같이 재현합니다. Godot는 소스를 따랐지만 실제 실행과 비교하지는 않았습니다. Unity와 Unreal은 비슷할 뿐입니다.",
    ),
    look_for: &[
        Text::new(
            "The dotted line from node to node is what the search measures. The character never walks it.",
            "노드를 잇는 흰 점선이 탐색이 재는 길입니다. 캐릭터는 그 길을 걷지 않습니다.",
        ),
        Text::new(
            "Each of the first six problems has another cause: a tile’s border, a cost, midpoints, a link, a wrong floor, a one-way drop.",
            "처음 여섯 문제는 원인이 모두 다릅니다. 타일 경계, 비용, 중점, 링크, 엉뚱한 층, 한 방향 링크입니다.",
        ),
    ],
    tune: &[
        Text::new(
            "Give the costs that your game’s filter gives. A Detour or Unity file does not hold them.",
            "게임의 필터와 같은 비용을 적으세요. Detour와 Unity 파일에는 비용이 들어 있지 않습니다.",
        ),
        Text::new(
            "Shrink the pool to 20 nodes, and the character stops halfway.",
            "노드 풀을 20개로 줄이면 캐릭터가 가다가 멈춥니다.",
        ),
    ],
    use_when: &[Text::new(
        "A character in your game goes the long way, or stops short, and you have its two ends.",
        "게임 속 캐릭터가 돌아가거나 가다가 멈추고, 그 두 끝점을 알고 있을 때.",
    )],
    avoid_when: &[Text::new(
        "The game changes its mesh as it runs, or has a filter of its own code. Only the saved mesh is searched.",
        "게임이 실행 중에 메시를 바꾸거나 필터를 직접 짰을 때. 저장된 메시만 탐색합니다.",
    )],
};
