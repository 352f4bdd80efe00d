//! "Where does the elbow go?"

use navtrace_engine::geometry::{Circle, Point};
use navtrace_engine::random::Random;
use navtrace_engine::skeleton::{Frame, IkEvent};
use navtrace_engine::trace::Record;

use crate::lesson::{Choice, Question, Worth};
use crate::text::{Text, num};

/// One tick in so many is asked about. The seed says which, since the walk itself has none.
const TICKS_TO_A_QUESTION: usize = 24;
/// With a smaller opening, the choices would be too near to tell apart.
const LEAST_OPENING: f64 = 0.55;

pub(super) fn pose(frame: &Frame, decision: Record, seed: u64) -> Option<Question> {
    let Some(IkEvent::Elbow { direction, turn, elbow, other }) = decision.event() else {
        return None;
    };
    let random = &mut Random::new(seed, decision.step as u64);
    let (_, joints) = frame.pose?;
    let (shoulder, hand) = (joints.shoulder, joints.hand_front);
    if !(LEAST_OPENING..2.0).contains(&turn.abs()) || random.below(TICKS_TO_A_QUESTION) > 0 {
        return None;
    }

    let [upper, forearm] = [shoulder, hand].map(|end| end.distance(elbow));
    let at = |turn: f64| shoulder + Point::from_angle(direction + turn) * upper;
    let choice = |place: Point, worth, why| {
        let plain = Choice::new(Text::new("", "").into(), vec![place], worth, why);
        Choice { evidence: Some(Circle { centre: place, radius: forearm }), ..plain }
    };
    let out_of_reach = |place: Point| {
        let (gap, forearm) = (num(place.distance(hand)), num(forearm));
        let why = message!(
            "From there the hand is {gap} away, but the forearm is {forearm} long.",
            "거기서 손까지는 {gap}인데 아래팔의 길이는 {forearm}입니다.",
        );
        choice(place, Worth::Wrong, why)
    };
    let mut choices = vec![
        choice(
            elbow,
            Worth::Right,
            message!(
                "Both bones keep their lengths, and it bends the right way.",
                "두 뼈의 길이가 맞고, 굽는 방향도 맞습니다."
            ),
        ),
        choice(
            other,
            Worth::Wrong,
            message!(
                "The lengths fit, but it bends the other way.",
                "길이는 맞지만 반대쪽으로 굽습니다."
            ),
        ),
        out_of_reach(at(0.0)),
        out_of_reach(at(turn + 0.75 * turn.signum())),
    ];
    random.shuffle(&mut choices);
    // y points down, so a positive turn is clockwise on the stage.
    let (en, ko) =
        if turn > 0.0 { ("clockwise", "시계") } else { ("anticlockwise", "반시계") };
    let [upper, forearm] = [upper, forearm].map(num);
    Some(Question {
        step: decision.step - 1,
        reveal: decision.step,
        prompt: message!(
            "The hand must reach the ring. The upper arm ({upper}) turns {en} from that line, and the forearm is {forearm}. Where is the elbow?",
            "손이 동그라미에 닿아야 합니다. 위팔({upper})은 그 선에서 {ko} 방향으로 돌고, 아래팔은 {forearm}입니다. 팔꿈치는 어디일까요?",
        ),
        spot: Some(hand),
        context: vec![shoulder, joints.hip],
        choices,
        is_multiple: false,
    })
}
