//! What to take from the lesson.

use crate::lesson::Guide;
use crate::text::Text;

pub(super) const GUIDE: Guide = Guide {
    chapter: 9,
    question: Text::new("Is that player cheating?", "저 플레이어는 속이고 있을까요?"),
    welcome: Text::new(
        "A player says where they are, and may lie. The blue ring is where the server believes them to be.",
        "플레이어가 알리는 위치는 거짓일 수 있습니다. 파란 고리가 서버가 믿는 위치입니다.",
    ),
    summary: Text::new(
        "The client moves at once and reports afterwards. The server, on the same navmesh, decides what to believe.",
        "클라이언트는 먼저 움직이고 나중에 알립니다. 같은 내비 메시를 가진 서버가 무엇을 믿을지 정합니다.",
    ),
    look_for: &[
        Text::new(
            "The server’s view trails the client’s by the latency. The timeline marks the packets (▼ a move, ↑ a correction, × a loss), and the strip under the level shows the latest in flight.",
            "서버가 아는 위치는 지연만큼 뒤처집니다. 타임라인에 패킷이 표시되고(▼ 이동, ↑ 보정, × 손실), 레벨 아래 띠에는 방금 오간 패킷이 보입니다.",
        ),
        Text::new(
            "Drag the player off the path. The server snaps them back, and tells everyone in the same zone.",
            "플레이어를 길 밖으로 끌어 보세요. 서버가 되돌려 놓고 같은 구역의 모두에게 알립니다.",
        ),
    ],
    tune: &[
        Text::new(
            "With the classic check, raise the spacing past 2.8. Gaps open between the circles, and honest players are punished.",
            "고전 검사에서 표본 간격을 2.8보다 키워 보세요. 원 사이에 틈이 생겨 정직한 플레이어가 벌을 받습니다.",
        ),
        Text::new(
            "Let the player teleport. The classic check has no clock, so a jump along the path gets through.",
            "순간 이동을 골라 보세요. 고전 검사는 시간을 보지 않아서 길을 따라 뛰면 통과합니다.",
        ),
    ],
    use_when: &[Text::new(
        "Players tap to move, the client must answer at once, and position decides anything worth cheating for.",
        "눌러서 이동하는 게임에서 클라이언트가 바로 반응해야 하고, 위치를 속여서 얻을 것이 있을 때.",
    )],
    avoid_when: &[Text::new(
        "Players steer freely, jump or are knocked back. Then send inputs, and run the movement on the server.",
        "자유 조작이나 점프, 넉백이 있을 때. 그럴 때는 입력을 보내고 서버에서 이동을 계산하세요.",
    )],
};
