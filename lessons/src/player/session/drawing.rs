//! The editor: each change to the drawing is a new run.

use super::{Arrival, Session};
use crate::edit::{DRAWING, Drawing, Editor};
use crate::run::{Link, Task};
use crate::teach::Entry;

impl Session {
    /// The drawing in the editor or in the scenario, as a file's name and text.
    pub fn drawing_file(&self) -> Option<(String, String)> {
        let open = self.editor.as_ref().map(|editor| editor.drawing().clone());
        let drawing = open.or_else(|| Drawing::of(&self.setup.scenario))?;
        let world = &self.run()?.trace.world;
        let scenario =
            self.changed(|it| (it.from, it.to) = (it.from.or(world.start), it.to.or(world.goal)));
        Some((format!("{}.json", drawing.medium.word()), drawing.file(&scenario)))
    }

    /// Opens the editor on the map of the run.
    pub(super) fn start_drawing(&mut self, shows_answer: bool) {
        let drawn =
            Drawing::of(&self.setup.scenario).filter(|_| self.setup.scenario.added.is_empty());
        let drawing = drawn.or_else(|| Drawing::copy_of(&self.run()?.trace.world));
        let drawing = drawing.filter(|_| self.lesson().has(&DRAWING));
        if drawing.is_none() {
            self.alert(Drawing::too_large());
        } else if shows_answer && !self.can_go_on() {
            self.go_to(usize::MAX);
        }
        (self.round, self.editor) = (None, drawing.map(Editor::new));
    }

    /// Does something in the editor, and runs whatever comes of it.
    pub(super) fn draw(&mut self, stroke: impl FnOnce(&mut Editor)) {
        let (Some(editor), Some(run)) = (&mut self.editor, self.runs.first()) else { return };
        let before = editor.drawing().clone();
        stroke(editor);
        if *editor.drawing() == before {
            return;
        }
        let mut scenario = self.setup.scenario.clone();
        editor.drawing().put_in(&mut scenario);
        // Random ends would jump about as the floor changes.
        (scenario.from, scenario.to) = (run.trace.world.start, run.trace.world.goal);
        if self.setup.scenario.map.is_some() {
            self.leave_with_undo();
        }
        self.change_to(scenario, Arrival::Answer);
    }

    /// Keeps the editor on the map of a new run.
    pub(super) fn follow_drawing(&mut self) {
        let drawn = Drawing::of(&self.setup.scenario);
        if self.editor.as_ref().is_some_and(|it| Some(it.drawing()) != drawn.as_ref()) {
            self.start_drawing(true);
        }
    }

    /// Notes what the user has drawn, for its lesson and for a stop that asked for it.
    pub(super) fn keep_drawing(&mut self) {
        let scenario = self.setup.scenario.clone();
        if !self.trail.is_touched || !scenario.settings.contains_key(DRAWING.name) {
            return;
        }
        let lesson = self.lesson().name;
        let link = Link { task: Some(Task::Draw), ..Link::of(scenario) }.to_string();
        let asking = self.tour.as_ref().map(|touring| touring.here()).filter(|stop| {
            let scene = stop.scene();
            scene.task == Some(Task::Draw) && scene.scenario.lesson == lesson
        });
        if let Some(stop) = asking.map(|stop| stop.link.clone()) {
            self.keep(Entry::Work { stop, link: Some(link.clone()) });
        }
        if self.editor.is_some() {
            self.keep(Entry::Drawing { lesson, link });
        }
    }
}
