//! The picture of a step: a backdrop that seldom changes, and all that lies over it.

use navtrace_engine::geometry::{Bounds, Point};
use navtrace_engine::trace::Subject;

use super::Run;
use crate::edit::Editor;
use crate::lesson::Question;
use crate::lesson::View;
use crate::scene::{Camera, Scene, Sketch, Style, ink, props};

/// What the user has laid over a step.
#[derive(Clone, Copy, Default)]
pub struct Marks<'a> {
    pub selected: Option<Subject>,
    /// The question at hand, and the choices that are picked.
    pub question: Option<(&'a Question, &'a [usize])>,
    /// The editor, and the reach of a finger on the map.
    pub editor: Option<(&'a Editor, f64)>,
    /// Where a class tapped.
    pub heat: &'a [Point],
}

impl Run {
    /// What the stage shows when it shows everything.
    pub fn bounds(&self) -> Bounds {
        self.plain_view().bounds()
    }

    /// The camera that shows everything on a stage of `size`.
    pub fn whole(&self, size: Point) -> Camera {
        Camera::fit(self.bounds(), size, self.trace.world.y_down)
    }

    pub fn backdrop(&self, view: &View, camera: Camera, style: Style) -> Scene {
        let mut sketch = Sketch::new(camera, style);
        (self.lesson.board.backdrop)(view, &mut sketch);
        sketch.finish()
    }

    /// The step, any broken rule, and the user's `marks`.
    pub fn foreground(&self, view: &View, camera: Camera, style: Style, marks: Marks) -> Scene {
        let mut sketch = Sketch::new(camera, style);
        let is_asking = marks.question.is_some_and(|(question, _)| question.step == view.step);
        View { is_asking, ..*view }.draw(&mut sketch);
        if let Some(subject) = marks.selected {
            let outline = view.outline(subject);
            for (colour, width) in [(ink::SHADOW.fade(0.7), 6.0), (ink::CHALK, 2.6)] {
                sketch.outline(&outline, 11.0).stroke(colour, width);
            }
        }
        if let Some(place) = self.alarm_at(view).and_then(|alarm| alarm.place) {
            props::alarm_ring(&mut sketch, (self.lesson.board.on_stage)(view, place));
        }
        props::heat(&mut sketch, marks.heat);
        marks.question.inspect(|(question, picked)| question.draw(picked, !is_asking, &mut sketch));
        marks.editor.inspect(|(editor, reach)| editor.draw(*reach, &mut sketch));
        sketch.finish()
    }

    /// The whole picture.
    pub fn picture(&self, view: &View, camera: Camera, style: Style, marks: Marks) -> Scene {
        let mut scene = self.backdrop(view, camera, style);
        scene.shapes.extend(self.foreground(view, camera, style, marks).shapes);
        scene
    }
}
