//! The classic mistakes, and the rules that catch them.

use navtrace_engine::rules::Violation;
use navtrace_engine::skeleton;
use navtrace_engine::skeleton::{Faults, SkeletonRule};
use navtrace_engine::trace::{Scenario, Trace};

use crate::lesson::{Alarm, Fault};
use crate::text::Text;

pub(super) static ALL: &[&Fault] =
    &[&NO_CLAMP, &SAME_PHASE, &TWO_WAY_KNEE, &INWARD_ELBOW, &NO_INNER_CLAMP];

static NO_CLAMP: Fault = Fault {
    name: "no-clamp",
    title: Text::new("No clamp", "범위 제한 누락"),
    about: Text::new(
        "Neither the distance nor the cosine is clamped. Out of reach the cosine passes 1, acos gives NaN, and the arm vanishes.",
        "거리도 코사인도 제한하지 않습니다. 손이 닿지 않으면 코사인이 1을 넘고, acos가 NaN을 내서 팔이 사라집니다.",
    ),
    scene: "",
};

static SAME_PHASE: Fault = Fault {
    name: "same-phase",
    title: Text::new("Legs in phase", "두 다리를 같은 위상으로"),
    about: Text::new(
        "The second leg is not π behind the first, so the child hops.",
        "뒷다리의 위상을 π만큼 늦추지 않아서, 걷지 않고 깡충깡충 뜁니다.",
    ),
    scene: "",
};

static TWO_WAY_KNEE: Fault = Fault {
    name: "two-way-knee",
    title: Text::new("Two-way knee", "양쪽으로 꺾이는 무릎"),
    about: Text::new(
        "The knee follows cos p without the max(0, …), so it bends forwards for half of each stride.",
        "max(0, …) 없이 cos p를 그대로 써서, 걸음의 절반 동안 무릎이 반대로 꺾입니다.",
    ),
    scene: "",
};

static INWARD_ELBOW: Fault = Fault {
    name: "inward-elbow",
    title: Text::new("Inward elbow", "반대로 꺾인 팔꿈치"),
    about: Text::new(
        "The opening has the wrong sign. The hand still lands on the star, but the elbow is on the other side.",
        "벌림각의 부호가 반대입니다. 손은 별에 닿지만 팔꿈치가 고른 쪽의 반대로 갑니다.",
    ),
    scene: "",
};

static NO_INNER_CLAMP: Fault = Fault {
    name: "no-inner-clamp",
    title: Text::new("No inner clamp", "안쪽 제한 누락"),
    about: Text::new(
        "Unequal bones cannot fold closer than their difference. Nearer than that the forearm stretches, and at 0 it is NaN.",
        "길이가 다른 두 뼈는 그 차이보다 가깝게 접히지 않습니다. 더 가까우면 아래팔이 늘어나고, 거리가 0이면 NaN이 됩니다.",
    ),
    scene: "upper-arm=36&forearm=8",
};

pub(super) fn chosen(scenario: &Scenario) -> Faults {
    let mut faults = Faults::default();
    faults.no_clamp = NO_CLAMP.is_on(scenario);
    faults.same_phase = SAME_PHASE.is_on(scenario);
    faults.two_way_knee = TWO_WAY_KNEE.is_on(scenario);
    faults.inward_elbow = INWARD_ELBOW.is_on(scenario);
    faults.no_inner_clamp = NO_INNER_CLAMP.is_on(scenario);
    faults
}

pub(super) fn check(trace: &Trace) -> Vec<Alarm> {
    let alarm = |Violation { step, rule, place }| {
        Alarm::new(step, SkeletonRule::word(rule), words(rule), place)
    };
    skeleton::check(trace).into_iter().map(alarm).collect()
}

fn words(rule: SkeletonRule) -> Text {
    match rule {
        SkeletonRule::FiniteJoints => Text::new(
            "Every angle and joint must be a number, never NaN.",
            "모든 각도와 관절은 NaN이 아닌 수여야 합니다.",
        ),
        SkeletonRule::BoneLengths => {
            Text::new("A bone must keep its length.", "뼈의 길이는 변하면 안 됩니다.")
        }
        SkeletonRule::LegsAlternate => Text::new(
            "One thigh must be as far back as the other is forward.",
            "한쪽 허벅지가 앞으로 나간 만큼 다른 쪽은 뒤에 있어야 합니다.",
        ),
        SkeletonRule::KneeBendsBack => {
            Text::new("A knee may bend only backwards.", "무릎은 뒤로만 굽어야 합니다.")
        }
        SkeletonRule::ElbowOnItsSide => Text::new(
            "The elbow must be on the side that was chosen.",
            "팔꿈치는 고른 쪽에 있어야 합니다.",
        ),
        SkeletonRule::HandOnTarget => Text::new(
            "The hand must come as near to the star as the arm allows.",
            "손은 팔이 닿는 한 별에 가장 가까이 가야 합니다.",
        ),
    }
}
