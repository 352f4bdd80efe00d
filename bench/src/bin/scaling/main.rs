//! What ten times the input costs. It is a program of its own, since counting memory slows a peer.

mod crowds;
mod files;

use navtrace_bench::milliseconds;
use navtrace_engine::formats::{Up, read_map, read_packets, read_queries};
use navtrace_engine::trace::Trace;
use navtrace_lessons::lesson::{Source, Workshop};
use navtrace_lessons::run::{Link, Recording, read_trace};
use peak_alloc::PeakAlloc;

#[global_allocator]
static MEMORY: PeakAlloc = PeakAlloc;

fn main() {
    navtrace_bench::run(&[
        ("readers", readers),
        ("lessons", lessons),
        ("awkward", awkward),
        ("agents", crowds::ticks),
    ]);
}

/// Prints what `work` costs on the input of `size`, and how much more on that of ten times the size.
fn grow<I, O>(name: &str, size: usize, input: impl Fn(usize) -> I, work: impl Fn(&I) -> O) {
    let [small, large] = [size, 10 * size].map(|size| {
        let (input, before) = (input(size), MEMORY.current_usage());
        MEMORY.reset_peak_usage();
        let time = (0..3).map(|_| milliseconds(|| work(&input))).fold(f64::INFINITY, f64::min);
        (time, (MEMORY.peak_usage() - before) as f64 / 1e6)
    });
    let (slower, larger) = (large.0 / small.0, large.1 / small.1);
    println!("{name:28} {:9} {:8.1} {slower:7.1} {:8.1} {larger:9.1}", 10 * size, large.0, large.1);
}

fn heading() {
    println!("{:28}      size       ms  × time       MB  × memory", "");
}

fn readers() {
    heading();
    for (name, write) in files::MAPS {
        grow(name, 50_000, write, |text| read_map(text.as_bytes(), &|_| None).expect(name));
    }
    grow("queries", 50_000, files::queries, |text| {
        read_queries(text.as_bytes(), None).expect("queries")
    });
    grow("packets", 50_000, files::packets, |text| {
        read_packets(text.as_bytes(), Up::Y).expect("packets")
    });
    let trace = |size| record(&format!("delaunay?method=walk&points={size}"), None).to_json_lines();
    grow("trace (points)", 4_000, trace, |bytes| read_trace("trace", bytes).expect("a trace"));
}

/// From the file to its navmesh.
fn awkward() {
    heading();
    for (name, write) in files::AWKWARD {
        grow(name, 2_000, write, |text| {
            let source = Source::read(name, text.as_bytes(), &|_| None).expect(name);
            source.navmesh(0.0).expect(name)
        });
    }
    let Some(bytes) = navtrace_bench::moving_ai("Aurora.map") else { return };
    let source = Source::read("Aurora", &bytes, &|_| None).expect("a map");
    for radius in [0.3, 0.5, 1.0, 2.0, 5.0] {
        let time = milliseconds(|| source.navmesh(radius).expect("some floor is left"));
        println!("Aurora, radius {radius}: {time:.0} ms");
    }
}

fn record(link: &str, map: Option<&str>) -> Trace {
    let source = map.map(|text| Source::read("map", text.as_bytes(), &|_| None).expect("a map"));
    let mut scenario = Link::parse(link).0.scenario;
    scenario.map = map.map(|_| "map".into());
    Recording::of(&scenario, Workshop::heavy(source.as_ref(), &|_, _| {})).expect(link).trace
}

fn lessons() {
    heading();
    for (name, size, link) in [
        ("delaunay (points)", 4_000, "delaunay?method=walk&points="),
        ("skeleton (seconds)", 60, "skeleton?seconds="),
        ("crowd (agents)", 200, "crowd?seconds=5&agents="),
        ("crowd (seconds)", 30, "crowd?seconds="),
        ("server (seconds)", 60, "server?seconds="),
    ] {
        grow(name, size, |size| format!("{link}{size}"), |link| record(link, None));
    }
    for (name, size, link, map) in [
        (
            "navmesh (corners)",
            4_000,
            "navmesh?builder=exact&from=0.5,0.5&to=30.5,30.5",
            files::room as fn(_) -> _,
        ),
        ("optimal (corners)", 4_000, "optimal?from=0.5,0.5&to=30.5,30.5", files::room),
        ("funnel (portals)", 4_000, "funnel", files::portals),
        ("cells (squares)", 4_000, "cells?from=0.5,0.5&to=30.5,30.5", files::obj),
        ("bake (squares)", 1_000, "bake?cell-size=0.2", files::obj),
    ] {
        grow(name, size, map, |map| record(link, Some(map)));
    }
}
