//! A lesson's tool: taps, and the strokes of a brush.

use navtrace_engine::geometry::Point;
use navtrace_lessons::lesson::{Gesture, Guide, Lesson, Tool};
use navtrace_lessons::session::{Command, Stroke};
use navtrace_lessons::text::Text;
use navtrace_lessons::{delaunay, install};

use super::Page;

const ERASER: u32 = 1;

/// `delaunay`, with a brush that adds points, or removes them if it starts on one.
static PAINTED: Lesson = Lesson {
    tap: Some(Tool::Brush {
        title: Text::new("Paint", "칠하기"),
        dip: |at, _, scenario| scenario.added.contains(&at).into(),
    }),
    gesture: |gesture, _, scenario| {
        let Gesture::Paint { from, to, ink } = gesture else { return };
        scenario.added.retain(|point| ![from, to].contains(point));
        scenario
            .added
            .extend([from, to].into_iter().skip((from == to).into()).filter(|_| ink != ERASER));
    },
    guide: Guide { ..delaunay::LESSON.guide },
    quiz: None,
    ..delaunay::LESSON
};

fn stroke(page: &mut Page, xs: &[f64], end: Stroke) {
    let at = |x: f64| Point::new(x, 0.3 * x * x);
    page.send(Command::Stroke(Stroke::Press { at: at(xs[0]), reach: 0.1 }));
    xs[1..].iter().for_each(|&x| page.send(Command::Stroke(Stroke::Move(at(x)))));
    page.send(Command::Stroke(end));
}

fn painted(page: &Page) -> Vec<f64> {
    page.run().trace.scenario.added.iter().map(|point| point.x).collect()
}

#[test]
fn a_stroke_keeps_its_ink_and_is_one_step_of_undo() {
    install(&PAINTED);
    let mut page = Page::at("#/delaunay?step=9999");
    assert!(page.session.takes_strokes(true) && !page.session.takes_strokes(false));
    let lift = Stroke::Lift { was_tap: false };
    stroke(&mut page, &[1.0, 2.0, 3.0], lift);
    stroke(&mut page, &[5.0], Stroke::Lift { was_tap: true });
    assert_eq!(painted(&page), [1.0, 2.0, 3.0, 5.0]);

    stroke(&mut page, &[6.0, 7.0], Stroke::Abandon);
    stroke(&mut page, &[2.0, 3.0, 4.0], lift);
    for expected in [&[1.0, 5.0][..], &[1.0, 2.0, 3.0, 5.0], &[1.0, 2.0, 3.0], &[]] {
        assert_eq!(painted(&page), expected);
        page.send(Command::Undo);
    }
}

#[test]
fn a_tapped_point_can_be_taken_back_even_after_a_reload() {
    let mut page = Page::at("#/delaunay?step=9999");
    for x in [5.5, 6.5] {
        page.send(Command::Tap { side: 0, at: Point::new(x, 4.5), reach: 0.1, is_tool_on: true });
    }
    for mut page in [page.reloaded(), page] {
        page.send(Command::Undo);
        assert_eq!(painted(&page), [5.5]);
    }
}
