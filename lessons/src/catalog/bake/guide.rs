//! What to take from the lesson.

use crate::lesson::Guide;
use crate::text::Text;

pub(super) const GUIDE: Guide = Guide {
    chapter: 7,
    question: Text::new("Why is there a hole in my navmesh?", "내비 메시에 왜 구멍이 났을까요?"),
    welcome: Text::new(
        "A 3D level does not say where one can walk. Baking finds that floor, and makes a navmesh of it.",
        "3D 레벨에는 어디를 걸을 수 있는지 적혀 있지 않습니다. 굽기(베이크)는 그 바닥을 찾아 내비 메시로 만듭니다.",
    ),
    summary: Text::new(
        "Recast turns any heap of triangles into voxels, keeps those that an agent can stand on, and turns them back into polygons.",
        "Recast는 어떤 삼각형 더미든 복셀로 바꾸고, 에이전트가 설 수 있는 것만 남긴 뒤 다시 다각형으로 되돌립니다.",
    ),
    look_for: &[
        Text::new(
            "Tap any spot to learn which stage removed it, and which setting would keep it. Try the bank, the crate and the shelf.",
            "아무 곳이나 누르면 어느 단계가 없앴고 어떤 설정이면 남는지 알려 줍니다. 비탈, 상자, 선반을 눌러 보세요.",
        ),
        Text::new(
            "The navmesh is where the agent’s centre may be, so it stops a radius short of every wall.",
            "내비 메시는 에이전트의 중심이 있을 수 있는 곳이어서 벽마다 반지름만큼 떨어져 있습니다.",
        ),
    ],
    tune: &[
        Text::new(
            "Set the climb to 0.2, and the stairs go. Set the height to 3, and so does the ground under the bridge.",
            "턱을 0.2로 하면 계단이 사라지고, 키를 3으로 하면 다리 아래 땅이 사라집니다.",
        ),
        Text::new(
            "An error of 0.01, found in real configs, is less than a cell and simplifies nothing. On Recast’s own test level it gives 4,203 polygons against 470.",
            "실제 설정 파일에서도 보이는 오차 0.01은 한 칸보다 작아서 아무것도 단순화하지 못합니다. Recast의 시험 레벨에서는 다각형이 470개에서 4,203개로 늘어납니다.",
        ),
    ],
    use_when: &[Text::new(
        "The level is made by artists, with overlapping meshes, stairs and several floors.",
        "아티스트가 만든 레벨처럼 메시가 서로 겹치고 계단과 여러 층이 있을 때.",
    )],
    avoid_when: &[Text::new(
        "The map is flat with exact outlines, or is a navmesh already. Voxels round every wall, and a second bake erodes it again.",
        "외곽선이 정확한 평면 맵이거나 이미 내비 메시일 때. 복셀은 벽을 근사하고, 다시 구우면 또 깎입니다.",
    )],
};
