//! The pseudocode.

use navtrace_engine::skeleton::{ChainEvent, IkEvent, SkeletonEnd, SkeletonEvent};

use crate::lesson::{Line, Listing};
use crate::text::Text;

pub(super) const WALK: Listing = Listing {
    title: Text::new("Forward kinematics", "순운동학"),
    lines: &[
        Line::new(
            "each tick: p += 6.5·speed·dt",
            &[SkeletonEvent::KIND.Tick, SkeletonEnd::KIND.End],
        )
        .note("k = min(1, speed)", "k = min(1, speed)"),
        Line::new(
            "  save(); read_input()",
            &[
                SkeletonEvent::KIND.Checkpoint,
                SkeletonEvent::KIND.Drag,
                SkeletonEvent::KIND.Release,
            ],
        ),
        Line::new("  hip.y = low − 2.5·k·|cos p|", &[SkeletonEvent::KIND.Hip])
            .note("y points down", "y축은 아래쪽"),
        Line::new("  thigh = −0.48·k·sin p", &[])
            .note("the other leg: p − π", "반대쪽 다리는 p − π"),
        Line::new("  knee = 0.95·k·max(0, cos p)", &[]),
        Line::new("  arm = −0.6·k·sin p; elbow = −0.5·k", &[]),
        Line::new("  for bone in skeleton:", &[]).note("parents first", "부모부터"),
        Line::new("    θ = parent.θ + bone.turn", &[]),
        Line::new("    end = parent.end + length·(cos θ, sin θ)", &[SkeletonEvent::KIND.Bone]),
        Line::new("  reach_for(star)", &[SkeletonEvent::KIND.Star]),
        Line::new("  draw(pose)", &[SkeletonEvent::KIND.Pose]),
    ],
};

pub(super) const REACH: Listing = Listing {
    title: Text::new("Two-bone inverse kinematics", "두 뼈 역운동학"),
    lines: &[
        Line::new("d, φ = polar(star − shoulder)", &[IkEvent::KIND.Aim]),
        Line::new("d = clamp(d, |a − b| + 0.01, a + b − 0.01)", &[IkEvent::KIND.Clamp])
            .note("a and b are the bones", "a, b는 두 뼈의 길이"),
        Line::new("α = acos(clamp((a² + d² − b²) / 2ad, −1, 1))", &[IkEvent::KIND.Open])
            .note("the law of cosines", "코사인 법칙"),
        Line::new("elbow = shoulder + a·dir(φ ± α)", &[IkEvent::KIND.Elbow])
            .note("the sign picks the elbow", "부호가 팔꿈치 방향을 정함"),
        Line::new("hand = shoulder + d·dir(φ)", &[IkEvent::KIND.Hand]),
    ],
};

pub(super) const CHAIN: Listing = Listing {
    title: Text::new("A longer chain", "더 긴 사슬"),
    lines: &[
        Line::new("while error > 0.01, at most 16 times:", &[ChainEvent::KIND.Begin]),
        Line::new("  FABRIK: tip = star; pull the rest", &[ChainEvent::KIND.Pull])
            .note("bones keep their lengths", "뼈 길이는 그대로"),
        Line::new("    root = hip; pull the rest", &[ChainEvent::KIND.Fabrik]),
        Line::new("  CCD: for joint from tip to root:", &[]),
        Line::new("    turn it to aim the tip at the star", &[ChainEvent::KIND.Ccd]),
        Line::new("try the other solver", &[ChainEvent::KIND.Rival])
            .note("only for the plot", "그래프에만 씀"),
    ],
};
