//! One step as a picture that stands alone: the stage, its figures, and its sentence.

use navtrace_engine::geometry::{Bounds, Point};

use super::Shot;
use super::lettering::Font;
use crate::run::{Marks, Run};
use crate::scene::{Camera, Figure, Segment, Shape, ink};

const STAGE: Point = Point::new(1280.0, 720.0);
pub(super) const SIZE: Point = Point::new(STAGE.x, STAGE.y + 120.0);
const TYPE_SIZE: f64 = 25.0;
const MOST_LINES: usize = 3;
/// The size, in pixels, under which the camera goes to a step.
const LEAST_STEP: f64 = 90.0;

pub(super) struct Still {
    pub(super) stage: Vec<Shape>,
    /// What is drawn over the stage and under it.
    pub(super) captions: Vec<Shape>,
    pub(super) sentence: String,
}

impl Still {
    pub(super) const STAGE: Point = STAGE;
}

pub(super) struct Studio<'a> {
    pub(super) run: &'a mut Run,
    shot: &'a Shot,
    font: &'a Font<'a>,
    /// Whether the camera may go to a small step. In a film that would only make it jump.
    pub(super) is_following: bool,
}

impl<'a> Studio<'a> {
    pub(super) fn new(run: &'a mut Run, shot: &'a Shot, font: &'a Font) -> Self {
        Self { run, shot, font, is_following: true }
    }

    pub(super) fn still(&mut self, step: usize) -> Still {
        self.run.seek(step);
        let (run, Shot { scenario, lang, style, window, .. }) = (&*self.run, self.shot);
        let (view, whole) = (run.still(scenario, *lang), run.whole(STAGE));
        let camera = match window {
            Some(corners) => Camera::fit(Bounds::around(*corners), STAGE, whole.y_down),
            None => whole.following(whole, view.focus().filter(|_| self.is_following), LEAST_STEP),
        };

        let sentence = run.sentence(&view);
        let mut headline = vec![run.bands.at(view.step).title.get(*lang).to_owned()];
        headline.extend(view.headline());
        let text = |y: f64, text: String, size: f64, colour| Shape::Text {
            centre: Point::new(SIZE.x / 2.0, y),
            text,
            size,
            colour: style.colour(colour),
        };
        let strip = |top: f64, bottom: f64, opacity: f64| {
            let [first, rest @ ..] =
                Bounds { min: Point::new(0.0, top), max: Point::new(SIZE.x, bottom) }.corners();
            let outline = [Segment::Move(first)]
                .into_iter()
                .chain(rest.map(Segment::Line))
                .chain([Segment::Close]);
            let fill = Some(style.colour(ink::NIGHT[1].fade(opacity)));
            Shape::Figure(Figure { outline: outline.collect(), fill, stroke: None })
        };
        let mut captions = vec![
            strip(0.0, 44.0, 0.8),
            text(22.0, headline.join("  ·  "), 20.0, ink::PATH),
            strip(STAGE.y, SIZE.y, 1.0),
        ];
        let lines = self.font.wrap(&sentence, TYPE_SIZE, SIZE.x - 80.0);
        let first = STAGE.y.midpoint(SIZE.y) - 17.0 * (lines.len().min(MOST_LINES) as f64 - 1.0);
        let rows = (0..MOST_LINES).map(|row| first + 34.0 * row as f64);
        captions.extend(rows.zip(lines).map(|(y, line)| text(y, line, TYPE_SIZE, ink::CHALK)));
        Still {
            stage: run.picture(&view, camera, *style, Marks::default()).shapes,
            captions,
            sentence,
        }
    }
}
