//! What a frame repaints, and where labels go.

use navtrace_engine::geometry::{Bounds, Point};
use navtrace_engine::trace::Scenario;
use navtrace_lessons::LESSONS;
use navtrace_lessons::run::{Link, Look, Marks, Run};
use navtrace_lessons::scene::{Figure, Scene, Segment, Shape, Style, Tiles};
use navtrace_lessons::session::Command;
use navtrace_lessons::text::Lang;
use tiny_skia::{FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Stroke, Transform};

use super::session::Page;
use super::{record, record_link};

const STAGE: Point = Point::new(390.0, 430.0);

/// The figures of a scene, by a painter that knows nothing of tiles.
fn pixels(scene: &Scene) -> Pixmap {
    let mut pixels = Pixmap::new(STAGE.x as u32, STAGE.y as u32).unwrap();
    for shape in &scene.shapes {
        let Shape::Figure(Figure { outline, fill, stroke }) = shape else { continue };
        let mut path = PathBuilder::new();
        for &segment in outline {
            match segment {
                Segment::Move(to) => path.move_to(to.x as f32, to.y as f32),
                Segment::Line(to) | Segment::Curve(_, to) => path.line_to(to.x as f32, to.y as f32),
                Segment::Close => path.close(),
                Segment::Circle(at, size) => {
                    path.push_circle(at.x as f32, at.y as f32, size as f32)
                }
            }
        }
        let Some(path) = path.finish() else { continue };
        let paint = |[red, green, blue, alpha]: [u8; 4]| {
            let mut paint = Paint::default();
            paint.set_color_rgba8(red, green, blue, alpha);
            paint
        };
        if let Some(fill) = fill {
            pixels.fill_path(
                &path,
                &paint(fill.rgba()),
                FillRule::Winding,
                Transform::identity(),
                None,
            );
        }
        if let Some(stroke) = stroke {
            let (width, line_cap, line_join) =
                (stroke.width as f32, LineCap::Round, LineJoin::Round);
            let pen = Stroke { width, line_cap, line_join, ..Stroke::default() };
            pixels.stroke_path(
                &path,
                &paint(stroke.colour.rgba()),
                &pen,
                Transform::identity(),
                None,
            );
        }
    }
    pixels
}

fn live_picture(run: &mut Run, clock: f64) -> Scene {
    run.seek(run.step_at(clock));
    let view =
        run.view(Look { scenario: &run.trace.scenario, lang: Lang::En, clock, is_live: true });
    run.picture(&view, run.whole(STAGE), Style::default(), Marks::default())
}

#[test]
fn every_pixel_that_changes_is_repainted_and_most_others_are_not() {
    let (mut changed, mut repainted, mut frames) = (0, 0.0, 0.0);
    for lesson in LESSONS {
        let mut run = Run::new(record(&Scenario::new(lesson.name)));
        for clock in [0.02, 0.3, 0.7].map(|share| share * run.duration()) {
            let scenes = [clock, clock + 0.1].map(|clock| live_picture(&mut run, clock));
            let [before, after] = scenes.each_ref().map(|scene| Tiles::of(&scene.shapes, STAGE));
            let damage = after.damage_since(&before);
            let [before, after] = scenes.each_ref().map(pixels);
            for (index, (a, b)) in before.pixels().iter().zip(after.pixels()).enumerate() {
                let at = Point::new(
                    index as f64 % STAGE.x + 0.5,
                    (index as f64 / STAGE.x).floor() + 0.5,
                );
                // Smoothing along a row can shift a little with what else is on it.
                if a.green().abs_diff(b.green()) > 24 {
                    assert!(damage.iter().any(|area| area.holds(at)), "{} at {at:?}", lesson.name);
                    changed += 1;
                }
            }
            repainted += damage.iter().map(|area| area.size().x * area.size().y).sum::<f64>();
            frames += 1.0;
        }
    }
    assert!(
        changed > 1000 && repainted < 0.35 * frames * STAGE.x * STAGE.y,
        "{changed} {repainted}"
    );
}

fn foreground(link: &str, size: Point) -> Scene {
    let mut run = Run::new(record_link(link));
    run.seek(Link::parse(link).0.step_in(&run.trace.events).unwrap());
    let (view, whole) = (run.plain_view(), run.whole(size));
    run.foreground(&view, view.camera(whole, whole), Style::default(), Marks::default())
}

#[test]
fn no_label_is_under_the_headline_or_the_buttons() {
    for (link, words) in [
        ("navmesh?seed=2&at=funnel.cross:1", "cross −293.5"),
        ("skeleton?at=ik.cosine:97", "cos α"),
        ("crowd?seconds=1&step=3", "empty"),
    ] {
        for size in [Point::new(390.0, 290.0), STAGE, Point::new(1440.0, 820.0)] {
            let clear = Bounds { min: Point::new(0.0, 50.0), max: size - Point::new(0.0, 50.0) };
            let is_it = |shape: &Shape| matches!(shape, Shape::Text { text, centre, .. } if text.contains(words) && clear.holds(*centre));
            assert!(foreground(link, size).shapes.iter().any(is_it), "{link} at {size:?}");
        }
    }
}

#[test]
fn only_a_decision_that_is_too_fine_to_see_is_magnified() {
    let has_glass = |height: f64| {
        let portals = format!("portals:0,0,100,0_40,20,40,-20_80,{height},80,-60");
        let scene = foreground(&format!("funnel?drawing={portals}&at=funnel.tighten:3"), STAGE);
        scene.shapes.iter().any(|shape| matches!(shape, Shape::Clipped { .. }))
    };
    assert!(has_glass(39.9) && !has_glass(10.0));
}

#[test]
fn a_change_of_the_rig_moves_no_limb_at_a_jump() {
    let mut page = Page::at("#/skeleton?bones=on");
    let joints = |page: &Page| {
        let (run, view) = page.session.view(0).unwrap();
        let scene = run.foreground(&view, run.whole(STAGE), Style::default(), Marks::default());
        let Some(Shape::Figure(dots)) = scene.shapes.iter().rfind(|it| matches!(it, Shape::Figure(it) if it.outline.len() == 18 && it.fill.is_some() && it.stroke.is_some())) else { panic!() };
        Vec::from_iter(dots.pieces().map(|dot| Segment::bounds(dot).centre()))
    };
    page.play(1.0);
    for (name, value) in [("ik", "off"), ("speed", "0"), ("ik", "on"), ("speed", "2")] {
        let mut before = joints(&page);
        page.set(name, value);
        for _ in 0..30 {
            page.send(Command::Frame(1.0 / 60.0));
            let now = joints(&page);
            let leap = now.iter().zip(&before).map(|(a, b)| a.distance(*b)).fold(0.0, f64::max);
            assert!(leap < 20.0, "{name}={value}: {leap} pixels");
            before = now;
        }
    }
}

#[test]
fn crates_that_overlap_leave_no_hole_whichever_way_they_wind() {
    let room = "room:0,0,40,0,40,40,0,40_8,8,24,8,24,24,16,25,8,24_16,16,16,32,24,33,32,32,32,16";
    let mut run = Run::new(record_link(&format!("navmesh?builder=exact&drawing={room}")));
    run.seek(run.end());
    let camera = run.whole(STAGE);
    let picture = pixels(&run.backdrop(&run.plain_view(), camera, Style::default()));
    let [alone, both] = [[12.0, 12.0], [20.0, 20.0]].map(|at| camera.to_screen(at.into()));
    assert_eq!(
        picture.pixel(alone.x as u32, alone.y as u32),
        picture.pixel(both.x as u32, both.y as u32)
    );
}
