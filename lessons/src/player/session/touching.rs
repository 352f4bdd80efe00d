//! What a finger on the stage means: an answer, an edit, an input, or the question why.

use navtrace_engine::geometry::{Bounds, Place, Point};
use navtrace_engine::trace::Scenario;

use super::{Arrival, Session};
use crate::lesson::{Gesture, Input, Tool};

/// What one finger does in the editor, or with a lesson's brush.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stroke {
    /// It comes down. Whatever is within `reach` can be gripped.
    Press {
        at: Point,
        reach: f64,
    },
    Move(Point),
    Lift {
        was_tap: bool,
    },
    /// A second finger has come down, so the first meant to move the camera.
    Abandon,
}

/// A stroke of the lesson's brush that is under way.
pub(super) struct Painting {
    at: Point,
    ink: u32,
    /// The scenario as it began, once it has changed anything.
    before: Option<Scenario>,
}

impl Session {
    /// The lesson's tool, unless a question or the editor has the stage.
    fn tool(&self) -> Option<Tool> {
        self.lesson().tap.filter(|_| self.round.is_none() && self.editor.is_none())
    }

    /// Whether one finger makes a [`Stroke`], and does not pan.
    pub fn takes_strokes(&self, is_tool_on: bool) -> bool {
        self.editor.is_some() || (is_tool_on && matches!(self.tool(), Some(Tool::Brush { .. })))
    }

    pub(super) fn tap(&mut self, side: usize, at: Point, reach: f64, is_tool_on: bool) {
        if self.is_asking() {
            let choice = self.round.as_ref().and_then(|it| it.question.as_ref()?.pick(at, reach));
            return choice.into_iter().for_each(|choice| self.pick(choice));
        }
        let tool = self.tool().filter(|_| is_tool_on);
        let poked =
            matches!(tool, Some(Tool::Poke(_))).then(|| self.middle_of_thing(side, at, reach));
        let at = poked.flatten().unwrap_or(at);
        if !matches!(tool, Some(Tool::Tap(_) | Tool::Poke(_))) {
            let picked = self.view(side).and_then(|(_, view)| view.pick(at, reach));
            if picked.is_some() {
                self.set_live(false);
            }
            self.select(picked);
        } else if self.ticks().is_some() {
            self.input_at(side, at, Input::Tap);
        } else if let Some(scenario) = self.after(Gesture::Tap(at)) {
            self.offer_undo();
            self.change_to(scenario, Arrival::Answer);
        }
    }

    fn middle_of_thing(&self, side: usize, at: Point, reach: f64) -> Option<Point> {
        let (_, view) = self.view(side)?;
        Some(Bounds::around(view.outline(view.pick(at, reach)?)).centre())
    }

    pub(super) fn drag(&mut self, side: usize, handle: &'static str, at: Point) {
        self.playhead.is_held = true;
        if self.ticks().is_some() {
            self.input_at(side, at, Input::Drag);
        } else if let Some(scenario) = self.after(Gesture::Drag(handle, at)) {
            self.change_to(scenario, Arrival::Answer);
        }
    }

    pub(super) fn drop_handle(&mut self) {
        if std::mem::take(&mut self.playhead.is_held) {
            self.input(Input::Release);
        }
    }

    /// The scenario that a gesture makes, if it changes anything.
    fn after(&self, gesture: Gesture) -> Option<Scenario> {
        let run = self.run()?;
        let scenario = self.changed(|it| (run.lesson.gesture)(gesture, &run.trace, it));
        (scenario != self.setup.scenario).then_some(scenario)
    }

    fn input_at(&mut self, side: usize, at: Point, input: fn(Place) -> Input) {
        let place = self.view(side).map(|(_, view)| view.place_at(at));
        match place.filter(|_| self.can_go_on()) {
            Some(place) => self.input(input(place)),
            None => self.alert(message!(
                "This run only plays. It came from a file, or hides a fault.",
                "이 실행은 재생만 됩니다. 파일에서 열었거나 버그가 숨어 있기 때문입니다.",
            )),
        }
    }

    pub(super) fn stroke(&mut self, stroke: Stroke) {
        self.playhead.is_held = matches!(stroke, Stroke::Press { .. } | Stroke::Move(_));
        self.draw(|editor| match stroke {
            Stroke::Press { at, reach } => editor.press(at, reach),
            Stroke::Move(to) => editor.drag(to),
            Stroke::Lift { was_tap } => editor.release(was_tap),
            Stroke::Abandon => editor.abandon(),
        });
        self.painting = match (stroke, self.painting.take()) {
            (Stroke::Press { at, .. }, _) => self.dip(at),
            (Stroke::Move(to), Some(painting)) => Some(self.paint(painting, to)),
            (Stroke::Lift { was_tap: true }, Some(painting @ Painting { at, .. })) => {
                self.paint(painting, at);
                None
            }
            (Stroke::Abandon, Some(Painting { before: Some(before), .. })) => {
                self.change_to(before, Arrival::Answer);
                self.trail.undo.pop();
                None
            }
            _ => None,
        };
    }

    fn dip(&self, at: Point) -> Option<Painting> {
        let Tool::Brush { dip, .. } = self.tool()? else { return None };
        Some(Painting { at, ink: dip(at, &self.run()?.trace, &self.setup.scenario), before: None })
    }

    fn paint(&mut self, Painting { at: from, ink, mut before }: Painting, to: Point) -> Painting {
        if let Some(scenario) = self.after(Gesture::Paint { from, to, ink }) {
            if before.is_none() {
                self.offer_undo();
                before = Some(self.setup.scenario.clone());
            }
            self.change_to(scenario, Arrival::Answer);
        }
        Painting { at: to, ink, before }
    }
}
