//! What is particular to the lesson `grid`.

use navtrace_engine::geometry::{Point, path_length};
use navtrace_engine::grid::GridEnd;
use navtrace_engine::route::PathEnd;
use navtrace_lessons::run::{Link, Marks, Run};
use navtrace_lessons::scene::{Shape, Style};
use navtrace_lessons::text::Lang;

use super::session::Page;
use super::{record_link, show};

const FIELD: &str = "grid?scene=field&columns=7&rows=5&from=0.5,2.5&to=6.5,2.5";

fn last_words(link: &str) -> String {
    let mut run = Run::new(record_link(link));
    show(&mut run, usize::MAX, Lang::En).0
}

#[test]
fn a_path_is_called_the_cheapest_only_if_it_is() {
    // Through the mud it is 1 + 5 + 9 + 5 + 1 + 1, and round it 4 + 2√2.
    let swamp = format!("{FIELD}&painted=2,2,2,9");
    for search in ["astar", "dijkstra", "flow"] {
        let words = last_words(&format!("{swamp}&algorithm={search}"));
        assert!(words.starts_with("The path costs 6.83. No path from cell to cell"), "{words}");
    }
    let waded = last_words(&format!("{swamp}&algorithm=jps"));
    assert!(
        waded.contains("costs 22, and is not the cheapest") && waded.contains("6.83"),
        "{waded}"
    );

    let slit = format!("{FIELD}&painted=3,0,1,0_3,1,1,0_3,2,1,0_4,3,1,0_4,4,1,0");
    assert!(last_words(&slit).starts_with("There is no path"));
    assert!(last_words(&format!("{slit}&fault=cut-corners")).contains("cuts the corner"));
    assert!(last_words(&format!("{FIELD}&painted=6,2,1,0")).starts_with("The pin is in a wall"));
}

#[test]
fn damaged_or_endless_paint_is_refused() {
    for (paint, cause) in
        [("1,2,3", "`1,2,3`"), ("1,1,1,0_0,0,1,10", "`0,0,1,10`"), ("0,0,60000,0", "10,000")]
    {
        let (_, complaints) = Link::parse(&format!("grid?painted={paint}"));
        assert!(complaints[0].to_string().contains(cause), "{complaints:?}");
    }
}

#[test]
fn a_cell_shows_as_much_of_its_costs_as_there_is_room_for() {
    let numbers = |columns: u32| {
        let link = format!("grid?scene=field&columns={columns}&rows=5&from=0.5,0.5&to=3.5,0.5");
        let mut run = Run::new(record_link(&link));
        run.seek(1);
        let camera = run.whole(Point::new(390.0, 440.0));
        let scene = run.foreground(&run.plain_view(), camera, Style::default(), Marks::default());
        Vec::from_iter(scene.shapes.into_iter().filter_map(|shape| match shape {
            Shape::Text { text, .. } => Some(text),
            _ => None,
        }))
    };
    assert_eq!(numbers(5), ["0", "3", "3"]);
    assert_eq!(numbers(10), ["3"]);
    assert_eq!(numbers(40), [""; 0]);
}

#[test]
fn a_navmesh_beside_it_solves_the_same_problem_by_a_path_no_longer() {
    for seed in 1..=8 {
        let page =
            Page::at(&format!("#/grid?seed={seed}&painted=9,6,2,0&vs=lesson:optimal&at=end"));
        let [cells, mesh] = page.session.runs() else { panic!("seed {seed} has no rival") };
        assert_eq!(cells.trace.world.ends(), mesh.trace.world.ends());
        let Some(GridEnd::End { length, .. }) = cells.trace.events.of().last() else { panic!() };
        let Some(PathEnd::End { path, .. }) = mesh.trace.events.of().last() else { panic!() };
        assert!(
            path_length(&path) <= length + 1e-9 && path.is_empty() == (length == 0.0),
            "{seed}"
        );
    }
}
