//! The verdict on two runs that are side by side.

use leptos::prelude::*;
use navtrace_lessons::run::{Comparison, Run, Side, Verdict};

use super::{Player, put};

impl Player {
    /// Keeps the verdict up to date. The controls call it, so the first picture goes without it.
    pub(crate) fn watch_comparison(self) {
        Effect::new(move || {
            self.runs_changed.track();
            self.traces_changed.track();
            put(self.comparison, self.runs.with_value(|runs| compare(runs)));
            // A link may open right where they part, and the second run must then be there too.
            untrack(|| {
                let here = self.parting().filter(|&[step, _]| step == self.step.get());
                here.filter(|_| !self.is_live.get()).inspect(|&[step, _]| self.show_step(step));
            });
        });
    }

    /// The step of each run at which they part.
    pub(crate) fn parting(self) -> Option<[usize; 2]> {
        self.comparison.with(|comparison| match comparison.as_ref()?.verdict {
            Verdict::Different(steps) => Some(steps),
            Verdict::Same | Verdict::Withheld => None,
        })
    }
}

fn compare(runs: &[Run]) -> Option<Comparison> {
    let [a, b] = runs else { return None };
    // Without their starts, two simulations cannot be lined up.
    if a.forgotten() + b.forgotten() > 0 {
        return None;
    }
    // Only what the second gives is compared, so a file, or the one that says less, goes second.
    let [ours, theirs] = [a, b].map(|Run { trace, .. }| {
        (
            trace.origin.name.is_empty(),
            trace.origin.snapshot.is_none().then(|| trace.events.types().len()),
        )
    });
    let is_swapped = ours < theirs;
    let mut sides = [Side { name: "A", trace: &a.trace }, Side { name: "B", trace: &b.trace }];
    sides.rotate_left(is_swapped.into());
    let mut comparison = Comparison::of(sides, None);
    if let Verdict::Different(steps) = &mut comparison.verdict {
        steps.rotate_left(is_swapped.into());
    }
    Some(comparison)
}
