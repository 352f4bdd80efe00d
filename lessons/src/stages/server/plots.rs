//! How near each claim came to the limits, and what a survey in the header says of both checks.

use navtrace_engine::geometry::Point;
use navtrace_engine::server::{Check, Checkpoint, ServerEvent, ServerState};

use super::CHECKS;
use crate::lesson::{Axis, Plot, Series, View};
use crate::text::Text;

/// Claims are plotted for this many events either side of the step.
const REACH: usize = 6000;

const SURVEYED: [(&str, Text); 2] = [
    ("false alarms", Text::new("False alarms (% of honest walks)", "오탐 (정직한 이동의 %)")),
    ("missed cheats", Text::new("Missed cheats (%)", "놓친 부정행위 (%)")),
];

/// What a header calls a check's curves of false alarms and of missed cheats.
pub(crate) fn curve_names(check: Check) -> [String; 2] {
    SURVEYED.map(|(measure, _)| format!("{} {measure}", check.word()))
}

pub(super) fn all(view: &View) -> Vec<Plot> {
    (0..SURVEYED.len()).filter_map(|which| surveyed(view, which)).chain(claims(view)).collect()
}

fn surveyed(view: &View, which: usize) -> Option<Plot> {
    let series = Check::ALL.iter().zip(CHECKS).map(|(&check, &(_, name))| {
        let points = view.trace.world.curves.get(&curve_names(check)[which])?.clone();
        Some(Series { name, points })
    });
    let own = view.trace.events.iter().find_map(|record| record.event());
    let own = own.map(|Checkpoint::Saved { state }| state.options.validator);
    Some(Plot {
        title: SURVEYED[which].1,
        axis: Axis::Other(Text::new("Sample spacing", "표본 간격")),
        series: series.collect::<Option<_>>()?,
        own: own.map(|own| own.check as usize),
        cursor: own.map(|own| own.spacing),
    })
}

fn claims(view: &View) -> [Plot; 2] {
    let tolerance = view.state::<ServerState>().options.validator.tolerance;
    let around = view.trace.events.range(view.step.saturating_sub(REACH)..view.step + REACH);
    let claims = around.filter_map(|record| match record.event()? {
        ServerEvent::Accept { packet, distance, walked, allowed, .. }
        | ServerEvent::Correct { packet, distance, walked, allowed, .. } => {
            Some((record.step, f64::from(packet.0), [distance, tolerance, walked, allowed]))
        }
        _ => None,
    });
    let claims: Vec<_> = claims.collect();
    let series = |name, which: usize| {
        let points = claims.iter().map(|&(_, packet, numbers)| Point::new(packet, numbers[which]));
        Series { name, points: points.filter(|point| point.is_finite()).collect() }
    };
    let plot = |title, measure, which| Plot {
        title,
        axis: Axis::Other(Text::new("Packet", "패킷")),
        series: vec![series(measure, which), series(Text::new("Limit", "한도"), which + 1)],
        own: None,
        cursor: claims.iter().rfind(|&&(step, ..)| step <= view.step).map(|&(_, packet, _)| packet),
    };
    [
        plot(
            Text::new("Distance from the path", "길에서 벗어난 거리"),
            Text::new("Claim", "보고"),
            0,
        ),
        plot(Text::new("Distance walked", "걸은 거리"), Text::new("Claim", "보고"), 2),
    ]
}
