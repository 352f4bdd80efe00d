//! Holds a trace from a file to every rule, and says how much of it they covered.

use navtrace_engine::audit::Audit;
use navtrace_engine::sorting::SortByNumber;

use super::Recording;
use crate::lesson::Alarm;
use crate::messages;
use crate::messages::listed;
use crate::text::{Message, count};

/// How much of a file's own events the rules could be applied to.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Coverage {
    /// How many were held to a rule.
    pub checked: usize,
    /// Whether any of those tells of something done, and not just of what a stage was given.
    pub is_telling: bool,
    /// The types of the others, each with how many there are.
    pub unchecked: Vec<(&'static str, usize)>,
}

impl Recording {
    /// Adds an alarm for the first event that does not follow from the rest, unless one of the
    /// file's own events has broken a rule by then.
    pub(super) fn audit(&mut self) -> Coverage {
        let Self { lesson, trace, alarms, .. } = self;
        let lead_in = trace.origin.lead_in;
        let broken = alarms.iter().map(|alarm| alarm.step).find(|&step| step > lead_in);
        let mut audit =
            Audit::new(trace, lead_in..broken.map_or(trace.events.len(), |step| step - 1));
        (lesson.audit)(&mut audit);
        alarms.extend(audit.discrepancy().map(|found| {
            Alarm::new(found.step, found.tie.word(), messages::discrepancy(found), found.place)
        }));
        alarms.sort_by_number(|alarm| alarm.step as f64);

        let mut coverage = Coverage::default();
        coverage.checked += usize::from(broken.is_some() && audit.discrepancy().is_none());
        for (record, is_held) in audit.coverage() {
            let (kind, unchecked) = (record.kind, &mut coverage.unchecked);
            if is_held {
                coverage.checked += 1;
                coverage.is_telling |= !kind.is_opening();
            } else if let Some((_, count)) =
                unchecked.iter_mut().find(|(name, _)| *name == kind.name)
            {
                *count += 1;
            } else if !kind.is_opening() {
                unchecked.push((kind.name, 1));
            }
        }
        coverage
    }
}

impl Coverage {
    /// What no rule could be applied to, if anything.
    pub fn shortfall(&self) -> Option<Message> {
        let kinds = listed(
            self.unchecked.iter().map(|&(kind, events)| format!("{kind} ×{}", count(events))),
        );
        match (self.is_telling, kinds.is_empty()) {
            (true, true) => None,
            (true, false) => Some(message!(
                "no rule could be applied to {kinds}",
                "규칙을 적용하지 못한 이벤트: {kinds}"
            )),
            (false, _) => Some(message!(
                "no rule could be applied to any of its steps",
                "어느 스텝에도 규칙을 적용하지 못했습니다",
            )),
        }
    }
}
