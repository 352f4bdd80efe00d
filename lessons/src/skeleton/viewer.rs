//! Shows a walk at any step.

use navtrace_engine::geometry::{Bounds, Point, nearest_on_segment};
use navtrace_engine::skeleton::{BoneId, Frame};
use navtrace_engine::trace::{Record, Subject, Trace};

use super::settings::BONES;
use super::words::{self, BONE_NAMES, fine, solver_name, spot};
use super::{child, diagram, faults, plots, question, scenery};
use crate::lesson::{Handle, Phase, Plot, Row, Table, View, Viewer, seed};
use crate::scene::{Sketch, ink};
use crate::teach::Question;
use crate::text::{Text, count, num};

/// The child, the star's whole course, and the formula.
const SCENE: Bounds = Bounds { min: Point::new(-46.0, -114.0), max: Point::new(62.0, 27.0) };
/// Legs of this length fit in [`SCENE`].
const USUAL_LEG: f64 = 42.0;

struct Walk {
    frame: Frame,
}

pub(super) fn new(trace: &Trace) -> Box<dyn Viewer> {
    Box::new(Walk { frame: Frame::at(&trace.events, 0) })
}

impl Walk {
    fn bones(&self) -> impl Iterator<Item = (BoneId, [Point; 2])> {
        (0..).map(BoneId).zip(self.frame.pose.iter().flat_map(|(_, joints)| joints.bones()))
    }
}

impl Viewer for Walk {
    fn bounds(&self) -> Bounds {
        let leg = self.frame.rig.map_or(USUAL_LEG, |rig| rig.thigh + rig.shin);
        SCENE.including(SCENE.min - Point::new(0.0, (leg - USUAL_LEG).clamp(0.0, 100.0)))
    }

    fn seek(&mut self, trace: &Trace, step: usize) {
        self.frame = Frame::at(&trace.events, step);
    }

    fn backdrop(&self, _: &View, sketch: &mut Sketch) {
        scenery::sky(sketch);
    }

    fn backdrop_key(&self, _: &View) -> u64 {
        0
    }

    fn draw(&self, view: &View, sketch: &mut Sketch) {
        let frame = &self.frame;
        scenery::land(sketch, frame.walked, frame.time);
        let Some((star, joints)) = &frame.pose else { return };
        let is_caught = frame.reach.aim.is_some() && joints.hand_front.distance(*star) < 1.0;
        // The child's own arm would give the answer away.
        if view.is_asking {
            sketch.sky([ink::NIGHT[1].fade(0.55); 2]);
            child::star(sketch, *star, frame.time, false);
            sketch.line(joints.shoulder, joints.hand_front).dotted(ink::CHALK, 2.0);
            return diagram::skeleton(sketch, frame, joints, view.step);
        }
        child::child(sketch, frame, joints, *star);
        child::star(sketch, *star, frame.time, is_caught);

        // While a pose is being built, the picture steps back and the working shows.
        let record = view.record().filter(|_| !frame.is_posed);
        if record.is_some() {
            sketch.sky([ink::NIGHT[1].fade(0.55); 2]);
        } else if !BONES.is_on(view.scenario) {
            return;
        }
        diagram::reach(sketch, frame, joints, *star);
        record.into_iter().for_each(|record| diagram::forward(sketch, record));
        let is_on_tail = record.is_some_and(|record| record.kind.stage() == Some("chain"));
        if let Some(tail) = frame.tail.as_ref().filter(|_| is_on_tail || frame.is_posed) {
            diagram::tail(sketch, tail, is_on_tail);
        }
        diagram::skeleton(sketch, frame, joints, view.step);
    }

    fn focus(&self, _: &View) -> Option<Bounds> {
        None
    }

    fn narrate(&self, view: &View, record: Record) -> Option<String> {
        words::narrate(&view.trace.events, record, view.lang)
    }

    fn introduce(&self, view: &View) -> String {
        say!(
            view.lang,
            "Nine bones make this child. Step forward to place them, one at a time.",
            "이 아이는 뼈 아홉 개로 되어 있습니다. 한 스텝씩 가며 뼈를 하나씩 놓아 보세요.",
        )
    }

    fn phases(&self) -> &[Phase] {
        &[]
    }

    fn caption(&self, view: &View, _: usize) -> String {
        words::caption(&self.frame, view.lang)
    }

    fn headline(&self, view: &View) -> Vec<String> {
        let Frame { time, phase, tail, .. } = &self.frame;
        let passes = tail.iter().flat_map(|tail| &tail.errors).map(|(solver, errors)| {
            format!("{} ×{}", solver_name(*solver).en, errors.len().saturating_sub(1))
        });
        let clock = [say!(view.lang, "{time:.1} s", "{time:.1}초"), format!("p = {phase:.1}")];
        clock.into_iter().chain(passes).collect()
    }

    fn totals(&self, view: &View) -> Vec<(Text, String)> {
        let events = &view.trace.events;
        let mean = |kinds: &[&str], field| {
            let records = events.iter().filter(|record| kinds.contains(&record.kind.name));
            let values: Vec<_> =
                records.filter_map(|record| record.field(field)?.number()).collect();
            (!values.is_empty()).then(|| num(values.iter().sum::<f64>() / values.len() as f64))
        };
        let tally = |kind| events.iter().filter(|record| record.kind.name == kind).count();
        let (chains, passes) = (tally("chain.begin"), tally("chain.fabrik") + tally("chain.ccd"));
        let totals = [
            (Text::new("Ticks", "틱"), Some(count(tally("skeleton.pose")))),
            (Text::new("Mean miss of the hand", "손의 평균 오차"), mean(&["ik.hand"], "miss")),
            (
                Text::new("Passes of the tail a tick", "틱마다 꼬리의 반복 횟수"),
                (chains > 0).then(|| num(passes as f64 / chains as f64)),
            ),
        ];
        totals.into_iter().filter_map(|(title, value)| Some((title, value?))).collect()
    }

    fn tables(&self, view: &View) -> Vec<Table> {
        const COLUMNS: &[Text] = &[
            Text::new("Bone", "뼈"),
            Text::new("Length", "길이"),
            Text::new("θ", "θ"),
            Text::new("End", "끝"),
        ];
        let placed = self
            .bones()
            .filter(|(bone, _)| self.frame.is_posed || self.frame.placed[bone.index()].is_some());
        let row = |(bone, [from, to]): (BoneId, [Point; 2])| {
            let name = BONE_NAMES[bone.index()].get(view.lang).to_owned();
            Row::new(bone, [name, fine(from.distance(to)), fine((to - from).angle()), spot(to)])
        };
        vec![Table::new(
            Text::new("Bones", "뼈"),
            COLUMNS,
            placed.map(row).collect::<Vec<_>>().into_iter(),
        )]
    }

    fn plots(&self, view: &View) -> Vec<Plot> {
        plots::all(&self.frame, &view.trace.events)
    }

    fn pick(&self, _: &View, at: Point, reach: f64) -> Option<Subject> {
        let gaps =
            self.bones().map(|(bone, ends)| (bone, nearest_on_segment(ends, at).distance(at)));
        let nearest = gaps.filter(|&(_, gap)| gap <= reach).min_by(|a, b| a.1.total_cmp(&b.1));
        nearest.map(|(bone, _)| bone.into())
    }

    fn outline(&self, _: &View, subject: Subject) -> Vec<Point> {
        let found = self.bones().find(|&(bone, _)| Some(bone) == BoneId::of(subject));
        found.map_or(Vec::new(), |(_, ends)| ends.into())
    }

    fn why(&self, view: &View, subject: Subject) -> Option<(String, usize)> {
        let step = (*self.frame.placed.get(BoneId::of(subject)?.index())?)?;
        Some((self.narrate(view, view.trace.events.at_step(step)?)?, step))
    }

    fn worst_step(&self, trace: &Trace) -> Option<usize> {
        faults::worst_step(trace)
    }

    fn question(&self, view: &View, decision: Record) -> Option<Question> {
        question::pose(&self.frame, decision, seed(view.scenario))
    }

    fn handles(&self, _: &View) -> Vec<Handle> {
        self.frame.pose.iter().map(|&(at, _)| Handle { name: "star", at }).collect()
    }
}
