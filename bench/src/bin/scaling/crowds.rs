//! What a tick of the crowd costs, from 200 agents to 20,000.

use navtrace_bench::{crowd, milliseconds};
use navtrace_engine::crowd::{Input, Method, Scene, TICKS_PER_SECOND};
use navtrace_engine::geometry::Point;
use navtrace_engine::trace::Silent;

const TICKS: u32 = 10 * TICKS_PER_SECOND;

/// The player walks in a circle, so that the crowd keeps re-forming.
fn circling(tick: u32) -> [Input; 1] {
    [Input::Steer(Point::from_angle(f64::from(tick) / 30.0))]
}

pub(crate) fn ticks() {
    println!("scene    method     agents  ms a tick  slowest  µs an agent");
    let rows = Method::ALL.iter().map(|&method| (Scene::Open, method));
    for (scene, method) in
        rows.chain([Scene::Crates, Scene::Doorway].map(|scene| (scene, Method::Matched)))
    {
        for agents in [200, 2000, 20_000] {
            let mut crowd = crowd(scene, method, agents);
            let times =
                (0..TICKS).map(|tick| milliseconds(|| crowd.tick(&circling(tick), &mut Silent)));
            let (sum, slowest) =
                times.fold((0.0, 0.0), |(sum, slowest), time| (sum + time, time.max(slowest)));
            let mean = sum / f64::from(TICKS);
            let (scene, method, each) = (scene.word(), method.word(), mean * 1e3 / agents as f64);
            println!("{scene:8} {method:10} {agents:6} {mean:10.3} {slowest:8.2} {each:12.2}");
        }
    }
}
