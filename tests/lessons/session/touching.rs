//! A lesson's tool: taps, and the strokes of a brush.

use navtrace_engine::geometry::Point;
use navtrace_engine::trace::SettingValue;
use navtrace_lessons::session::{Command, Stroke};

use super::Page;

const FIELD: &str = "#/grid?scene=field&columns=8&rows=5&from=0.5,0.5&to=7.5,0.5&step=9999";
const LIFT: Stroke = Stroke::Lift { was_tap: false };

/// A stroke along the top row, through the cells in these columns.
fn stroke(page: &mut Page, columns: &[u8], end: Stroke) {
    let at = |x: u8| Point::new(f64::from(x) + 0.5, 0.5);
    page.send(Command::Stroke(Stroke::Press { at: at(columns[0]), reach: 0.1 }));
    columns[1..].iter().for_each(|&x| page.send(Command::Stroke(Stroke::Move(at(x)))));
    page.send(Command::Stroke(end));
}

fn top_row(page: &Page) -> String {
    page.run().trace.world.grid.as_ref().unwrap().rows().swap_remove(0)
}

#[test]
fn a_stroke_keeps_its_ink_and_is_one_step_of_undo() {
    let mut page = Page::at(FIELD);
    assert!(page.session.takes_strokes(true) && !page.session.takes_strokes(false));
    stroke(&mut page, &[1, 3], LIFT);
    stroke(&mut page, &[5], Stroke::Lift { was_tap: true });
    assert_eq!(top_row(&page), ".###.#..");

    stroke(&mut page, &[4, 6], Stroke::Abandon);
    stroke(&mut page, &[2, 3, 4], LIFT);
    assert_eq!(top_row(&page.reloaded()), ".#...#..");
    for expected in [".#...#..", ".###.#..", ".###....", "........"] {
        assert_eq!(top_row(&page), expected);
        page.send(Command::Undo);
    }
}

#[test]
fn mud_may_cover_an_end_but_a_wall_may_not() {
    let mut page = Page::at(FIELD);
    stroke(&mut page, &[0, 7], LIFT);
    assert_eq!(top_row(&page), ".######.");
    page.send(Command::Set("brush", SettingValue::Choice("mud".into())));
    stroke(&mut page, &[0, 2], LIFT);
    assert_eq!(top_row(&page), "333####.");
}

#[test]
fn a_tapped_point_can_be_taken_back_even_after_a_reload() {
    let mut page = Page::at("#/delaunay?step=9999");
    for x in [5.5, 6.5] {
        page.send(Command::Tap { side: 0, at: Point::new(x, 4.5), reach: 0.1, is_tool_on: true });
    }
    for mut page in [page.reloaded(), page] {
        page.send(Command::Undo);
        assert_eq!(page.session.setup().scenario.added, [Point::new(5.5, 4.5)]);
    }
}
