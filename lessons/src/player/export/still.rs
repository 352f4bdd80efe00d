//! One step as a picture that stands alone: the stage, its figures, and its sentence.

use navtrace_engine::geometry::{Bounds, Point};

use super::Shot;
use super::lettering::Font;
use crate::lesson::{Question, View, letter};
use crate::run::{Marks, Run};
use crate::scene::{Camera, Colour, Figure, Segment, Shape, Style, ink};

const STAGE: Point = Point::new(1280.0, 720.0);
pub(super) const SIZE: Point = Point::new(STAGE.x, STAGE.y + 120.0);
const POSTER: Point = Point::new(480.0, 340.0);
const TYPE_SIZE: f64 = 25.0;
const MOST_LINES: usize = 3;

pub(super) struct Still {
    pub(super) size: Point,
    /// The size of each stage. They stand side by side, from the top left.
    pub(super) stage: Point,
    pub(super) stages: Vec<Vec<Shape>>,
    /// What is drawn over them and under them.
    pub(super) captions: Vec<Shape>,
    pub(super) sentence: String,
}

impl Still {
    pub(super) fn wordless(run: &Run, view: &View) -> Self {
        let Bounds { min, max } = run.bounds();
        let whole = run.whole(POSTER);
        // No chips stand over it, so the map can fill it.
        let scale = 0.94 * (POSTER.x / (max.x - min.x)).min(POSTER.y / (max.y - min.y));
        let picture =
            run.picture(view, Camera { scale, ..whole }, Style::default(), Marks::default());
        let stages = vec![picture.without_words().shapes];
        let sentence = run.lesson.title.en.to_owned();
        Self { size: POSTER, stage: POSTER, stages, captions: Vec::new(), sentence }
    }
}

pub(super) struct Studio<'a> {
    pub(super) runs: &'a mut [Run],
    shot: &'a Shot,
    font: &'a Font<'a>,
    question: Option<Question>,
    /// Whether the camera may go to a small step. In a film that would only make it jump.
    pub(super) is_following: bool,
}

impl<'a> Studio<'a> {
    pub(super) fn new(runs: &'a mut [Run], shot: &'a Shot, font: &'a Font) -> Self {
        let asked_at = shot.question.as_ref().and_then(|answer| answer.step);
        let question = asked_at.and_then(|step| runs[0].question_from(step, &shot.scenario));
        Self { runs, shot, font, question, is_following: true }
    }

    pub(super) fn still(&mut self, step: usize) -> Still {
        self.seek(step);
        let stage = Point::new(STAGE.x / self.runs.len() as f64, STAGE.y);
        let asked = self.question.as_ref().zip(self.shot.question.as_ref());
        let asked =
            asked.filter(|(it, answer)| step == if answer.is_shown { it.reveal } else { it.step });

        let mut captions = vec![self.strip(0.0, 44.0, 0.8), self.strip(STAGE.y, SIZE.y, 1.0)];
        let mut stages = Vec::new();
        for (side, run) in self.runs.iter().enumerate() {
            let question = asked.filter(|_| side == 0).map(|(it, answer)| (it, &answer.picked[..]));
            let view = run.still(&self.shot.scenario, self.shot.lang);
            let camera = self.camera(&view, run.whole(stage), question.map(|(it, _)| it));
            let marks = Marks { question, ..Marks::default() };
            stages.push(run.picture(&view, camera, self.shot.style, marks).shapes);

            let band = || run.bands.at(view.step).title.get(view.lang).to_owned();
            let title =
                self.shot.beside.as_ref().map_or_else(band, |(titles, _)| titles[side].clone());
            let headline = [vec![title], view.headline()].concat().join("  ·  ");
            let size = if self.runs.len() > 1 { 15.0 } else { 20.0 };
            let fitting = self.font.wrap(&headline, size, stage.x - 16.0).into_iter().next();
            let middle = Point::new((side as f64 + 0.5) * stage.x, 22.0);
            captions.extend(fitting.map(|line| self.text(middle, line, size, ink::PATH)));
        }

        let (run, lang) = (&self.runs[0], self.shot.lang);
        let sentence = match asked {
            Some((question, answer)) => {
                let (verdict, words) = question.words(&answer.picked, answer.is_shown, lang);
                let named = question.choices.iter().map(|it| it.name.get(lang)).enumerate();
                let named = named.filter(|(_, name)| !name.is_empty());
                let choices = named.map(|(index, name)| format!(" ({}) {name}", letter(index)));
                [verdict.to_owned(), words].into_iter().chain(choices).collect()
            }
            None => run.sentence(&run.still(&self.shot.scenario, lang)),
        };
        let lines = self.font.wrap(&sentence, TYPE_SIZE, SIZE.x - 80.0);
        let first = STAGE.y.midpoint(SIZE.y) - 17.0 * (lines.len().min(MOST_LINES) as f64 - 1.0);
        let rows = (0..MOST_LINES).map(|row| Point::new(SIZE.x / 2.0, first + 34.0 * row as f64));
        captions
            .extend(rows.zip(lines).map(|(at, line)| self.text(at, line, TYPE_SIZE, ink::CHALK)));
        Still { size: SIZE, stage, stages, captions, sentence }
    }

    fn seek(&mut self, step: usize) {
        let [run, others @ ..] = self.runs else { return };
        run.seek(step);
        let given = self.shot.beside.as_ref().filter(|_| step == self.shot.steps[1]);
        for other in others {
            other.seek(given.map_or_else(|| run.counterpart(step, other), |&(_, step)| step));
        }
    }

    fn camera(&self, view: &View, whole: Camera, question: Option<&Question>) -> Camera {
        match (self.shot.window, question) {
            (Some(corners), _) => Camera::fit(Bounds::around(corners), whole.size, whole.y_down),
            _ if !self.is_following => whole,
            (None, Some(question)) => question.camera(whole),
            (None, None) => view.camera(whole, whole),
        }
    }

    fn text(&self, centre: Point, text: String, size: f64, colour: Colour) -> Shape {
        Shape::Text { centre, text, size, colour: self.shot.style.colour(colour) }
    }

    /// A ground for words, across the whole picture.
    fn strip(&self, top: f64, bottom: f64, opacity: f64) -> Shape {
        let [first, rest @ ..] =
            Bounds { min: Point::new(0.0, top), max: Point::new(SIZE.x, bottom) }.corners();
        let outline = [Segment::Move(first)]
            .into_iter()
            .chain(rest.map(Segment::Line))
            .chain([Segment::Close]);
        let fill = Some(self.shot.style.colour(ink::NIGHT[1].fade(opacity)));
        Shape::Figure(Figure { outline: outline.collect(), fill, stroke: None })
    }
}
