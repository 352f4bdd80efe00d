//! The rules of A* and Polyanya.

use std::collections::{BTreeMap, BTreeSet};

use super::{Findings, Rule};
use crate::mesh::Triangle;
use crate::replay::Atlas;
use crate::search::{AstarEvent, PolyanyaEvent};
use crate::trace::{Trace, TraceEvent};

/// Costs may have been rounded for printing.
fn exceeds(cost: f64, other: f64, atlas: &Atlas) -> bool {
    cost > other + 1e-4 * atlas.bounds.extent().max(other.abs())
}

/// Turns the bits of a cost into a number that sorts as the cost does, and back.
fn sortable(bits: i64) -> i64 {
    if bits < 0 { bits ^ i64::MAX } else { bits }
}

fn differ(cost: f64, other: f64, atlas: &Atlas) -> bool {
    exceeds(cost, other, atlas) || exceeds(other, cost, atlas)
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
        exceeds(cost, f64::from_bits(sortable(least).cast_unsigned()), atlas).then_some(triangle)
    }
}

pub(super) fn check(trace: &Trace, atlas: &Atlas, findings: &mut Findings) {
    check_astar(trace, atlas, findings);
    check_polyanya(trace, atlas, findings);
}

/// Its estimate never overshoots, so the f of what it expands can only rise.
fn check_polyanya(trace: &Trace, atlas: &Atlas, findings: &mut Findings) {
    let mut highest = 0.0_f64;
    for record in trace.events.iter() {
        match record.event() {
            Some(PolyanyaEvent::Expand { triangle, f, .. }) => {
                if exceeds(highest, f, atlas) {
                    findings.report(record.step, Rule::CheapestFirst, atlas.centroid(triangle));
                }
                highest = highest.max(f);
            }
            Some(PolyanyaEvent::Push { left, g, h, f, .. }) if differ(f, g + h, atlas) => {
                findings.report(record.step, Rule::CostsAddUp, left);
            }
            _ => {}
        }
    }
}

fn check_astar(trace: &Trace, atlas: &Atlas, findings: &mut Findings) {
    let gives_expansions = trace.events.has_named("astar.expand");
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
        if differ(f, g + weight * h, atlas) {
            report(Rule::CostsAddUp, triangle);
        }
    }
}
