//! The joints' angles, and how fast the tail closes in.

use std::f64::consts::TAU;

use navtrace_engine::geometry::Point;
use navtrace_engine::skeleton::{Frame, Gait, IkEvent, SkeletonEvent, Tail};
use navtrace_engine::trace::Events;

use super::words::solver_name;
use crate::lesson::{Axis, Plot, Series};
use crate::text::Text;

const SAMPLES: u32 = 96;

pub(super) fn all(frame: &Frame, events: &Events) -> Vec<Plot> {
    let plots = [frame.tail.as_ref().map(errors), Some(cycle(frame)), arm(frame, events)];
    plots.into_iter().flatten().collect()
}

fn cycle(frame: &Frame) -> Plot {
    let rig = frame.rig.unwrap_or_default();
    let series = |name, angle: fn(Gait) -> f64| {
        let phases = (0..=SAMPLES).map(|sample| TAU * f64::from(sample) / f64::from(SAMPLES));
        // The cursor gets a sample of its own, so that the value read off there is exact.
        let mut phases: Vec<_> = phases.chain([frame.phase]).collect();
        phases.sort_by(f64::total_cmp);
        let sample = |phase| Point::new(phase, (angle(Gait::at(phase, &rig)) * 1e3).round() / 1e3);
        Series { name, points: phases.into_iter().map(sample).collect() }
    };
    Plot {
        title: Text::new("Joint angles over one cycle (rad)", "한 주기의 관절 각도 (rad)"),
        axis: Axis::Other(Text::new("phase p", "위상 p")),
        series: vec![
            series(Text::new("Front thigh", "앞 허벅지"), |gait| gait.front_leg.swing),
            series(Text::new("Front knee", "앞 무릎"), |gait| gait.front_leg.bend),
            series(Text::new("Back thigh", "뒤 허벅지"), |gait| gait.back_leg.swing),
            series(Text::new("Back knee", "뒤 무릎"), |gait| gait.back_leg.bend),
            series(Text::new("Back arm", "뒤 팔"), |gait| gait.back_arm.swing),
        ],
        own: None,
        cursor: Some(frame.phase),
    }
}

fn arm(frame: &Frame, events: &Events) -> Option<Plot> {
    let (mut now, mut directions, mut openings) = (0.0, Vec::new(), Vec::new());
    for record in
        events.iter().filter(|it| it.is(SkeletonEvent::KIND.Tick) || it.is(IkEvent::KIND.Elbow))
    {
        if let Some(SkeletonEvent::Tick { time, .. }) = record.event() {
            now = time;
        } else if let Some(IkEvent::Elbow { direction, turn, .. }) = record.event() {
            directions.push(Point::new(now, direction));
            openings.push(Point::new(now, turn.abs()));
        }
    }
    (!openings.is_empty()).then(|| Plot {
        title: Text::new("The reaching arm (rad)", "뻗는 팔의 각도 (rad)"),
        axis: Axis::Seconds,
        series: vec![
            Series { name: Text::new("Opening α", "벌림각 α"), points: openings },
            Series { name: Text::new("Direction φ", "방향 φ"), points: directions },
        ],
        own: None,
        cursor: Some(frame.time),
    })
}

fn errors(tail: &Tail) -> Plot {
    // On a plain scale, all but the first pass would lie flat along the axis.
    let point = |(pass, error): (u32, &f64)| Point::new(pass.into(), libm::log10(error.max(1e-4)));
    let series = tail.errors.iter().map(|(solver, errors)| Series {
        name: solver_name(*solver),
        points: (0..).zip(errors).map(point).collect(),
    });
    Plot {
        title: Text::new(
            "The tail’s error (log10; −2 is near enough)",
            "꼬리 끝의 오차 (log10, −2면 충분)",
        ),
        axis: Axis::Other(Text::new("pass", "반복 횟수")),
        series: series.collect(),
        own: Some(0),
        cursor: Some(tail.passes as f64),
    }
}
