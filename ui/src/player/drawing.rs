//! The editor: each change to the drawing is a new run.

use leptos::prelude::*;
use navtrace_lessons::edit::{DRAWING, Drawing, Editor};
use navtrace_lessons::run::{Link, Task};

use super::Player;

impl Player {
    /// Opens the editor on the map of the run.
    pub(crate) fn start_drawing(self) {
        untrack(|| {
            let drawn =
                self.scenario.with(Drawing::of).filter(|_| self.scenario.read().added.is_empty());
            let drawing = drawn.or_else(|| self.run(|run| Drawing::copy_of(&run.trace.world))?);
            let drawing = drawing.filter(|_| self.lesson().has(&DRAWING));
            if drawing.is_none() {
                self.alert.set(Some(Drawing::too_large()));
            } else if !self.can_go_on() {
                self.go_to(usize::MAX);
            }
            self.round.set(None);
            self.editor.set(drawing.map(Editor::new));
        });
    }

    /// Does something in the editor, and runs whatever comes of it.
    pub(crate) fn draw(self, stroke: impl FnOnce(&mut Editor)) {
        let Some(mut editor) = self.editor.get_untracked() else { return };
        let before = editor.drawing().clone();
        stroke(&mut editor);
        if *editor.drawing() != before {
            self.pose(|scenario| {
                editor.drawing().put_in(scenario);
                // Random ends would jump about as the floor changes.
                let ends = self.run(|run| (run.trace.world.start, run.trace.world.goal));
                (scenario.from, scenario.to) = ends.unwrap_or_default();
            });
        }
        self.editor.set(Some(editor));
    }

    /// Keeps up with a new run while the editor is open.
    pub(super) fn follow_drawing(self) {
        let scenario = self.scenario.get();
        if Drawing::of(&scenario).is_none() {
            return self.start_drawing();
        }
        let lesson = scenario.lesson.clone();
        let link = Link { scenario, task: Some(Task::Draw), ..Link::default() };
        self.keep(|notebook| _ = notebook.drawings.insert(lesson, link.to_string()));
    }
}
