//! The pseudocode.

use crate::lesson::{Line, Listing};
use crate::text::Text;

pub(super) static WALK: Listing = Listing {
    title: Text::new("Forward kinematics", "순운동학"),
    lines: &[
        Line::new("each tick: p += 6.5·speed·dt", &["skeleton.tick", "end"])
            .note("k = min(1, speed)", "k = min(1, speed)"),
        Line::new(
            "  save(); read_input()",
            &["skeleton.checkpoint", "skeleton.drag", "skeleton.release"],
        ),
        Line::new("  hip.y = low − 2.5·k·|cos p|", &["skeleton.hip"])
            .note("y points down", "y축은 아래쪽"),
        Line::new("  thigh = −0.48·k·sin p", &[])
            .note("the other leg: p − π", "반대쪽 다리는 p − π"),
        Line::new("  knee = 0.95·k·max(0, cos p)", &[]),
        Line::new("  arm = −0.6·k·sin p; elbow = −0.5·k", &[]),
        Line::new("  for bone in skeleton:", &[]).note("parents first", "부모부터"),
        Line::new("    θ = parent.θ + bone.turn", &[]),
        Line::new("    end = parent.end + length·(cos θ, sin θ)", &["skeleton.bone"]),
        Line::new("  reach_for(star)", &["skeleton.star"]),
        Line::new("  draw(pose)", &["skeleton.pose"]),
    ],
};

pub(super) static REACH: Listing = Listing {
    title: Text::new("Two-bone inverse kinematics", "두 뼈 역운동학"),
    lines: &[
        Line::new("d, φ = polar(star − shoulder)", &["ik.aim"]),
        Line::new("d = clamp(d, |a − b| + 0.01, a + b − 0.01)", &["ik.clamp"])
            .note("a and b are the bones", "a, b는 두 뼈의 길이"),
        Line::new("α = acos(clamp((a² + d² − b²) / 2ad, −1, 1))", &["ik.cosine"])
            .note("the law of cosines", "코사인 법칙"),
        Line::new("elbow = shoulder + a·dir(φ ± α)", &["ik.elbow"])
            .note("the sign picks the elbow", "부호가 팔꿈치 방향을 정함"),
        Line::new("hand = shoulder + d·dir(φ)", &["ik.hand"]),
    ],
};

pub(super) static CHAIN: Listing = Listing {
    title: Text::new("A longer chain", "더 긴 사슬"),
    lines: &[
        Line::new("while error > 0.01, at most 16 times:", &["chain.begin"]),
        Line::new("  FABRIK: tip = star; pull the rest", &["chain.pull"])
            .note("bones keep their lengths", "뼈 길이는 그대로"),
        Line::new("    root = hip; pull the rest", &["chain.fabrik"]),
        Line::new("  CCD: for joint from tip to root:", &[]),
        Line::new("    turn it to aim the tip at the star", &["chain.ccd"]),
        Line::new("try the other solver", &["chain.rival"])
            .note("only for the plot", "그래프에만 씀"),
    ],
};
