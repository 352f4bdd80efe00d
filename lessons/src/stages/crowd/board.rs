//! The arena, and the agents in it.

use navtrace_engine::crowd::{AgentId, CrowdState};
use navtrace_engine::geometry::{Bounds, Point};
use navtrace_engine::trace::Subject;

use super::plots::time;
use super::{dial, draw, inspect, method_of, plots, radius_of, resting, words};
use crate::lesson::{Board, Fact, Handle, Layer, Plot, Show, Things, View, nearest};
use crate::scene::Sketch;
use crate::text::{Text, count};

pub(crate) const BOARD: Board =
    Board { bounds: |view| view.fact::<Arena>().0, backdrop, backdrop_key, focus, ..Board::FLAT };

/// The floor, or else where everyone starts.
struct Arena(Bounds);

impl Fact for Arena {
    fn gather(view: &View) -> Self {
        let around_all = || {
            let first = CrowdState::at(&view.trace.events, 0);
            Bounds::around(first.agents.iter().map(|agent| agent.position).chain(first.player))
                .grown(5.0)
        };
        Self(Some(view.trace.world.bounds()).filter(|it| !it.is_empty()).unwrap_or_else(around_all))
    }
}

fn backdrop(view: &View, sketch: &mut Sketch) {
    draw::floor(&view.trace.world, sketch);
    draw::slots(view.state::<CrowdState>(), radius_of(view), sketch);
}

/// Slots move far more seldom than agents, and thousands of them are half of a frame's work.
fn backdrop_key(view: &View) -> u64 {
    let mix = |key: u64, number: f64| key.rotate_left(5).wrapping_mul(31) ^ number.to_bits();
    view.state::<CrowdState>().slots.iter().fold(radius_of(view).to_bits(), |key, slot| {
        mix(mix(mix(key, slot.point().x), slot.point().y), slot.ideal.x + slot.ideal.y)
    })
}

fn focus(view: &View) -> Vec<Point> {
    let state = view.state::<CrowdState>();
    let watched = state.thoughts.last().and_then(|&(watched, _)| state.agent(watched));
    let around = |at| Bounds::around([at]).grown(8.0 * radius_of(view)).corners().into();
    watched.map(|agent| around(agent.position)).unwrap_or_default()
}

pub(crate) struct Agents;

impl Layer for Agents {
    fn draw(&self, view: &View, sketch: &mut Sketch) {
        let (mut state, radius) = (view.state::<CrowdState>().clone(), radius_of(view));
        // There are two frames to a tick, so a live one shows the last step part of the way.
        if let Some(moment) = view.moment.filter(|_| view.is_live) {
            for agent in &mut state.agents {
                agent.position =
                    agent.position - agent.velocity * time(1) * (1.0 - moment.progress);
            }
        }
        let watched = || state.thoughts.iter().filter_map(|(id, it)| Some((state.agent(*id)?, it)));

        draw::empty_arc(&state, 12.0 * radius, view.lang, sketch);
        draw::ways(&state, radius, sketch);
        watched().for_each(|(agent, thought)| dial::surroundings(&state, agent, thought, sketch));
        draw::agents(&state, radius, sketch);
        draw::player(&state, radius, sketch);
        if let Some((agent, thought)) = watched().next_back() {
            dial::decision(&state, agent, thought, view.lang, sketch);
        }
    }

    fn headline(&self, view: &View) -> Vec<String> {
        let (lang, state) = (view.lang, view.state::<CrowdState>());
        let (resting, all) = (count(resting(state)), count(state.agents.len()));
        vec![
            say!(lang, "{now:.1} s", "{now:.1}초", now = time(state.tick)),
            say!(lang, "{all} enemies, {resting} idle", "적 {all}, 멈춤 {resting}"),
            say!(lang, "overlaps {pairs}", "겹침 {pairs}", pairs = count(state.measures.overlaps)),
        ]
    }

    fn plots(&self, view: &View) -> Vec<Plot> {
        plots::all(view)
    }

    fn handles(&self, view: &View) -> Vec<Handle> {
        Vec::from_iter(view.state::<CrowdState>().player.map(|at| Handle { name: "player", at }))
    }
}

impl Things for Agents {
    fn pick(&self, view: &View, at: Point, reach: f64) -> Option<Subject> {
        let distances =
            view.state::<CrowdState>().agents.iter().map(|it| (it.id, it.position.distance(at)));
        nearest(distances, reach.max(radius_of(view)))
    }

    fn outline(&self, view: &View, subject: Subject) -> Option<Vec<Point>> {
        let at = view.state::<CrowdState>().agent(AgentId::of(subject)?)?.position;
        Some(Sketch::arc(at, 1.35 * radius_of(view), 0.0, std::f64::consts::TAU))
    }

    fn why(&self, view: &View, subject: Subject) -> Option<(String, usize)> {
        inspect::why(view, AgentId::of(subject)?, method_of(view))
    }
}

impl Show for Agents {
    fn introduction(&self) -> Text {
        Text::new(
            "The enemies must end up around the player, and never overlap on the way.",
            "적들은 서로 겹치지 않으면서 플레이어를 둘러싸야 합니다.",
        )
    }

    fn caption(&self, view: &View) -> Option<String> {
        Some(words::method(method_of(view)).get(view.lang).to_owned())
    }
}
