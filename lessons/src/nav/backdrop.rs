//! The floor, the mesh and the crates.

use std::hash::{DefaultHasher, Hash, Hasher};

use navtrace_engine::geometry::{Point, Ring};
use navtrace_engine::mesh::Triangle;
use navtrace_engine::trace::Record;

use super::Frame;
use super::ends::{ceiling, height_range};
use super::facts::Misfit;
use super::settings::{CUT, TRIANGLES};
use crate::lesson::Notice;
use crate::scene::{Sketch, ink, props};
use crate::text::{Text, num};

/// How many shades of height a 3D mesh is drawn in, lowest first.
const STOREYS: usize = 12;

fn shows_triangles(frame: Frame) -> bool {
    !frame.has_mesh() || TRIANGLES.is_on(frame.view.scenario)
}

fn grown_walls(frame: Frame<'_>) -> Option<&[Ring]> {
    let (since, rings) = frame.facts.grown.as_ref()?;
    (frame.view.step >= *since).then_some(rings)
}

/// How many crates stand. While a room is being made, that is not yet all.
fn crates_standing(Frame { view, known, .. }: Frame) -> usize {
    let is_about_to_be_made =
        view.step == 0 && view.trace.events.get(0).is_some_and(|it| it.kind.name == "room.begin");
    known.mesh.crates.filter(|_| known.stage == "room").unwrap_or(if is_about_to_be_made {
        0
    } else {
        usize::MAX
    })
}

/// Whether triangles still run through the obstacles.
fn is_uncut(frame: Frame) -> bool {
    !frame.has_mesh() && frame.known.mesh.triangles.count() > 0
}

pub(super) fn key(frame: Frame) -> u64 {
    let mut hasher = DefaultHasher::new();
    let mesh = (frame.known.mesh.triangles.revision(), frame.has_mesh(), shows_triangles(frame));
    let cut = CUT.number(frame.view.scenario).to_bits();
    (mesh, crates_standing(frame), grown_walls(frame).is_some(), cut).hash(&mut hasher);
    hasher.finish()
}

pub(super) fn draw(frame: Frame, sketch: &mut Sketch) {
    let world = &frame.view.trace.world;
    sketch.sky(ink::NIGHT);
    let crates = world.room.as_ref().map_or(&[][..], |room| &room.obstacles);
    let crates = &crates[..crates.len().min(crates_standing(frame))];

    match &world.room {
        Some(room) => {
            props::walled_floor(sketch, frame.atlas.bounds, std::slice::from_ref(&room.boundary))
        }
        None if !world.floor.is_empty() => {
            props::walled_floor(sketch, frame.atlas.bounds, &world.floor)
        }
        None if world.mesh.is_some() => return imported(frame, sketch),
        None if !world.portals.is_empty() => {
            props::walled_floor(sketch, frame.atlas.bounds, &passage(frame))
        }
        None => sketch.scatter(&world.points, ink::MUTED, 2.6),
    }
    if let Some(rings) = grown_walls(frame) {
        sketch.polygons(rings).dashed(ink::CHALK.fade(0.6), 1.0);
    }
    if is_uncut(frame) {
        props::crates(sketch, crates, 0.5);
    }
    if shows_triangles(frame) {
        mesh(frame, sketch, frame.known.mesh.triangles.iter());
    }
    let wrong = |kept| misfits(frame, kept).map(|misfit| frame.atlas.corners(misfit.triangle));
    sketch.polygons(wrong(false)).fill(ink::SHADOW.fade(0.7)).dashed(ink::PATH, 1.2);
    if !is_uncut(frame) {
        props::crates(sketch, crates, 1.0);
    }
    sketch.polygons(wrong(true)).fill(ink::BAD.fade(0.3)).dashed(ink::BAD, 1.2);
}

/// The floor that bare portals stand for: a slab from each to the next.
fn passage(Frame { view, atlas, .. }: Frame) -> Vec<Ring> {
    let [start, goal] = view.trace.world.ends().unwrap_or([Point::UNKNOWN; 2]);
    let rights = atlas.portals.iter().map(|portal| portal.right);
    let lefts = atlas.portals.iter().rev().map(|portal| portal.left);
    vec![
        [start]
            .into_iter()
            .chain(rights)
            .chain([goal])
            .chain(lefts)
            .filter(|at| at.is_finite())
            .collect(),
    ]
}

fn mesh(
    Frame { atlas, .. }: Frame,
    sketch: &mut Sketch,
    triangles: impl Iterator<Item = Triangle> + Clone,
) {
    let placed = triangles.map(|triangle| (triangle, atlas.corners(triangle)));
    let Some(few) = sketch.few(placed.clone()) else {
        let inner =
            placed.filter(|(triangle, _)| !triangle.touches_super()).map(|(_, corners)| corners);
        return sketch.triangles(inner, ink::CORRIDOR.fade(0.12), Some(ink::CHALK.fade(0.5)));
    };
    let mut by_colour: [Vec<[Point; 3]>; ink::PASTELS.len()] = Default::default();
    let mut outer = Vec::new();
    for (triangle, corners) in few.iter().copied() {
        let mixed = triangle
            .corners()
            .iter()
            .fold(0_u32, |hash, corner| (hash ^ corner.0).wrapping_mul(2_654_435_761));
        let batch = if triangle.touches_super() {
            &mut outer
        } else {
            &mut by_colour[(mixed >> 16) as usize % 6]
        };
        batch.push(corners);
    }
    let edge = ink::CHALK.fade(if few.len() > 1500 { 0.1 } else { 0.2 });
    for (batch, colour) in by_colour.into_iter().zip(ink::PASTELS) {
        sketch.polygons(batch).fill(colour.fade(0.17)).stroke(edge, 0.8);
    }
    sketch.polygons(outer).stroke(ink::MUTED.fade(0.16), 0.8);
}

/// A navmesh from a file: lower floors first and darker, and those over the cut as outlines.
fn imported(frame @ Frame { view, atlas, facts, known, .. }: Frame, sketch: &mut Sketch) {
    let [low, high] = height_range(view.trace).unwrap_or([0.0; 2]);
    let ceiling = ceiling(view.trace, view.scenario);
    let storey_of = |triangle: Triangle| match atlas.height(triangle) {
        Some(height) if height > ceiling => STOREYS,
        Some(height) => {
            (((height - low) / (high - low) * STOREYS as f64) as usize).min(STOREYS - 1)
        }
        None => 0,
    };
    let all = known.mesh.triangles.iter();
    let Some(few) = sketch.few(all.clone().map(|triangle| (triangle, atlas.corners(triangle))))
    else {
        let shown =
            all.filter(|&triangle| storey_of(triangle) < STOREYS).map(|it| atlas.corners(it));
        return sketch.triangles(
            shown,
            ink::HIGH_STONE,
            shows_triangles(frame).then_some(ink::CHALK.fade(0.4)),
        );
    };

    for storey in 0..=STOREYS {
        let here: Vec<_> =
            few.iter().filter(|&&(triangle, _)| storey_of(triangle) == storey).collect();
        let borders = facts.borders.iter().filter(|&&(_, triangle)| storey_of(triangle) == storey);
        let borders = borders.map(|&(edge, _)| atlas.ends(edge));
        if storey == STOREYS {
            sketch.lines(borders).dotted(ink::MUTED.fade(0.6), 1.2);
            continue;
        }
        let stone = ink::STONE.mix(ink::HIGH_STONE, storey as f64 / (STOREYS - 1) as f64);
        sketch.lines(borders.clone()).stroke(ink::SHADOW.fade(0.35), 5.0);
        sketch.polygons(here.iter().map(|(_, corners)| corners)).tint(stone, 1.0, 0.6);
        if shows_triangles(frame) {
            mesh(frame, sketch, here.iter().map(|&&(triangle, _)| triangle));
        }
        sketch.lines(borders).stroke(ink::WALL, 1.3);
    }
}

/// The triangles that were wrongly kept, or wrongly dropped, once the mesh is finished.
fn misfits(frame: Frame<'_>, kept: bool) -> impl Iterator<Item = &Misfit> {
    frame.facts.misfits.iter().filter(move |misfit| misfit.kept == kept && frame.has_mesh())
}

pub(super) fn label_misfits(frame @ Frame { lang, .. }: Frame, sketch: &mut Sketch) {
    for misfit in misfits(frame, true).take(2) {
        sketch.label(misfit.place, lang.pick("crosses a wall", "벽을 넘음"), ink::BAD).minor();
    }
    for misfit in misfits(frame, false).take(2) {
        sketch.label(misfit.place, lang.pick("floor lost", "바닥 잃음"), ink::PATH).minor();
    }
}

pub(super) fn notices(frame @ Frame { view, lang, facts, .. }: Frame) -> Vec<Notice> {
    let mut notices = Vec::new();
    if let Some(first) =
        facts.misfits.iter().max_by_key(|misfit| misfit.kept).filter(|_| frame.has_mesh())
    {
        let crossing = facts.misfits.iter().filter(|misfit| misfit.kept).count();
        let lost = facts.misfits.len() - crossing;
        let is_verdict = |record: &Record| {
            record.kind.stage() == Some("filter") && record.concerns(first.triangle.into())
        };
        notices.push(Notice {
            words: say!(
                lang,
                "The sampled mesh is wrong here. Triangles over a wall: {crossing}. Dropped with floor in them: {lost}.",
                "표본 메시가 틀렸습니다. 벽을 넘은 삼각형 {crossing}개, 바닥째 버린 삼각형 {lost}개.",
            ),
            jump: view.trace.events.iter().rfind(is_verdict).map(|record| (record.step, Text::new("Show me", "보기"))),
        });
    }
    let ceiling = ceiling(view.trace, view.scenario);
    if ceiling.is_finite() {
        let words = say!(
            lang,
            "Floors above y = {y} are hidden.",
            "y = {y}보다 높은 바닥은 숨겼습니다.",
            y = num(ceiling)
        );
        notices.push(Notice { words, jump: None });
    }
    if view.trace.world.y_down && matches!(frame.known.stage, "portals" | "funnel") && !view.is_live
    {
        let words = lang.pick(
            "This map’s y points down, so left and right look swapped.",
            "이 맵은 y축이 아래를 향해서 왼쪽과 오른쪽이 반대로 보입니다.",
        );
        notices.push(Notice { words: words.to_owned(), jump: None });
    }
    notices
}
