//! "Tighten, hold or cross?"

use navtrace_engine::funnel::{FunnelEvent, PathState};
use navtrace_engine::geometry::{Point, cross};

use super::{Funnel, end_name};
use crate::lesson::{Choice, Question, Stage, View, Worth};
use crate::text::{Message, Text};

pub(super) fn tighten_or_cross(view: &View, decision: FunnelEvent) -> Option<Question> {
    let pull = view.state::<PathState>();
    let (answer, portal, side, point) = match decision {
        FunnelEvent::Tighten { portal, side, point, .. } => (0, portal, side, point),
        FunnelEvent::Hold { portal, side, point, .. } => (1, portal, side, point),
        FunnelEvent::Cross { portal, side, point, .. } => (2, portal, side, point),
        _ => return None,
    };
    // Until the funnel has both sides, there is nothing to decide.
    let apex = *pull.path.last()?;
    let [own, other] = [side, side.other()].map(|side| pull.sides[side as usize]);
    let [own, other]: [Point; 2] = [own?.0, other?.0];
    let is_on = |tip| cross(apex, tip, point) == 0.0;

    let options = [
        (
            Text::new("Tighten", "좁힌다"),
            true,
            Text::new(
                "An end tightens its side only from inside the wedge.",
                "쐐기 안에 있는 끝만 변을 좁힙니다.",
            ),
        ),
        (
            Text::new("Hold", "그대로"),
            is_on(own),
            Text::new(
                "A side holds only if the end is outside that very side.",
                "끝이 자기 쪽 변보다 바깥에 있을 때만 그대로 둡니다.",
            ),
        ),
        (
            Text::new("Cross", "넘어간다"),
            is_on(other),
            Text::new(
                "An end crosses only if it is beyond the other side.",
                "끝이 반대쪽 변 너머에 있을 때만 넘어간 것입니다.",
            ),
        ),
    ];
    let choice = |(index, (name, is_on_its_line, rule)): (usize, (Text, bool, Text))| {
        let (worth, why) = if index == answer {
            (
                Worth::Right,
                Message::new(|lang| Funnel::say(&View { lang, ..*view }, decision.clone())),
            )
        } else if answer == 0 && is_on_its_line {
            (
                Worth::Tied,
                message!(
                    "The end is exactly in line with that side, so either will do.",
                    "끝이 그 변과 정확히 일직선이라 어느 쪽이든 됩니다."
                ),
            )
        } else {
            (Worth::Wrong, rule.into())
        };
        Choice::new(name.into(), Vec::new(), worth, why)
    };
    let prompt = |lang| {
        let end = end_name(&View { lang, ..*view }, portal, side);
        say!(
            lang,
            "The ring marks {end}. What does it do to the funnel?",
            "동그라미는 {end}입니다. 깔때기는 어떻게 될까요?"
        )
    };
    Some(Question {
        step: view.step,
        reveal: view.step + 1,
        prompt: Message::new(prompt),
        spot: Some(point),
        context: vec![apex, own, other],
        choices: options.into_iter().enumerate().map(choice).collect(),
        is_multiple: false,
    })
}
