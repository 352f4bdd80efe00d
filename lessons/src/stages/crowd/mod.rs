//! A crowd that surrounds a player without piling up.

mod board;
mod code;
mod dial;
mod draw;
mod inspect;
mod plots;
mod question;
pub(crate) mod settings;
pub(crate) mod words;

use navtrace_engine::crowd::{CrowdEnd, CrowdEvent, CrowdState, Gait, Method};
use navtrace_engine::trace::EventType;

pub(crate) use self::board::{Agents, BOARD};
use crate::lesson::{Known, Listing, Question, Stage, Table, View};
use crate::text::{Text, count};

impl Known for CrowdState {}

pub(crate) struct Chase;

impl Stage for Chase {
    type Event = CrowdEvent;

    const CODE: &[Listing] = &[code::CODE];

    const DECISIONS: &[&EventType] = &[CrowdEvent::KIND.Choose];

    fn say(view: &View, event: CrowdEvent) -> String {
        words::narrate(event, method_of(view), view.lang)
    }

    fn tables(view: &View) -> Vec<Table> {
        inspect::tables(view.state(), view.lang)
    }

    fn totals(view: &View) -> Vec<(Text, String)> {
        plots::totals(view)
    }

    fn ask(view: &View, decision: CrowdEvent) -> Option<Question> {
        question::which_way(view, decision)
    }
}

pub(crate) struct Halt;

impl Stage for Halt {
    type Event = CrowdEnd;

    fn say(view: &View, CrowdEnd::End { agents, .. }: CrowdEnd) -> String {
        say!(
            view.lang,
            "The recording ends, with {resting} of {all} enemies at rest.",
            "기록이 끝났습니다. 적 {all}마리 중 {resting}마리가 멈춰 있습니다.",
            resting = count(resting(&CrowdState::at(&view.trace.events, view.step))),
            all = count(agents.len()),
        )
    }
}

/// A trace without a checkpoint says only what its header does.
fn radius_of(view: &View) -> f64 {
    view.state::<CrowdState>()
        .radius
        .filter(|radius| *radius > 0.0)
        .unwrap_or_else(|| settings::RADIUS.number(view.scenario))
}

fn method_of(view: &View) -> Method {
    view.state::<CrowdState>().method.unwrap_or_else(|| settings::method(&view.trace.scenario))
}

fn resting(state: &CrowdState) -> usize {
    state.agents.iter().filter(|agent| agent.gait == Gait::Idle).count()
}
