//! What to look for, what to tune, and when to use it.

use crate::lesson::Guide;
use crate::text::Text;

pub(super) const GUIDE: Guide = Guide {
    chapter: 10,
    question: Text::new(
        "How does a hand reach for a moving star?",
        "움직이는 별에 어떻게 손을 뻗을까요?",
    ),
    welcome: Text::new(
        "The child must walk, and reach for the star wherever it is. The white lines are the bones that do it.",
        "아이는 걸으면서 별이 어디에 있든 손을 뻗어야 합니다. 흰 선이 몸을 움직이는 뼈입니다.",
    ),
    summary: Text::new(
        "Forward kinematics turns angles into a pose. Inverse kinematics finds the angles that put a hand on a target.",
        "순운동학은 각도에서 자세를 구하고, 역운동학은 손이 목표에 닿는 각도를 구합니다.",
    ),
    look_for: &[
        Text::new(
            "Pause and step: each bone starts at its parent’s end, and adds its own angle to its parent’s.",
            "멈추고 한 스텝씩 보세요. 뼈는 부모의 끝에서 시작해, 부모의 각도에 자기 각도를 더합니다.",
        ),
        Text::new(
            "The shoulder, elbow and hand make a triangle with three known sides. The dashed ghost is its mirror image, the other answer.",
            "어깨, 팔꿈치, 손은 세 변을 아는 삼각형입니다. 점선은 그것을 뒤집은 또 하나의 답입니다.",
        ),
        Text::new(
            "Outside the ring the arm just points. Just inside it, the elbow moves fastest.",
            "고리 밖에서는 팔이 별을 가리키기만 합니다. 고리 바로 안쪽에서 팔꿈치가 가장 빨리 움직입니다.",
        ),
    ],
    tune: &[
        Text::new(
            "Make the forearm short, and drag the star onto the shoulder: there is an inner ring too.",
            "아래팔을 짧게 하고 별을 어깨로 끌어 보세요. 안쪽에도 닿지 않는 고리가 있습니다.",
        ),
        Text::new(
            "Bring the speed down to 0. The swing fades with it, so the walk blends into standing.",
            "속도를 0까지 내려 보세요. 흔들림도 함께 줄어서 걷기가 서 있기로 이어집니다.",
        ),
        Text::new(
            "Give the child a tail, and open Plots to race FABRIK against CCD.",
            "꼬리를 달고 그래프를 열어 FABRIK과 CCD를 비교해 보세요.",
        ),
    ],
    use_when: &[
        Text::new(
            "Forward kinematics: the motion matters and the exact end does not, as in a walk or a wave.",
            "순운동학: 걷기나 손 흔들기처럼, 끝의 정확한 위치보다 움직임이 중요할 때.",
        ),
        Text::new(
            "Two bones: a hand or a foot must land on a spot. It is exact, and costs one acos.",
            "두 뼈 공식: 손이나 발을 정해진 곳에 놓아야 할 때. 정확하고, acos 한 번이면 됩니다.",
        ),
        Text::new(
            "FABRIK spreads a bend along a tail or a rope. CCD curls the tip first, and takes joint limits easily.",
            "FABRIK은 꼬리나 밧줄 전체를 고르게 굽힙니다. CCD는 끝부터 말고, 관절 제한을 넣기 쉽습니다.",
        ),
    ],
    avoid_when: &[
        Text::new(
            "A limb has two bones: an iterative solver is then slower, less exact, and picks its own elbow.",
            "뼈가 둘뿐이면 반복 풀이는 쓰지 마세요. 더 느리고 덜 정확하며, 팔꿈치 방향도 제멋대로입니다.",
        ),
        Text::new(
            "The motion needs weight or balance. Kinematics knows no forces.",
            "무게나 균형이 필요한 움직임. 운동학은 힘을 모릅니다.",
        ),
    ],
};
