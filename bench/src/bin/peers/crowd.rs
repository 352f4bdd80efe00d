//! A tick of 2,000 agents, next to `dodgy_2d`.

use std::borrow::Cow;
use std::hint::black_box;

use dodgy_2d::{AvoidanceOptions, Obstacle, Vec2};
use navtrace_bench::{crowd, milliseconds};
use navtrace_engine::crowd::{AgentId, Crowd, Method, Scene, TICKS_PER_SECOND};
use navtrace_engine::geometry::Point;
use navtrace_engine::trace::{Recorder, Silent};

const TICKS: u32 = 10 * TICKS_PER_SECOND;

/// The peer only avoids and moves. It is handed the same positions, goals and neighbour rule.
fn dodgy_tick(crowd: &Crowd, walls: &[Cow<Obstacle>]) -> f64 {
    let agent = |agent: &navtrace_engine::crowd::Agent| dodgy_2d::Agent {
        position: single(agent.at.point),
        velocity: single(agent.velocity),
        radius: 0.3,
        avoidance_responsibility: agent.priority as f32,
    };
    let agents: Vec<_> = crowd.agents().iter().map(agent).collect();
    let goals = crowd.agents().iter().map(|agent| *agent.path.first().unwrap_or(&agent.at.point));
    let goals: Vec<Vec2> = goals.map(single).collect();
    let options =
        AvoidanceOptions { obstacle_margin: 0.3, time_horizon: 1.5, obstacle_time_horizon: 0.5 };
    milliseconds(|| {
        let cells = Cells::new(&agents);
        let (mut near, mut neighbours) = (Vec::new(), Vec::new());
        for (agent, &goal) in agents.iter().zip(&goals) {
            cells.nearest(agent.position, &mut near);
            neighbours.clear();
            neighbours.extend(near.iter().skip(1).take(10).map(|&(_, other)| Cow::Borrowed(other)));
            let preferred = (goal - agent.position).normalize_or_zero() * 0.5;
            black_box(agent.compute_avoiding_velocity(
                &neighbours,
                walls,
                preferred,
                0.5,
                1.0 / 30.0,
                &options,
            ));
        }
    })
}

fn single(point: Point) -> Vec2 {
    Vec2::new(point.x as f32, point.y as f32)
}

/// A spatial index for the peer: square cells as wide as the neighbour range.
struct Cells<'a>(Vec<Vec<&'a dodgy_2d::Agent>>);

impl<'a> Cells<'a> {
    const SIDE: usize = 96;

    fn cell(position: Vec2) -> usize {
        let cell = position / 2.0 + Self::SIDE as f32 / 2.0;
        cell.y as usize * Self::SIDE + cell.x as usize
    }

    fn new(agents: &'a [dodgy_2d::Agent]) -> Self {
        let mut cells = vec![Vec::new(); Self::SIDE * Self::SIDE];
        agents.iter().for_each(|agent| cells[Self::cell(agent.position)].push(agent));
        Self(cells)
    }

    fn nearest(&self, position: Vec2, near: &mut Vec<(f32, &'a dodgy_2d::Agent)>) {
        let middle = Self::cell(position);
        let rows = [middle - Self::SIDE, middle, middle + Self::SIDE];
        let around = rows.into_iter().flat_map(|cell| &self.0[cell - 1..=cell + 1]).flatten();
        near.clear();
        near.extend(
            around
                .map(|&other| (other.position.distance_squared(position), other))
                .filter(|found| found.0 < 4.0),
        );
        near.sort_unstable_by_key(|found| found.0.to_bits());
    }
}

pub(crate) fn against_dodgy() {
    let [mut silent, mut traced] = [(); 2].map(|()| crowd(Scene::Open, Method::Matched, 2000));
    traced.watch(&[AgentId(0)]);
    let boundary = Scene::Open.room(silent.settings()).boundary;
    let walls = [Cow::Owned(Obstacle::Closed {
        vertices: boundary.into_iter().rev().map(single).collect(),
    })];
    let (mut recorder, mut totals) = (Recorder::default(), [0.0; 3]);
    for _ in 0..TICKS {
        totals[0] += dodgy_tick(&silent, &walls);
        totals[1] += milliseconds(|| silent.tick(&[], &mut Silent));
        totals[2] += milliseconds(|| traced.tick(&[], &mut recorder));
    }
    let [theirs, ours, recorded] = totals.map(|total| total / f64::from(TICKS));
    let bytes = recorder.events().bytes() as f64 / f64::from(TICKS) / 2000.0;
    println!(
        "2,000 agents: {ours:.3} ms a tick, dodgy_2d with a grid {theirs:.3} ms, ratio {:.2}",
        ours / theirs
    );
    println!("recorded: {:.2} times untraced, {bytes:.1} bytes an agent a tick", recorded / ours);
}
