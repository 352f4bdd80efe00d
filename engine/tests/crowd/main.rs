//! The crowd, judged by brute force, by `dodgy_2d`, and by what each method is known to do.

mod avoidance;
mod maps;
mod matching;
mod methods;
mod recording;
#[path = "../support/mod.rs"]
mod support;

use navtrace_engine::crowd::{
    Arena, Crowd, Gait, Method, Scene, Settings, Start, TICKS_PER_SECOND,
};
use navtrace_engine::geometry::Point;
use navtrace_engine::trace::Silent;

fn settings(method: Method, seed: u64) -> Settings {
    let mut settings = Settings::default();
    (settings.method, settings.seed) = (method, seed);
    settings
}

fn crowd_in(scene: Scene, settings: Settings) -> Crowd {
    let (arena, start) = scene.set_up(&settings).unwrap();
    Crowd::new(arena, settings, &start).unwrap()
}

fn arena(scene: Scene) -> Arena {
    scene.set_up(&Settings::default()).unwrap().0
}

/// A crowd in the open, with the player at the origin.
fn crowd_at(agents: &[[f64; 2]], settings: Settings) -> Crowd {
    let agents = agents.iter().map(|&at| Point::from(at).into()).collect();
    let start = Start { player: Point::ZERO.into(), agents, is_cut_off: false };
    Crowd::new(arena(Scene::Open), settings, &start).unwrap()
}

/// Runs with no input, and has `look` called after each tick.
fn run(crowd: &mut Crowd, seconds: u32, mut look: impl FnMut(&Crowd)) {
    for _ in 0..seconds * TICKS_PER_SECOND {
        crowd.tick(&[], &mut Silent);
        look(crowd);
    }
}

fn positions(crowd: &Crowd) -> Vec<Point> {
    crowd.agents().iter().map(|agent| agent.at.point).collect()
}

fn pairs<T: Copy>(items: &[T]) -> impl Iterator<Item = (T, T)> + '_ {
    items
        .iter()
        .enumerate()
        .flat_map(|(index, &one)| items[..index].iter().map(move |&other| (one, other)))
}

fn least_distance(crowd: &Crowd) -> f64 {
    pairs(&positions(crowd)).map(|(one, other)| one.distance(other)).fold(f64::INFINITY, f64::min)
}

fn is_at_rest(crowd: &Crowd) -> bool {
    crowd.agents().iter().all(|agent| agent.gait == Gait::Idle && agent.velocity.length() < 0.1)
}
