//! Tries an answer on every case, until one fails.

use navtrace_engine::trace::Stop;
use serde_json::Value as Json;

use crate::shrink::shrink;
use crate::{Breakdown, Case, Exercise, Flaw, Outcome};

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    /// It is right on all of so many cases.
    Right { cases: usize },
    /// What it returns for `case` is wrong. It got the first `passed` right.
    Wrong { passed: usize, case: Case, answer: Json, flaw: Flaw },
    /// It returns nothing for `case`.
    Broken { passed: usize, case: Case, breakdown: Breakdown },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Progress {
    /// So many cases have passed.
    Trying(usize),
    /// The smallest failure so far has so many parts.
    Shrinking(usize),
}

impl Verdict {
    /// The failure that an outcome is, if it is one.
    pub(crate) fn of(passed: usize, case: &Case, outcome: Outcome) -> Option<Self> {
        match outcome.result {
            Ok(answer) => {
                let flaw = case.check(&answer).err()?;
                Some(Self::Wrong { passed, case: case.clone(), answer, flaw })
            }
            Err(breakdown) => Some(Self::Broken { passed, case: case.clone(), breakdown }),
        }
    }

    /// The case that fails.
    pub fn case(&self) -> Option<&Case> {
        match self {
            Self::Right { .. } => None,
            Self::Wrong { case, .. } | Self::Broken { case, .. } => Some(case),
        }
    }

    /// How many cases it got right.
    pub fn passed(&self) -> usize {
        let (Self::Right { cases: passed }
        | Self::Wrong { passed, .. }
        | Self::Broken { passed, .. }) = *self;
        passed
    }

    /// `"right"`, `"wrong"` or `"broken"`.
    pub fn word(&self) -> &'static str {
        match self {
            Self::Right { .. } => "right",
            Self::Wrong { .. } => "wrong",
            Self::Broken { .. } => "broken",
        }
    }

    /// Whether the answer got as far as being called.
    pub fn has_run(&self) -> bool {
        !matches!(self, Self::Broken { breakdown, .. } if matches!(breakdown.kind, Stop::Syntax | Stop::Unread | Stop::Missing))
    }

    /// Whether the answer cannot be asked again, or it would be too slow to.
    pub(crate) fn is_final(&self) -> bool {
        matches!(self, Self::Broken { breakdown, .. } if !matches!(breakdown.kind, Stop::Threw | Stop::Steps))
    }
}

/// Judges whatever `ask` gets its answers from. The verdict is the same on every machine, unless
/// the answer runs out of time or memory.
pub async fn judge(
    exercise: Exercise,
    mut ask: impl AsyncFnMut(&Case) -> Outcome,
    report: &dyn Fn(Progress),
) -> Verdict {
    for (passed, case) in exercise.cases().enumerate() {
        report(Progress::Trying(passed));
        match Verdict::of(passed, &case, ask(&case).await) {
            Some(failure) if failure.is_final() => return failure,
            Some(failure) => return shrink(case, failure, ask, report).await,
            None => {}
        }
    }
    Verdict::Right { cases: exercise.case_count() }
}
