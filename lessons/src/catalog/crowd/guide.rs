//! What a learner should know beyond the steps.

use crate::lesson::Guide;
use crate::text::Text;

pub(super) const GUIDE: Guide = Guide {
    chapter: 8,
    question: Text::new("Why do my enemies pile up?", "적들은 왜 한데 겹칠까요?"),
    welcome: Text::new(
        "Enemies must surround the player without overlapping. Each blue ring is a place that one is heading for.",
        "적들이 겹치지 않고 플레이어를 둘러싸야 합니다. 파란 고리는 저마다 찾아가는 자리입니다.",
    ),
    summary: Text::new(
        "Five attempts to make enemies surround the player without piling up, and why each leads to the next.",
        "적들이 겹치지 않고 플레이어를 둘러싸게 만드는 다섯 가지 시도와, 다음 방법으로 넘어가게 되는 이유를 봅니다.",
    ),
    look_for: &[
        Text::new(
            "Steering adds up forces. They balance wherever they happen to, which is often inside a neighbour.",
            "조향은 힘을 더할 뿐입니다. 힘은 아무 데서나 균형을 이루고, 그곳이 이웃의 몸속일 때도 많습니다.",
        ),
        Text::new(
            "Boids normalise the sum, so they can never stop. Watch the jitter.",
            "보이드는 합을 정규화하므로 멈출 수가 없습니다. 떨림 그래프를 보세요.",
        ),
        Text::new(
            "The stop wave is calm, but nobody has a reason to go round. Watch the empty arc.",
            "멈춤 전파는 얌전하지만 돌아 들어갈 이유가 아무에게도 없습니다. 빈 각도를 보세요.",
        ),
        Text::new(
            "Slots give that reason. In list order the lines to them cross, and among crates some are blocked. Matching mends both.",
            "자리가 그 이유를 줍니다. 순서대로 주면 가는 길이 서로 엇갈리고, 상자 옆에서는 막힌 자리도 나옵니다. 최소 이동 배정이 둘 다 해결합니다.",
        ),
        Text::new(
            "Tap an enemy. The dial shows the velocities that ORCA has ruled out, and the one that it took. Rewind to see why it turned.",
            "적을 눌러 보세요. 원판에 ORCA가 제외한 속도와 고른 속도가 나옵니다. 되감으면 왜 방향을 틀었는지 알 수 있습니다.",
        ),
    ],
    tune: &[
        Text::new(
            "Compare two methods, and drag the player. Both crowds chase the same moves.",
            "두 방법을 나란히 놓고 플레이어를 끌어 보세요. 두 무리가 같은 움직임을 쫓습니다.",
        ),
        Text::new(
            "Raise steering’s separation: overlaps fall, and the crowd spreads and shakes.",
            "조향의 분리 가중치를 올리면 겹침은 줄지만 무리가 퍼지고 흔들립니다.",
        ),
        Text::new(
            "Shorten ORCA’s look-ahead, and agents swerve late. Lengthen it, and they grow timid in the doorway.",
            "ORCA가 내다보는 시간을 줄이면 뒤늦게 피하고, 늘리면 문 앞에서 머뭇거립니다.",
        ),
    ],
    use_when: &[
        Text::new(
            "A few enemies, up to dozens, each of which the player notices: matched slots. They go round walls, never overlap, and come to rest.",
            "적이 몇 마리에서 수십 마리여서 하나하나 눈에 띌 때: 최소 이동 자리 배정. 벽을 돌아가고, 겹치지 않고, 제자리에 멈춥니다.",
        ),
        Text::new(
            "Thousands on open ground: the stop wave, or steering if they should keep flowing. They need no paths or matching, and nobody sees one overlap in a horde.",
            "트인 곳에 수천 마리가 있을 때: 멈춤 전파, 계속 흘러야 한다면 조향. 길찾기도 배정도 필요 없고, 떼 속의 겹침 하나는 아무도 보지 못합니다.",
        ),
    ],
    avoid_when: &[
        Text::new(
            "Forces alone among walls: they know no way round, so agents stick behind the first crate.",
            "벽이 있는 곳에서 힘만 쓰는 것: 돌아가는 길을 모르므로 첫 상자 뒤에 걸립니다.",
        ),
        Text::new(
            "Slots around a player who is much faster than the enemies: the rings move on before anyone arrives.",
            "적보다 훨씬 빠른 플레이어 둘레에 자리를 두는 것: 도착하기도 전에 고리가 옮겨 갑니다.",
        ),
    ],
};
