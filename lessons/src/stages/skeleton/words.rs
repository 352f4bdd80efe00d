//! A sentence for each event.

use navtrace_engine::geometry::Point;
use navtrace_engine::skeleton::{BoneId, ChainEvent, Frame, IkEvent, SkeletonEvent, Solver};

use super::cosines::law_of_cosines;
use super::{CCD, FABRIK};
use crate::text::{Lang, Text, apart, fixed, num, point, signed};

pub(super) const BONE_NAMES: [Text; 9] = [
    Text::new("Spine", "척추"),
    Text::new("Front thigh", "앞 허벅지"),
    Text::new("Front shin", "앞 정강이"),
    Text::new("Back thigh", "뒤 허벅지"),
    Text::new("Back shin", "뒤 정강이"),
    Text::new("Back upper arm", "뒤 위팔"),
    Text::new("Back forearm", "뒤 아래팔"),
    Text::new("Front upper arm", "앞 위팔"),
    Text::new("Front forearm", "앞 아래팔"),
];

pub(super) fn solver_name(solver: Solver) -> Text {
    if solver == Solver::Fabrik { FABRIK } else { CCD }
}

/// Two decimals, since a reach of 32.99 must not read as 33.
pub(super) fn fine(value: f64) -> String {
    fixed(value, 2)
}

/// A point, without the dust that a cosine of π/2 leaves.
pub(super) fn spot(at: Point) -> String {
    point(Point::new((at.x * 10.0).round(), (at.y * 10.0).round()) / 10.0)
}

pub(super) fn walk(event: SkeletonEvent, tick: Option<SkeletonEvent>, lang: Lang) -> String {
    match event {
        SkeletonEvent::Tick { time, phase, scale, .. } => say!(
            lang,
            "At {t} s the phase is p = {p} and the swing’s scale is k = {k}. The whole walk follows from those two.",
            "{t}초, 위상은 p = {p}, 흔들림의 배율은 k = {k}입니다. 걷는 자세는 모두 이 둘에서 나옵니다.",
            t = fine(time),
            p = fine(phase),
            k = fine(scale),
        ),
        SkeletonEvent::Checkpoint { .. } => say!(
            lang,
            "The figure’s state is saved, so that the walk can go on from here.",
            "여기서부터 다시 걸을 수 있도록 상태를 저장합니다.",
        ),
        SkeletonEvent::Drag { to } => {
            say!(lang, "You hold the star at {at}.", "별을 {at}에 잡아 둡니다.", at = spot(to))
        }
        SkeletonEvent::Release { .. } => say!(
            lang,
            "You let go of the star. It stays a moment, and then drifts back.",
            "별을 놓았습니다. 잠시 머물다가 제 길로 돌아갑니다.",
        ),
        SkeletonEvent::Hip { bob, hip } => say!(
            lang,
            "The hip is the root. It bobs up by 2.5·k·|cos p| = {bob}, to {at}.",
            "엉덩이가 루트입니다. 2.5·k·|cos p| = {bob}만큼 들려서 {at}에 놓입니다.",
            bob = fine(bob),
            at = spot(hip),
        ),
        SkeletonEvent::Bone { bone, length, turn, angle, end, .. } => say!(
            lang,
            "{name}: it turns by {formula}{turn}, so θ = {angle}. Going {length} that way ends at {end}.",
            "{name}: {formula}{turn}만큼 돌아 θ = {angle}. 그 방향으로 {length}만큼 가면 {end}입니다.",
            name = BONE_NAMES.get(bone.index()).map_or("?", |name| name.get(lang)),
            formula =
                formula(bone, turn, tick.as_ref()).map_or(String::new(), |it| format!("{it} = ")),
            turn = fine(turn),
            angle = fine(angle),
            length = fine(length),
            end = spot(end),
        ),
        SkeletonEvent::Star { target, is_drifting: true } => say!(
            lang,
            "The star drifts to the shoulder + (30 + 18 cos 1.1t, −12 + 30 sin 1.7t) = {at}.",
            "별의 위치는 어깨 + (30 + 18 cos 1.1t, −12 + 30 sin 1.7t) = {at}입니다.",
            at = spot(target),
        ),
        SkeletonEvent::Star { target, .. } => say!(
            lang,
            "The star is at {at}, since you moved it off its course.",
            "별을 옮겨 두어서 지금은 {at}에 있습니다.",
            at = spot(target),
        ),
        SkeletonEvent::Pose { joints, .. } if !joints.elbow_front.is_finite() => say!(
            lang,
            "The elbow is NaN, so the arm cannot be drawn. Step back to see where the NaN came from.",
            "팔꿈치가 NaN이라 팔을 그릴 수 없습니다. 뒤로 가서 NaN이 생긴 곳을 찾아보세요.",
        ),
        SkeletonEvent::Pose { .. } => say!(
            lang,
            "Every joint is placed. Step on to build the next pose, bone by bone.",
            "관절이 모두 놓였습니다. 한 스텝씩 가면 다음 자세를 뼈 하나씩 만듭니다.",
        ),
    }
}

/// Where a bone's own angle comes from: the sound formula or a fault's, whichever gives `turn`.
fn formula(bone: BoneId, turn: f64, tick: Option<&SkeletonEvent>) -> Option<&'static str> {
    let &SkeletonEvent::Tick { time, phase, scale: k, .. } = tick? else { return None };
    let (sin, cos) = libm::sincos(phase);
    let thigh = ("−0.48·k·sin p", -0.48 * k * sin);
    let knee = ("0.95·k·max(0, cos p)", 0.95 * k * cos.max(0.0));
    let two_way_knee = ("0.95·k·cos p", 0.95 * k * cos);
    let formulas: &[_] = match bone {
        BoneId::THIGH_FRONT => &[thigh],
        BoneId::SHIN_FRONT => &[knee, two_way_knee],
        BoneId::THIGH_BACK => &[("−0.48·k·sin(p − π)", 0.48 * k * sin), thigh],
        BoneId::SHIN_BACK => &[
            ("0.95·k·max(0, cos(p − π))", 0.95 * k * (-cos).max(0.0)),
            ("0.95·k·cos(p − π)", -0.95 * k * cos),
            knee,
            two_way_knee,
        ],
        BoneId::UPPER_ARM_BACK => &[("−0.6·k·sin p", -0.6 * k * sin)],
        BoneId::FOREARM_BACK => &[("−0.5·k", -0.5 * k)],
        BoneId::FOREARM_FRONT => &[("0.5·sin 8t − 0.7", 0.5 * libm::sin(8.0 * time) - 0.7)],
        _ => &[],
    };
    formulas.iter().find(|(_, value)| fine(*value) == fine(turn)).map(|&(formula, _)| formula)
}

/// A cosine that no angle has, with the digits to show it.
fn beyond_one(cosine: f64) -> String {
    let [cosine, _] = apart([cosine, cosine.signum()]);
    cosine
}

/// The forearm's own length and the one that it is given, if the opening makes them differ.
fn stretch(opened: Option<IkEvent>) -> Option<[String; 2]> {
    let IkEvent::Open { upper, forearm, distance, opening, .. } = opened? else { return None };
    let needed = (Point::from_angle(opening) * upper).distance(Point::new(distance, 0.0));
    ((needed - forearm).abs() > 0.02).then(|| [forearm, needed].map(fine))
}

pub(super) fn reach(event: IkEvent, opened: Option<IkEvent>, lang: Lang) -> String {
    match event {
        IkEvent::Aim { distance, direction } => say!(
            lang,
            "The star is d = {d} from the shoulder, in the direction φ = {way}.",
            "별은 어깨에서 d = {d}만큼, φ = {way} 방향에 있습니다.",
            d = fine(distance),
            way = fine(direction),
        ),
        IkEvent::Clamp { distance, least, most, clamped } => {
            let limit = if distance < least { least } else { most };
            let decimals = (2..8).find(|&digits| fixed(distance, digits) != fixed(limit, digits));
            let [d, from, to, used] =
                [distance, least, most, clamped].map(|it| fixed(it, decimals.unwrap_or(2)));
            match ((least..=most).contains(&distance), clamped == distance) {
                (true, _) => say!(
                    lang,
                    "The arm reaches from {from} to {to}, so d = {d} stays as it is.",
                    "팔은 {from}부터 {to}까지 닿으므로 d = {d}[을/를] 그대로 씁니다.",
                ),
                (false, false) => say!(
                    lang,
                    "The arm reaches only from {from} to {to}, so d = {d} is clamped to {used}.",
                    "팔은 {from}부터 {to}까지만 닿으므로 d = {d}[을/를] {used}[으로/로] 제한합니다.",
                ),
                (false, true) => say!(
                    lang,
                    "The arm reaches only from {from} to {to}, yet d = {d} is not clamped. No triangle has these sides.",
                    "팔은 {from}부터 {to}까지만 닿는데 d = {d}[을/를] 제한하지 않았습니다. 이런 세 변의 삼각형은 없습니다.",
                ),
            }
        }
        IkEvent::Open { cosine, opening, .. } if opening.is_nan() => say!(
            lang,
            "cos α comes to {cosine}, which no angle has, so acos gives NaN. That is why the arm vanishes.",
            "cos α = {cosine}인 각은 없어서 acos가 NaN을 냅니다. 그래서 팔이 사라집니다.",
            cosine = beyond_one(cosine),
        ),
        IkEvent::Open { cosine, opening, .. } if cosine.abs() > 1.0 => say!(
            lang,
            "cos α comes to {cosine}, which no angle has. It is clamped to {limit}, so α = {opening}.",
            "cos α = {cosine}인 각은 없습니다. {limit}[으로/로] 제한해서 α = {opening}입니다.",
            cosine = beyond_one(cosine),
            limit = num(cosine.signum()),
            opening = fine(opening),
        ),
        IkEvent::Open { upper, forearm, distance, cosine, opening } => say!(
            lang,
            "{law}, so the shoulder opens by α = {opening}.",
            "{law}이므로 어깨의 벌림각은 α = {opening}입니다.",
            law = law_of_cosines([upper, forearm], distance, cosine),
            opening = fine(opening),
        ),
        IkEvent::Elbow { direction, turn, elbow, .. } => say!(
            lang,
            "The upper arm turns {turn} from φ = {way}, which puts the elbow at {at}. The other sign gives the ghost.",
            "위팔을 φ = {way}에서 {turn}만큼 돌리면 팔꿈치는 {at}입니다. 부호를 바꾸면 점선 쪽이 됩니다.",
            turn = signed(turn),
            way = fine(direction),
            at = spot(elbow),
        ),
        IkEvent::Hand { .. } if let Some([own, given]) = stretch(opened) => say!(
            lang,
            "To get from the elbow to the hand, the forearm is stretched from {own} to {given}.",
            "팔꿈치에서 손까지 이으려고 아래팔이 {own}에서 {given}[으로/로] 늘어납니다.",
        ),
        IkEvent::Hand { hand, miss } if miss < 0.005 => say!(
            lang,
            "The forearm closes the triangle, and the hand is on the star at {at}.",
            "아래팔이 삼각형을 닫고, 손은 {at}의 별에 닿습니다.",
            at = spot(hand),
        ),
        IkEvent::Hand { miss, .. } => say!(
            lang,
            "The hand goes as near as it can, and misses the star by {miss}.",
            "손을 최대한 가까이 가져가도 별과 {miss}만큼 떨어져 있습니다.",
            miss = fine(miss),
        ),
    }
}

pub(super) fn chain(event: ChainEvent, lang: Lang) -> String {
    match event {
        ChainEvent::Begin { solver, error, joints } => say!(
            lang,
            "No formula bends {n} bones. {name} starts from a curl whose tip is {error} from the star.",
            "뼈 {n}개를 푸는 공식은 없습니다. 끝이 별에서 {error}만큼 떨어진 모양에서 {name} 풀이를 시작합니다.",
            n = joints.len().saturating_sub(1),
            name = solver_name(solver).en,
            error = num(error),
        ),
        ChainEvent::Pull { pass, .. } => say!(
            lang,
            "Pass {pass}: the tip goes to the star and pulls each joint after it, so the root comes loose.",
            "{pass}회째: 끝을 별에 놓고 관절을 차례로 끌어옵니다. 루트가 엉덩이에서 떨어집니다.",
        ),
        ChainEvent::Fabrik { pass, error, .. } => say!(
            lang,
            "Pass {pass}: the root goes back and pulls each joint after it. The tip is {error} from the star.",
            "{pass}회째: 루트를 제자리에 놓고 관절을 차례로 끌어옵니다. 남은 오차는 {error}입니다.",
            error = num(error),
        ),
        ChainEvent::Ccd { pass, error, .. } => say!(
            lang,
            "Pass {pass}: each joint in turn, from tip to root, aims the tip at the star. It is {error} away.",
            "{pass}회째: 끝에서 루트까지 관절을 하나씩 돌려 끝이 별을 향하게 합니다. 남은 오차는 {error}입니다.",
            error = num(error),
        ),
        ChainEvent::Rival { solver, errors } => say!(
            lang,
            "From the same curl, {name} stops after pass {n}, with an error of {error}.",
            "같은 모양에서 {name} 풀이는 {n}회 만에 오차 {error}[으로/로] 멈춥니다.",
            name = solver_name(solver).en,
            n = errors.len().saturating_sub(1),
            error = num(errors.last().copied().unwrap_or(f64::NAN)),
        ),
    }
}

/// The sentence of the live show. It must stay true for as long as it takes to read.
pub(super) fn caption(frame: &Frame, lang: Lang) -> String {
    let is_lost = frame.pose.is_some_and(|(_, joints)| !joints.elbow_front.is_finite());
    let text = match frame.reach.aim {
        _ if is_lost => Text::new(
            "Whenever the shoulder’s angle is NaN, the arm vanishes.",
            "어깨의 각도가 NaN이 될 때마다 팔이 사라집니다.",
        ),
        None => Text::new(
            "Forward kinematics alone: the angles are given, and the hand goes wherever they take it.",
            "순운동학만 씁니다. 각도가 먼저 정해지고, 손은 그 각도가 이끄는 곳으로 갑니다.",
        ),
        Some(_) => Text::new(
            "The law of cosines bends the elbow so that the hand gets as near to the star as it can. Drag the star.",
            "손이 별에 최대한 가까워지도록 코사인 법칙으로 팔꿈치를 굽힙니다. 별을 끌어 보세요.",
        ),
    };
    text.get(lang).to_owned()
}
