use navtrace_engine::geometry::{Point, signed_area};
use navtrace_engine::random::Random;
use navtrace_lessons::edit::{Drawing, Editor};
use navtrace_lessons::lesson::{Source, Workshop};
use navtrace_lessons::run::{Link, Recording};

use super::record_link;

const ROOM: &str = "room:0,0,40,0,40,20,0,20_10,5,16,5,16,9,10,9";

fn stroke(editor: &mut Editor, from: [f64; 2], to: [f64; 2]) {
    editor.press(from.into(), 1.0);
    if from != to {
        editor.drag(Point::from(from).lerp(to.into(), 0.3));
        editor.drag(to.into());
    }
    editor.release(from == to);
}

#[test]
fn a_crate_is_drawn_moved_turned_and_deleted() {
    let mut editor = Editor::new(Drawing::parse(ROOM).unwrap());
    let piece = |editor: &Editor, index: usize| {
        editor.drawing().to_string().split('_').nth(index + 1).map(str::to_owned)
    };
    stroke(&mut editor, [30.0, 15.0], [24.0, 11.0]);
    assert_eq!(piece(&editor, 1).unwrap(), "24,11,30,11,30,15,24,15");
    stroke(&mut editor, [13.0, 7.0], [14.0, 9.0]);
    assert_eq!(piece(&editor, 0).unwrap(), "11,7,17,7,17,11,11,11");
    // The knob is under the first side. A quarter turn about (14, 9) takes it to the right.
    stroke(&mut editor, [14.0, 5.4], [20.0, 9.0]);
    assert_eq!(piece(&editor, 0).unwrap(), "16,6,16,12,12,12,12,6");
    editor.delete();
    assert_eq!(
        (piece(&editor, 0).unwrap().as_str(), piece(&editor, 1)),
        ("24,11,30,11,30,15,24,15", None)
    );
}

#[test]
fn a_new_portal_takes_its_place_in_line_and_faces_the_goal() {
    for [from, to] in [[[10.0, 3.0], [10.0, -3.0]], [[10.0, -3.0], [10.0, 3.0]]] {
        let mut editor =
            Editor::new(Drawing::parse("portals:0,0,20,0_5,2,5,-2_15,2,15,-2").unwrap());
        stroke(&mut editor, from, to);
        assert_eq!(editor.drawing().to_string(), "portals:0,0,20,0_5,2,5,-2_10,3,10,-3_15,2,15,-2");
    }
}

#[test]
fn any_edits_can_be_run_saved_linked_and_undone() {
    for (lesson, seed) in
        ["navmesh", "delaunay", "funnel", "optimal"].into_iter().cycle().zip(0..24)
    {
        let recording = record_link(&format!("{lesson}?seed={seed}"));
        let original = Drawing::copy_of(&recording.trace.world).unwrap();
        let (mut editor, mut random) = (Editor::new(original.clone()), Random::new(seed, 0));
        let bounds = recording.trace.world.bounds();
        for _ in 0..25 {
            let mut anywhere = || {
                [
                    random.between(bounds.min.x, bounds.max.x),
                    random.between(bounds.min.y, bounds.max.y),
                ]
            };
            let (from, far) = (anywhere(), anywhere());
            let near = Point::from(from).lerp(far.into(), 0.2);
            match random.below(8) {
                0 => stroke(&mut editor, from, from),
                1 => editor.turn(),
                2 => editor.delete(),
                3 => editor.add(),
                4 => editor.undo(),
                5 => editor.select_next(),
                _ => stroke(&mut editor, from, [near.x, near.y]),
            }
        }
        let drawing = editor.drawing().clone();
        assert_ne!(drawing, original);
        let saved =
            Source::read("room.json", drawing.file(&recording.trace.scenario).as_bytes(), &|_| {
                None
            })
            .unwrap();
        assert_eq!(saved.map, drawing.map());

        let mut link = Link { scenario: recording.trace.scenario, ..Link::default() };
        drawing.put_in(&mut link.scenario);
        let rerun = record_link(&link.to_string());
        assert_eq!(Drawing::of(&rerun.trace.scenario).unwrap(), drawing);
        let from_file = Recording::of(
            &Link::parse(&format!("{lesson}?seed={seed}")).0.scenario,
            Workshop::heavy(Some(&saved), &|_, _| {}),
        );
        assert_eq!(rerun.trace.world.bounds(), from_file.unwrap().trace.world.bounds());

        let undone = std::iter::from_fn(|| editor.can_undo().then(|| editor.undo())).count();
        assert_eq!(editor.drawing(), &original);
        (0..undone).for_each(|_| editor.redo());
        assert_eq!(editor.drawing(), &drawing);
    }
}

#[test]
fn a_drawn_room_is_the_floor_that_is_meshed() {
    let world = record_link(&format!("optimal?drawing={ROOM}")).trace.world;
    assert_eq!(world.floor.iter().map(|ring| signed_area(ring)).sum::<f64>(), 800.0 - 24.0);
}

#[test]
fn a_damaged_or_oversized_link_is_named() {
    let many = format!("points:{}", vec!["1,2"; 1001].join("_"));
    let huge = "9".repeat(70_000);
    for (drawing, named) in [
        (&ROOM[..ROOM.len() - 2], "damaged at `10,5,16,5,16,9,10`"),
        ("room:0,0,1,NaN,1,1", "damaged"),
        ("portals:", "damaged"),
        ("cube:1,2", "`cube`"),
        (&many, "at most 1,000 corners"),
        (&huge, "too long"),
    ] {
        let (link, complaints) = Link::parse(&format!("#/delaunay?drawing={drawing}"));
        assert!(complaints[0].to_string().contains(named), "{complaints:?}");
        assert!(link.scenario.settings.is_empty() && link.scenario.lesson == "delaunay");
    }
}
