//! What keeping every event costs, next to the same work untraced.

use navtrace_bench::{crowd, milliseconds, race, uniform};
use navtrace_engine::crowd::{AgentId, Method, Scene};
use navtrace_engine::delaunay::{Options, bowyer_watson, constrained};
use navtrace_engine::pipeline::{RouteOptions, centroid_route};
use navtrace_engine::trace::{Detail, Events, Recorder, Silent};
use navtrace_engine::{Place, Polyanya};

use crate::meshes::{mesh_of, queries_of};

/// Prints a row for `$work`, which is compiled once for each tracer.
macro_rules! compare {
    ($name:expr, |$tracer:ident| $work:expr) => {{
        let (mut count, mut bytes) = (0, 0);
        let [silent, traced] = race([
            &mut || {
                let $tracer = &mut Silent;
                milliseconds(|| $work)
            },
            &mut || {
                let everything = Detail { stage_budget: usize::MAX, ..Detail::default() };
                let $tracer = &mut Recorder::new(Events::default(), everything);
                let time = milliseconds(|| $work);
                (count, bytes) = ($tracer.events().len(), $tracer.events().bytes());
                time
            },
        ]);
        let (ratio, each) = (traced / silent, bytes as f64 / count as f64);
        println!("{:34} {count:9} {ratio:11.2} {each:15.1}", $name);
    }};
}

pub(crate) fn overhead() {
    println!("{:34}    events  ÷ untraced  bytes an event", "work");
    let points = uniform(100_000);
    compare!("Delaunay of 100,000 points", |tracer| bowyer_watson(
        &points,
        Options::default(),
        tracer
    ));
    compare!("10 s of 36 agents, one watched", |tracer| {
        let mut crowd = crowd(Scene::Open, Method::Matched, 36);
        crowd.watch(&[AgentId(0)]);
        (0..300).for_each(|_| crowd.tick(&[], tracer));
    });

    let Some((exact, queries)) = mesh_of("brc202d").zip(queries_of("brc202d")) else { return };
    let ends = || queries.iter().map(|ends| ends.map(Place::from));
    compare!("exact mesh of brc202d", |tracer| constrained(&exact.floor, tracer));
    compare!("A* and the funnel on brc202d", |tracer| {
        ends()
            .flat_map(|ends| centroid_route(&exact.mesh, ends, RouteOptions::default(), tracer))
            .count()
    });
    compare!("Polyanya on brc202d", |tracer| {
        let mut search = Polyanya::new(&exact.mesh);
        ends().flat_map(|ends| search.search(ends, tracer)).count()
    });
}
