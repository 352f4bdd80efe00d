//! Which code is in the editor: the link's, the device's, or the starter.

use navtrace_engine::trace::Scenario;
use navtrace_judge::{Language, starter};

use super::{CODE, exercise, set_source, source};
use crate::lesson::{Draft, Redraft};
use crate::text::Message;

/// `draft` is what the device keeps for the scenario's exercise.
pub fn in_editor(scenario: &Scenario, draft: Option<&Draft>) -> String {
    match (draft, source(scenario)) {
        (Some(draft), linked) if linked.is_none() || draft.base == CODE.word(scenario) => {
            draft.text.clone()
        }
        (_, linked) => linked.unwrap_or_else(|| starter(exercise(scenario), Language::TypeScript)),
    }
}

/// What to keep once the editor's text has been made `text`.
pub fn typed(scenario: &Scenario, draft: Option<&Draft>, text: String) -> Redraft {
    Redraft {
        exercise: exercise(scenario).word(),
        text,
        base: CODE.word(scenario),
        from: Some(in_editor(scenario, draft)),
    }
}

/// The scenario that carries the editor's text, and what to keep so that the editor goes on showing it.
pub fn committed(
    scenario: &Scenario,
    draft: Option<&Draft>,
) -> Result<(Scenario, Redraft), Message> {
    let (mut next, text) = (scenario.clone(), in_editor(scenario, draft));
    set_source(&mut next, &text)?;
    let redraft = Redraft { base: CODE.word(&next), ..typed(scenario, draft, text) };
    Ok((next, redraft))
}
