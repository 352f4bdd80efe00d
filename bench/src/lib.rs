//! What the benchmarks share: the clock, the inputs and the choice of what to run.

use std::hint::black_box;
use std::path::Path;
use std::time::Instant;
use std::{env, fs};

use navtrace_engine::crowd::{Crowd, Method, Scene, Settings};
use navtrace_engine::geometry::Point;
use navtrace_engine::random::Random;

/// A part of a benchmark, and the name that picks it on the command line.
pub type Section = (&'static str, fn());

/// Runs the sections that the command line names, or all of them.
pub fn run(sections: &[Section]) {
    let chosen: Vec<String> = env::args().skip(1).collect();
    for (name, section) in sections {
        if chosen.is_empty() || chosen.iter().any(|chosen| chosen == name) {
            println!("\n## {name}\n");
            section();
        }
    }
}

pub fn milliseconds<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    black_box(work());
    start.elapsed().as_secs_f64() * 1e3
}

/// The least time of each runner in five rounds. They take turns, so that noise falls on all alike.
pub fn race<const N: usize>(mut runners: [&mut dyn FnMut() -> f64; N]) -> [f64; N] {
    let mut best = [f64::INFINITY; N];
    for _ in 0..5 {
        for (runner, best) in runners.iter_mut().zip(&mut best) {
            *best = best.min(runner());
        }
    }
    best
}

/// A file of the Moving AI benchmarks, from the folder that `NAVTRACE_DATA` names.
pub fn moving_ai(name: &str) -> Option<Vec<u8>> {
    let folder = env::var_os("NAVTRACE_DATA").unwrap_or_default();
    let bytes = fs::read(Path::new(&folder).join("movingai").join(name));
    bytes.inspect_err(|_| println!("skipped: NAVTRACE_DATA has no movingai/{name}")).ok()
}

pub fn uniform(count: usize) -> Vec<Point> {
    let mut random = Random::new(1, 0);
    (0..count).map(|_| Point::new(random.between(0.0, 1e3), random.between(0.0, 1e3))).collect()
}

/// Twenty round clusters, each far denser in its middle.
pub fn clustered(count: usize) -> Vec<Point> {
    let (centres, mut random) = (uniform(20), Random::new(2, 0));
    let near = |centre: &Point| {
        let distance = 20.0 * random.between(0.0, 1.0).powi(2);
        *centre + Point::from_angle(random.between(0.0, std::f64::consts::TAU)) * distance
    };
    centres.iter().cycle().take(count).map(near).collect()
}

pub fn grid(count: usize) -> Vec<Point> {
    let side = count.isqrt();
    (0..count).map(|index| Point::new((index % side) as f64, (index / side) as f64)).collect()
}

pub fn crowd(scene: Scene, method: Method, agents: usize) -> Crowd {
    let mut settings = Settings::default();
    (settings.method, settings.agents) = (method, agents);
    let (arena, start) = scene.set_up(&settings).expect("the scene grows to fit");
    Crowd::new(arena, settings, &start).expect("the start is on the floor")
}
