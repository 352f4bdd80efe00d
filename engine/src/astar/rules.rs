//! The rules of A*.

use std::collections::{BTreeMap, BTreeSet};

use super::AstarEvent;
use crate::atlas::Atlas;
use crate::mesh::Triangle;
use crate::rules::{Findings, Rule, differ, exceeds};
use crate::trace::{Trace, TraceEvent};

/// Turns the bits of a cost into a number that sorts as the cost does, and back.
fn sortable(bits: i64) -> i64 {
    if bits < 0 { bits ^ i64::MAX } else { bits }
}

#[derive(Default)]
struct OpenList {
    by_cost: BTreeSet<(i64, Triangle)>,
    cost_of: BTreeMap<Triangle, i64>,
}

impl OpenList {
    fn set(&mut self, triangle: Triangle, f: f64) {
        let cost = sortable(f.to_bits().cast_signed());
        self.remove(triangle);
        self.cost_of.insert(triangle, cost);
        self.by_cost.insert((cost, triangle));
    }

    fn remove(&mut self, triangle: Triangle) {
        if let Some(cost) = self.cost_of.remove(&triangle) {
            self.by_cost.remove(&(cost, triangle));
        }
    }

    fn cheaper_than(&self, cost: f64, atlas: &Atlas) -> Option<Triangle> {
        let &(least, triangle) = self.by_cost.first()?;
        exceeds(cost, f64::from_bits(sortable(least).cast_unsigned()), atlas.bounds.extent())
            .then_some(triangle)
    }
}

pub(crate) fn check(trace: &Trace, atlas: &Atlas, findings: &mut Findings) {
    let gives_expansions = trace.events.has(AstarEvent::KIND.Expand);
    let (mut open, mut weight) = (OpenList::default(), f64::NAN);
    for record in trace.events.iter().filter(|_| gives_expansions) {
        let mut report =
            |rule, triangle| findings.report(record.step, rule, atlas.centroid(triangle));
        if let Some(TraceEvent::Gap { .. }) = record.event() {
            open = OpenList::default();
        }
        let (triangle, g, h, f) = match record.event() {
            Some(AstarEvent::Begin { weight: given, .. }) => {
                (open, weight) = (OpenList::default(), given);
                continue;
            }
            Some(AstarEvent::Found { g, .. }) => {
                if let Some(rival) = open.cheaper_than(g, atlas) {
                    report(Rule::StopWhenCheapest, rival);
                }
                continue;
            }
            Some(AstarEvent::Expand { triangle, g, h, f })
                if record.field("triangle").is_some() =>
            {
                open.remove(triangle);
                if let Some(rival) = open.cheaper_than(f, atlas) {
                    report(Rule::CheapestFirst, rival);
                }
                (triangle, g, h, f)
            }
            Some(AstarEvent::Expand { .. }) => {
                open = OpenList::default();
                continue;
            }
            Some(
                AstarEvent::Open { triangle, g, h, f, .. }
                | AstarEvent::Improve { triangle, g, h, f, .. },
            ) if record.field("triangle").is_some() => {
                open.set(triangle, f);
                (triangle, g, h, f)
            }
            _ => continue,
        };
        if differ(f, g + weight * h, atlas.bounds.extent()) {
            report(Rule::CostsAddUp, triangle);
        }
    }
}
