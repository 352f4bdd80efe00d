//! Shows a trace of a crowd.

use navtrace_engine::crowd::{
    AgentId, CrowdEnd, CrowdState, Gait, Measures, Method, TICKS_PER_SECOND,
};
use navtrace_engine::geometry::{Bounds, Point};
use navtrace_engine::trace::{Record, Subject, Trace};

use super::{dial, draw, inspect, settings, words};
use crate::lesson::{Axis, Handle, Phase, Plot, Series, Table, View, Viewer};
use crate::scene::Sketch;
use crate::text::{Text, count};

/// A title, and the value as it is plotted.
type Measure = (Text, fn(&Measures) -> f64);

const MEASURES: [Measure; 4] = [
    (Text::new("Overlapping pairs", "겹친 쌍"), |it| it.overlaps.into()),
    (Text::new("Jitter (% turning over 90°)", "떨림 (90° 넘게 꺾은 비율, %)"), |it| {
        100.0 * it.jitter
    }),
    (Text::new("Widest empty arc (°)", "가장 넓게 빈 각도 (°)"), |it| it.empty_arc),
    (Text::new("Distance walked", "걸은 거리"), |it| it.walked),
];

pub(super) struct CrowdViewer {
    bounds: Bounds,
    /// How many events have been read into `history`.
    read: usize,
    /// The step, the number and the measures of each tick.
    history: Vec<(usize, u32, Measures)>,
    state: CrowdState,
}

impl CrowdViewer {
    pub(super) fn new(trace: &Trace) -> Self {
        let state = CrowdState::at(&trace.events, 0);
        let bounds = match trace.world.bounds() {
            bounds if !bounds.is_empty() => bounds,
            _ => {
                Bounds::around(state.agents.iter().map(|agent| agent.position).chain(state.player))
                    .grown(5.0)
            }
        };
        let mut viewer = Self { bounds, read: 0, history: Vec::new(), state };
        viewer.seek(trace, 0);
        viewer
    }

    fn radius(&self, view: &View) -> f64 {
        self.state
            .radius
            .filter(|radius| *radius > 0.0)
            .unwrap_or_else(|| settings::of(view.scenario).radius)
    }

    fn method(&self, view: &View) -> Method {
        self.state.method.unwrap_or_else(|| settings::method(&view.trace.scenario))
    }

    fn position(&self, subject: Subject) -> Option<Point> {
        Some(self.state.agent(AgentId::of(subject)?)?.position)
    }
}

fn time(tick: u32) -> f64 {
    f64::from(tick) / f64::from(TICKS_PER_SECOND)
}

impl Viewer for CrowdViewer {
    fn bounds(&self) -> Bounds {
        self.bounds
    }

    fn revise(&mut self, _: &Trace, unchanged: usize) {
        self.read = self.read.min(unchanged);
        self.history.truncate(self.history.partition_point(|&(step, ..)| step <= unchanged));
    }

    fn seek(&mut self, trace: &Trace, step: usize) {
        for record in trace.events.range(self.read..trace.events.len()) {
            self.history
                .extend(Measures::of_tick(record).map(|(tick, it)| (record.step, tick, it)));
        }
        self.read = trace.events.len();
        self.state = CrowdState::at(&trace.events, step);
    }

    fn backdrop(&self, view: &View, sketch: &mut Sketch) {
        draw::floor(&view.trace.world, sketch);
        draw::slots(&self.state, self.radius(view), sketch);
    }

    /// Slots move far more seldom than agents, and thousands of them are half of a frame's work.
    fn backdrop_key(&self, view: &View) -> u64 {
        let mix = |key: u64, number: f64| key.rotate_left(5).wrapping_mul(31) ^ number.to_bits();
        self.state.slots.iter().fold(self.radius(view).to_bits(), |key, slot| {
            mix(mix(mix(key, slot.point().x), slot.point().y), slot.ideal.x + slot.ideal.y)
        })
    }

    fn draw(&self, view: &View, sketch: &mut Sketch) {
        let (mut state, radius) = (self.state.clone(), self.radius(view));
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

    fn focus(&self, view: &View) -> Option<Bounds> {
        let (watched, _) = self.state.thoughts.last()?;
        Some(Bounds::around([self.state.agent(*watched)?.position]).grown(8.0 * self.radius(view)))
    }

    fn narrate(&self, view: &View, record: Record) -> Option<String> {
        match record.event() {
            Some(CrowdEnd::End { agents, .. }) => Some(say!(
                view.lang,
                "The recording ends, with {resting} of {all} enemies at rest.",
                "기록이 끝났습니다. 적 {all}마리 중 {resting}마리가 멈춰 있습니다.",
                resting = count(resting(&CrowdState::at(&view.trace.events, record.step))),
                all = count(agents.len()),
            )),
            None => Some(words::narrate(record.event()?, self.method(view), view.lang)),
        }
    }

    fn introduce(&self, view: &View) -> String {
        say!(
            view.lang,
            "The enemies must end up around the player, and never overlap on the way.",
            "적들은 서로 겹치지 않으면서 플레이어를 둘러싸야 합니다.",
        )
    }

    fn phases(&self) -> &[Phase] {
        &[]
    }

    fn caption(&self, view: &View, _: usize) -> String {
        words::method(self.method(view)).get(view.lang).to_owned()
    }

    fn headline(&self, view: &View) -> Vec<String> {
        let (lang, state) = (view.lang, &self.state);
        let (resting, all) = (count(resting(state)), count(state.agents.len()));
        vec![
            say!(lang, "{now:.1} s", "{now:.1}초", now = time(state.tick)),
            say!(lang, "idle {resting}/{all}", "멈춤 {resting}/{all}"),
            say!(lang, "overlaps {pairs}", "겹침 {pairs}", pairs = count(state.measures.overlaps)),
        ]
    }

    fn totals(&self, _: &View) -> Vec<(Text, String)> {
        let latest = self.history.last().map(|&(.., measures)| measures).unwrap_or_default();
        MEASURES.map(|(title, value)| (title, words::amount(value(&latest)))).into()
    }

    fn plots(&self, view: &View) -> Vec<Plot> {
        let plot = |(title, value): Measure| {
            let points =
                self.history.iter().map(|(_, tick, it)| Point::new(time(*tick), value(it)));
            let series =
                Series { name: settings::title(self.method(view)), points: points.collect() };
            Plot {
                title,
                axis: Axis::Seconds,
                own: None,
                series: vec![series],
                cursor: Some(time(self.state.tick)),
            }
        };
        MEASURES.map(plot).into()
    }

    fn tables(&self, view: &View) -> Vec<Table> {
        inspect::tables(&self.state, view.lang)
    }

    fn pick(&self, view: &View, at: Point, reach: f64) -> Option<Subject> {
        let distances =
            self.state.agents.iter().map(|agent| (agent.position.distance(at), agent.id));
        let within = distances.filter(|&(distance, _)| distance <= reach.max(self.radius(view)));
        within.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, id)| id.into())
    }

    fn outline(&self, view: &View, subject: Subject) -> Vec<Point> {
        let ring = |at| Sketch::arc(at, 1.35 * self.radius(view), 0.0, std::f64::consts::TAU);
        self.position(subject).map(ring).unwrap_or_default()
    }

    fn why(&self, view: &View, subject: Subject) -> Option<(String, usize)> {
        inspect::why(view, AgentId::of(subject)?, self.method(view))
    }

    fn handles(&self, _: &View) -> Vec<Handle> {
        Vec::from_iter(self.state.player.map(|at| Handle { name: "player", at }))
    }
}

fn resting(state: &CrowdState) -> usize {
    state.agents.iter().filter(|agent| agent.gait == Gait::Idle).count()
}
