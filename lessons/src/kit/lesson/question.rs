//! A decision of a trace, put to the learner before it is played.

use navtrace_engine::geometry::{
    Bounds, Circle, Point, nearest_on_segment, ring_edges, ring_holds,
};
use navtrace_engine::trace::Scenario;

use crate::scene::{Camera, Sketch, ink};
use crate::text::{Lang, Message};

/// What a lesson declares if its stages have questions.
pub struct Quiz {
    /// Makes a scenario one with something to ask about.
    pub prepare: fn(&mut Scenario),
}

impl Quiz {
    /// For a lesson whose every scenario has something to ask about.
    pub(crate) const AS_IT_IS: Option<Self> = Some(Self { prepare: |_| {} });
}

#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    /// The step at which it is asked.
    pub step: usize,
    /// The step that shows the answer.
    pub reveal: usize,
    pub prompt: Message,
    /// The point of the stage that it is about.
    pub spot: Option<Point>,
    /// Other points that must be in view.
    pub context: Vec<Point>,
    pub choices: Vec<Choice>,
    /// Whether every right choice must be picked, and not just one.
    pub is_multiple: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    /// What stands after its letter. It may be empty if it has an outline.
    pub name: Message,
    /// One point for a spot, two for a line, more for an area. Without any, it is a plain button.
    pub outline: Vec<Point>,
    pub worth: Worth,
    /// Why it is right or wrong.
    pub why: Message,
    /// A circle that shows why.
    pub evidence: Option<Circle>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Worth {
    Right,
    /// The algorithm went the other way, but need not have.
    Tied,
    Wrong,
}

/// The letter of a choice, by which it is known without its colour or its place.
pub fn letter(choice: usize) -> char {
    char::from(b'A' + choice as u8)
}

impl Choice {
    pub(crate) fn new(name: Message, outline: Vec<Point>, worth: Worth, why: Message) -> Self {
        Self { name, outline, worth, why, evidence: None }
    }

    fn middle(&self) -> Point {
        self.outline.iter().fold(Point::ZERO, |sum, &point| sum + point) / self.outline.len() as f64
    }

    fn distance(&self, at: Point) -> f64 {
        if self.outline.len() > 2 && ring_holds(&self.outline, at) {
            return 0.0;
        }
        let gaps = ring_edges(&self.outline).map(|side| nearest_on_segment(side, at).distance(at));
        // Just outside a shared side, a tap is as near to the area as to the line, and means the line.
        let bias = if self.outline.len() == 2 { 0.99 } else { 1.0 };
        bias * gaps.fold(self.middle().distance(at), f64::min)
    }
}

impl Question {
    /// Whether its choices are things on the stage.
    pub fn is_spatial(&self) -> bool {
        self.choices.iter().all(|choice| !choice.outline.is_empty())
    }

    /// Where a choice is on the stage, if it is.
    pub fn place_of(&self, choice: usize) -> Option<Point> {
        self.choices.get(choice).filter(|_| self.is_spatial()).map(Choice::middle)
    }

    /// The choices that were wrongly picked, and then those that were wrongly left.
    pub fn mistakes(&self, picked: &[usize]) -> Vec<usize> {
        let those = |worth, is_picked| {
            (0..self.choices.len()).filter(move |choice| {
                self.choices[*choice].worth == worth && picked.contains(choice) == is_picked
            })
        };
        let mut mistakes: Vec<_> = those(Worth::Wrong, true).collect();
        if self.is_multiple || picked.is_empty() || !mistakes.is_empty() {
            mistakes.extend(those(Worth::Right, false));
        }
        mistakes
    }

    /// The choices whose reasons to give: the mistakes, or else what was picked. The sentence has
    /// room for two, and the marks on the stage show the rest.
    fn telling(&self, picked: &[usize]) -> Vec<usize> {
        let mistakes = self.mistakes(picked);
        (if mistakes.is_empty() { picked } else { &mistakes }).iter().copied().take(2).collect()
    }

    /// Why an answer is right or wrong, a line for each choice that bears on it.
    pub fn explain(&self, picked: &[usize], lang: Lang) -> Vec<String> {
        let reason = |choice| format!("{}: {}", letter(choice), self.choices[choice].why.get(lang));
        self.telling(picked).into_iter().map(reason).collect()
    }

    /// The question, or else the verdict on an answer and the reasons for it.
    pub fn words(&self, picked: &[usize], is_answered: bool, lang: Lang) -> (&'static str, String) {
        let verdict = match (is_answered, self.mistakes(picked).is_empty()) {
            (false, _) => return ("", self.prompt.get(lang).to_owned()),
            _ if picked.is_empty() => lang.pick("The answer. ", "답은 이렇습니다. "),
            (true, true) => lang.pick("✓ Right. ", "✓ 맞았습니다. "),
            (true, false) => lang.pick("× Not quite. ", "× 틀렸습니다. "),
        };
        (verdict, self.explain(picked, lang).join(" "))
    }

    /// The choices of one worth.
    pub fn those(&self, worth: Worth) -> Vec<usize> {
        (0..self.choices.len()).filter(|&it| self.choices[it].worth == worth).collect()
    }

    /// Every answer that is right, as a marker needs it.
    pub fn key(&self, lang: Lang) -> String {
        let letters = |worth| self.those(worth).into_iter().map(|it| letter(it).to_string());
        let [right, tied] =
            [Worth::Right, Worth::Tied].map(|it| Vec::from_iter(letters(it)).join(", "));
        match (tied.is_empty(), self.is_multiple) {
            (true, _) => right,
            (false, true) => say!(
                lang,
                "{right}, with or without {tied}",
                "{right} ({tied}[은/는] 골라도 됩니다)"
            ),
            (false, false) => say!(lang, "{right}, or {tied}", "{right} 또는 {tied}"),
        }
    }

    /// Where to look so that every choice is large enough to tap. `whole` shows everything.
    pub fn camera(&self, whole: Camera) -> Camera {
        let outlines = self.choices.iter().flat_map(|choice| &choice.outline);
        let focus =
            Bounds::around(outlines.copied().chain(self.spot).chain(self.context.iter().copied()));
        // Plain choices need no room for a finger, and their question needs its surroundings.
        let margin = if self.is_spatial() { 0.15 } else { 0.6 };
        let close = Camera::fit(focus.grown(margin * focus.extent()), whole.size, whole.y_down);
        if focus.extent() > 0.0 && close.scale > 1.4 * whole.scale { close } else { whole }
    }

    /// The choice at a point of the stage, or within `reach` of it.
    pub fn pick(&self, at: Point, reach: f64) -> Option<usize> {
        let distances = self.choices.iter().map(|choice| choice.distance(at)).enumerate();
        let within = distances.filter(|&(_, distance)| distance <= reach && self.is_spatial());
        within.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(choice, _)| choice)
    }

    pub(crate) fn draw(&self, picked: &[usize], is_answered: bool, sketch: &mut Sketch) {
        let mistakes = self.mistakes(picked);
        if is_answered {
            let shown = self.telling(picked).into_iter();
            for Circle { centre, radius } in shown.filter_map(|it| self.choices[it].evidence) {
                sketch.circle(centre, radius).dashed(ink::CHALK, 1.6);
            }
        }
        for (index, choice) in self.choices.iter().enumerate().filter(|_| self.is_spatial()) {
            let (colour, sign, wash) = match (is_answered, choice.worth, picked.contains(&index)) {
                (false, _, true) => (ink::FOCUS, " ●", 0.45),
                (false, ..) => (ink::CHALK, "", 0.08),
                (true, Worth::Right | Worth::Tied, _) => (ink::GOOD, " ✓", 0.3),
                (true, ..) if mistakes.contains(&index) => (ink::BAD, " ×", 0.3),
                (true, ..) => (ink::MUTED, "", 0.0),
            };
            let width = if choice.outline.len() == 2 { 4.0 } else { 2.0 };
            sketch.outline(&choice.outline, 15.0).tint(colour, wash, width);
            sketch
                .label(choice.middle(), format!("{}{sign}", letter(index)), colour)
                .centred()
                .major();
        }
        if let Some(spot) = self.spot {
            sketch.dots([spot], 13.0).dashed(ink::FOCUS, 1.8);
            sketch.dot(spot, 4.6).fill(ink::FOCUS).stroke(ink::SHADOW, 1.5);
        }
    }
}
