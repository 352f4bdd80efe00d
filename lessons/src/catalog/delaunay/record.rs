//! Lays out the points, and triangulates them.

use navtrace_engine::delaunay::{DelaunayEnd, DelaunayEvent, Method, Options, bowyer_watson};
use navtrace_engine::geometry::Point;
use navtrace_engine::map::Map;
use navtrace_engine::random::Random;
use navtrace_engine::trace::{Detail, Events, Recorder, Scenario, Trace, Tracer, World};

use super::{METHOD, NAIVE_CIRCUMCIRCLE, POINTS, SCENE, SMALL_SUPER_TRIANGLE};
use crate::lesson::{Refusal, Workshop, seed};
use crate::stages::plan::settings::DETAIL;
use crate::text::count;

const MOST_LIGHT_POINTS: f64 = 400.0;
/// The scan is quadratic: this many points cost it 25 million tests.
const MOST_SCANNED: usize = 5_000;

pub(super) fn record(scenario: &Scenario, workshop: &mut Workshop) -> Result<Trace, Refusal> {
    if POINTS.number(scenario) > MOST_LIGHT_POINTS {
        workshop.need_heavy()?;
    }
    let mut points = match workshop.source.map(|source| &source.map) {
        Some(Map::Points(given)) => given.clone(),
        _ => lay_out(&SCENE.word(scenario), POINTS.number(scenario) as u32, seed(scenario)),
    };
    points.extend(&scenario.added);

    let mut options =
        Options::new(if METHOD.word(scenario) == "scan" { Method::Scan } else { Method::Walk });
    options.naive_circumcircle = NAIVE_CIRCUMCIRCLE.is_on(scenario);
    options.small_super_triangle = SMALL_SUPER_TRIANGLE.is_on(scenario);
    if points.len() > MOST_SCANNED && options != Options::default() {
        options = Options::default();
        let most = count(MOST_SCANNED);
        workshop.remarks.push(message!(
            "past {most} points the scan would take too long, so the walk is used, with no fault",
            "점이 {most}개를 넘으면 전수 검사가 너무 오래 걸려서, 버그 없이 걷기로 실행했습니다",
        ));
    }

    let detail = Detail { fine: DETAIL.word(scenario) == "full", ..Detail::default() };
    let mut recorder = workshop.recorder(Events::default(), detail);
    let triangles = bowyer_watson(&points, options, &mut recorder).len() as u32;
    let ours = totals(recorder.events());
    let tests_by = |method| match Options::new(method) {
        same if same == options => ours.circle_tests,
        // Before its kth point the scan has 2k − 1 triangles to test, and those sum to n².
        _ if method == Method::Scan && points.len() > MOST_SCANNED => ours.vertices * ours.vertices,
        other => {
            let mut counter =
                Recorder::new(Events::default(), Detail { stage_budget: 0, ..Detail::default() });
            bowyer_watson(&points, other, &mut counter);
            totals(counter.events()).circle_tests
        }
    };
    let (scan_tests, walk_tests) = (tests_by(Method::Scan), tests_by(Method::Walk));
    recorder.emit(|| DelaunayEnd::End { triangles, scan_tests, walk_tests });

    let mut world = World::default();
    world.points = points;
    Ok(Trace::new(scenario.clone(), world, recorder.finish()))
}

#[derive(Default)]
struct Totals {
    vertices: u64,
    circle_tests: u64,
}

fn totals(events: &Events) -> Totals {
    let done = events.iter().rfind(|record| record.is(DelaunayEvent::KIND.Done));
    match done.and_then(|record| record.event()) {
        Some(DelaunayEvent::Done { vertices, circle_tests, .. }) => {
            Totals { vertices: vertices.into(), circle_tests }
        }
        _ => Totals::default(),
    }
}

fn lay_out(scene: &str, count: u32, seed: u64) -> Vec<Point> {
    let random = &mut Random::new(seed, 0);
    let at = |x: u32, y: u32| Point::new(x.into(), y.into());
    let mut points: Vec<_> = match scene {
        "grid" => {
            let columns = (1.5 * f64::from(count)).sqrt().ceil() as u32;
            (0..count).map(|index| at(index % columns, index / columns) * 2.0).collect()
        }
        "circle" => {
            let turn = std::f64::consts::TAU / f64::from(count);
            (0..count).map(|index| Point::from_angle(turn * f64::from(index)) * 5.0).collect()
        }
        "line" => {
            let in_line = (0..count.saturating_sub(2).max(1)).map(|index| at(2 * index, index));
            in_line.chain([at(0, 0), at(count / 2, count / 2 + 2)]).take(count as usize).collect()
        }
        _ => return scattered(count, random),
    };
    random.shuffle(&mut points);
    points
}

/// Whole coordinates, so that a few can be followed on squared paper.
fn scattered(count: u32, random: &mut Random) -> Vec<Point> {
    let scale = (f64::from(count) / 8.0).sqrt().max(1.0) * if count > 30 { 10.0 } else { 1.0 };
    let mut points: Vec<Point> = Vec::new();
    for _ in 0..count {
        let mut draw = || {
            Point::new(
                random.between(0.0, 16.0 * scale).round(),
                random.between(0.0, 10.0 * scale).round(),
            )
        };
        // The roomiest of a few tries, so that a small set does not clump.
        let room = |point: &Point| {
            points.iter().map(|other| other.distance(*point)).fold(f64::MAX, f64::min)
        };
        let point = if count > 30 {
            None
        } else {
            [draw(), draw(), draw()].into_iter().max_by(|a, b| room(a).total_cmp(&room(b)))
        };
        points.push(point.unwrap_or_else(draw));
    }
    points
}
