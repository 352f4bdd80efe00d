//! "Accept it, or snap back?"

use navtrace_engine::server::{ServerEvent, ServerState};

use super::words::{length, of_server};
use crate::lesson::{Choice, Question, View, Worth};
use crate::stages::ground;
use crate::text::{Message, Text};

/// Refusals are rare, so a claim is passed over if one comes within this many events.
const LOOK_AHEAD: usize = 250;

pub(super) fn pose(view: &View, event: ServerEvent) -> Option<Question> {
    let (state, step) = (view.state::<ServerState>(), view.step + 1);
    let (ServerEvent::Accept { claimed, distance, walked, allowed, .. }
    | ServerEvent::Correct { claimed, distance, walked, allowed, .. }) = event
    else {
        return None;
    };
    let is_refused = matches!(event, ServerEvent::Correct { .. });
    let tolerance = state.options.validator.tolerance;
    let mut coming = view.trace.events.range(step..step + LOOK_AHEAD);
    let follows_from_numbers = is_refused == (distance > tolerance || walked > allowed);
    if !follows_from_numbers || (!is_refused && coming.any(|it| it.is(ServerEvent::KIND.Correct))) {
        return None;
    }

    let has_clock = allowed.is_finite();
    let [distance, tolerance, walked, allowed] = [distance, tolerance, walked, allowed].map(length);
    let is_tie = distance == tolerance || walked == allowed;
    let choice = |name: Text, refuses: bool, rule: Text| match refuses == is_refused {
        true => Choice::new(
            name.into(),
            Vec::new(),
            Worth::Right,
            Message::new(|lang| of_server(lang, &event)),
        ),
        false => Choice::new(
            name.into(),
            Vec::new(),
            if is_tie { Worth::Tied } else { Worth::Wrong },
            rule.into(),
        ),
    };
    let prompt = match has_clock {
        true => message!(
            "A claim is {distance} from the path (tolerance {tolerance}), after {walked} walked of {allowed} allowed. What does the server do?",
            "보고된 위치는 길에서 {distance} 떨어져 있고(허용 오차 {tolerance}), 허용된 {allowed} 가운데 {walked}만큼 걸었습니다. 서버는 어떻게 할까요?",
        ),
        false => message!(
            "A claim is {distance} from the nearest sample (tolerance {tolerance}). What does the classic check do?",
            "보고된 위치는 가장 가까운 표본에서 {distance} 떨어져 있습니다(허용 오차 {tolerance}). 고전 검사는 어떻게 할까요?",
        ),
    };
    Some(Question {
        step: view.step,
        reveal: step,
        prompt,
        spot: Some(ground::lens(view).at(claimed)),
        context: Vec::new(),
        choices: vec![
            choice(
                Text::new("Accept", "승인한다"),
                false,
                Text::new(
                    "A claim is believed only within every limit.",
                    "모든 한도 안에 있어야 승인합니다.",
                ),
            ),
            choice(
                Text::new("Snap back", "되돌린다"),
                true,
                Text::new(
                    "A player is put back only for going over a limit.",
                    "한도를 넘었을 때만 되돌립니다.",
                ),
            ),
        ],
        is_multiple: false,
    })
}
