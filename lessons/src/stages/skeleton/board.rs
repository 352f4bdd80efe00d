//! The meadow, and the child who walks through it.

use navtrace_engine::geometry::{Bounds, Point, nearest_on_segment};
use navtrace_engine::skeleton::{BoneId, ChainEvent, Frame};
use navtrace_engine::trace::{Event, Subject};

use super::words::solver_name;
use super::{BONES, blend, bones, child, diagram, plots, scenery, strain, words};
use crate::lesson::{Board, Handle, Layer, Plot, Show, Things, View, nearest};
use crate::scene::{Sketch, ink};
use crate::text::Text;

/// The child, the star's whole course, and the formula.
const SCENE: Bounds = Bounds { min: Point::new(-46.0, -114.0), max: Point::new(62.0, 27.0) };
/// Legs of this length fit in [`SCENE`].
const USUAL_LEG: f64 = 42.0;

pub(crate) const BOARD: Board =
    Board { bounds, backdrop: |_, sketch| scenery::sky(sketch), ..Board::FLAT };

fn bounds(view: &View) -> Bounds {
    let leg = view.state::<Frame>().rig.map_or(USUAL_LEG, |rig| rig.thigh + rig.shin);
    SCENE.including(SCENE.min - Point::new(0.0, (leg - USUAL_LEG).clamp(0.0, 100.0)))
}

pub(crate) struct Figure;

impl Layer for Figure {
    fn draw(&self, view: &View, sketch: &mut Sketch) {
        let frame = view.state::<Frame>();
        scenery::land(sketch, frame.walked, frame.time);
        let Some((star, joints)) = &frame.pose else { return };
        let joints = &if view.is_live { blend::eased(view, *joints) } else { *joints };
        let is_caught = frame.reach.aim.is_some() && joints.hand_front.distance(*star) < 1.0;
        // The child's own arm would give the answer away.
        if view.is_asking {
            sketch.veil();
            child::star(sketch, *star, frame.time, false);
            sketch.line(joints.shoulder, joints.hand_front).dotted(ink::CHALK, 2.0);
            return diagram::skeleton(sketch, frame, joints, view.step);
        }
        child::child(sketch, frame, joints, *star);
        child::star(sketch, *star, frame.time, is_caught);

        // While a pose is being built, the picture steps back and the working shows.
        let record = view.record().filter(|_| !frame.is_posed);
        if record.is_some() {
            sketch.veil();
        } else if !BONES.is_on(view.scenario) {
            return;
        }
        diagram::reach(sketch, frame, joints, *star);
        record.into_iter().for_each(|record| diagram::forward(sketch, record));
        let is_on_tail = record.is_some_and(|record| ChainEvent::owns(record.kind));
        if let Some(tail) = frame.tail.as_ref().filter(|_| is_on_tail || frame.is_posed) {
            diagram::tail(sketch, tail, is_on_tail);
        }
        diagram::skeleton(sketch, frame, joints, view.step);
    }

    fn headline(&self, view: &View) -> Vec<String> {
        let Frame { time, phase, tail, .. } = view.state::<Frame>();
        let passes = tail.iter().flat_map(|tail| &tail.errors).map(|(solver, errors)| {
            format!("{} ×{}", solver_name(*solver).en, errors.len().saturating_sub(1))
        });
        let clock = [say!(view.lang, "{time:.1} s", "{time:.1}초"), format!("p = {phase:.1}")];
        clock.into_iter().chain(passes).collect()
    }

    fn plots(&self, view: &View) -> Vec<Plot> {
        plots::all(view.state::<Frame>(), &view.trace.events)
    }

    fn handles(&self, view: &View) -> Vec<Handle> {
        view.state::<Frame>().pose.iter().map(|&(at, _)| Handle { name: "star", at }).collect()
    }
}

impl Things for Figure {
    fn pick(&self, view: &View, at: Point, reach: f64) -> Option<Subject> {
        let gap = |ends| nearest_on_segment(ends, at).distance(at);
        nearest(bones(view).map(|(bone, ends)| (bone, gap(ends))), reach)
    }

    fn outline(&self, view: &View, subject: Subject) -> Option<Vec<Point>> {
        let (_, ends) = bones(view).nth(BoneId::of(subject)?.index())?;
        Some(ends.into())
    }

    fn why(&self, view: &View, subject: Subject) -> Option<(String, usize)> {
        let step = (*view.state::<Frame>().placed.get(BoneId::of(subject)?.index())?)?;
        Some((view.say(view.trace.events.at_step(step)?)?, step))
    }
}

impl Show for Figure {
    fn introduction(&self) -> Text {
        Text::new(
            "Nine bones make this child. Step forward to place them, one at a time.",
            "이 아이는 뼈 아홉 개로 되어 있습니다. 한 스텝씩 가며 뼈를 하나씩 놓아 보세요.",
        )
    }

    fn caption(&self, view: &View) -> Option<String> {
        Some(words::caption(view.state::<Frame>(), view.lang))
    }

    fn worst_step(&self, view: &View) -> Option<usize> {
        strain::worst_step(view.trace)
    }
}
