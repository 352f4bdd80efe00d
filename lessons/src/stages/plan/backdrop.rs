//! The floor, the mesh and the crates.

use std::hash::{DefaultHasher, Hash, Hasher};

use navtrace_engine::atlas::Atlas;
use navtrace_engine::geometry::{Point, Ring};
use navtrace_engine::mesh::{Edge, Triangle};
use navtrace_engine::recipe::{MeshState, RoomEvent};
use navtrace_engine::trace::Event;

use super::heights::{ceiling, height_range};
use super::misfits::MOST_TO_SURVEY;
use super::settings::{CUT, TRIANGLES};
use super::{Making, has_mesh, misfits, polygons};
use crate::lesson::{Fact, View};
use crate::scene::{Sketch, ink, props};

/// How many shades of height a 3D mesh is drawn in, lowest first.
const STOREYS: usize = 12;

fn shows_triangles(view: &View) -> bool {
    !has_mesh(view) || TRIANGLES.is_on(view.scenario)
}

fn grown_walls<'a>(view: &View<'a>) -> Option<&'a [Ring]> {
    let (since, rings) = view.fact::<Making>().grown.as_ref()?;
    (view.step >= *since).then_some(rings)
}

/// How many crates stand. While a room is being made, that is not yet all.
fn crates_standing(view: &View) -> usize {
    let mesh = view.state::<MeshState>();
    let latest = view.latest().or(view.trace.events.get(0));
    match latest.is_some_and(|record| RoomEvent::owns(record.kind)) {
        true => mesh.crates.unwrap_or(0),
        false => usize::MAX,
    }
}

/// Whether triangles still run through the obstacles.
fn is_uncut(view: &View) -> bool {
    let mesh = view.state::<MeshState>();
    !has_mesh(view) && mesh.triangles.count() > 0
}

pub(super) fn key(view: &View) -> u64 {
    let mesh = view.state::<MeshState>();
    let mut hasher = DefaultHasher::new();
    let built = (mesh.triangles.revision(), has_mesh(view), shows_triangles(view));
    let cut = CUT.number(view.scenario).to_bits();
    (built, crates_standing(view), grown_walls(view).is_some(), cut).hash(&mut hasher);
    hasher.finish()
}

pub(super) fn draw(view: &View, sketch: &mut Sketch) {
    let atlas = view.fact::<Atlas>();
    let mesh = view.state::<MeshState>();
    let world = &view.trace.world;
    sketch.sky(ink::NIGHT);
    let crates = world.room.as_ref().map_or(&[][..], |room| &room.obstacles);
    let crates = &crates[..crates.len().min(crates_standing(view))];

    match &world.room {
        Some(room) => {
            props::walled_floor(sketch, atlas.bounds, std::slice::from_ref(&room.boundary))
        }
        None if !world.floor.is_empty() => props::walled_floor(sketch, atlas.bounds, &world.floor),
        None if world.mesh.is_some() => return from_file(view, sketch),
        None if !world.portals.is_empty() => {
            props::walled_floor(sketch, atlas.bounds, &passage(view))
        }
        None => sketch.scatter(&world.points, ink::MUTED, 2.6),
    }
    if let Some(rings) = grown_walls(view) {
        sketch.polygons(rings).dashed(ink::CHALK.fade(0.6), 1.0);
    }
    if is_uncut(view) {
        props::crates(sketch, crates, 0.5);
    }
    if shows_triangles(view) {
        patchwork(view, sketch, mesh.triangles.iter());
    }
    let wrong = |kept| misfits::corners(view, kept);
    sketch.polygons(wrong(false)).fill(ink::SHADOW.fade(0.7)).dashed(ink::PATH, 1.2);
    if !is_uncut(view) {
        props::crates(sketch, crates, 1.0);
    }
    sketch.polygons(wrong(true)).fill(ink::BAD.fade(0.3)).dashed(ink::BAD, 1.2);
}

/// The floor that bare portals stand for: a slab from each to the next.
fn passage(view: &View) -> Vec<Ring> {
    let atlas = view.fact::<Atlas>();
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

fn patchwork(view: &View, sketch: &mut Sketch, triangles: impl Iterator<Item = Triangle> + Clone) {
    let atlas = view.fact::<Atlas>();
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

/// A navmesh, with whatever else its engine saved.
fn from_file(view: &View, sketch: &mut Sketch) {
    let Some(mesh) = view.trace.world.polygons.as_deref() else { return imported(view, sketch) };
    match polygons::shown(view, mesh, sketch.camera.visible()) {
        Some(floor) if polygons::searched(view).is_some() => {
            polygons::draw_floor(view, mesh, &floor, sketch);
        }
        floor => {
            imported(view, sketch);
            polygons::draw_areas(mesh, &floor.unwrap_or_default(), sketch);
        }
    }
    polygons::draw_jumps(mesh, sketch);
}

/// The triangles of a file: lower floors first and darker, and those over the cut as outlines.
fn imported(view: &View, sketch: &mut Sketch) {
    let atlas = view.fact::<Atlas>();
    let mesh = view.state::<MeshState>();
    let [low, high] = height_range(view.trace).unwrap_or([0.0; 2]);
    let ceiling = ceiling(view.trace, view.scenario);
    let storey_of = |triangle: Triangle| match atlas.height(triangle) {
        Some(height) if height > ceiling => STOREYS,
        Some(height) => {
            (((height - low) / (high - low) * STOREYS as f64) as usize).min(STOREYS - 1)
        }
        None => 0,
    };
    let all = mesh.triangles.iter();
    let Some(few) = sketch.few(all.clone().map(|triangle| (triangle, atlas.corners(triangle))))
    else {
        let shown =
            all.filter(|&triangle| storey_of(triangle) < STOREYS).map(|it| atlas.corners(it));
        return sketch.triangles(
            shown,
            ink::HIGH_STONE,
            shows_triangles(view).then_some(ink::CHALK.fade(0.4)),
        );
    };

    for storey in 0..=STOREYS {
        let here: Vec<_> =
            few.iter().filter(|&&(triangle, _)| storey_of(triangle) == storey).collect();
        let borders =
            view.fact::<Borders>().0.iter().filter(|&&(_, triangle)| storey_of(triangle) == storey);
        let borders = borders.map(|&(edge, _)| atlas.ends(edge));
        if storey == STOREYS {
            sketch.lines(borders).dotted(ink::MUTED.fade(0.6), 1.2);
            continue;
        }
        let stone = ink::STONE.mix(ink::HIGH_STONE, storey as f64 / (STOREYS - 1) as f64);
        sketch.lines(borders.clone()).stroke(ink::SHADOW.fade(0.35), 5.0);
        sketch.polygons(here.iter().map(|(_, corners)| corners)).tint(stone, 1.0, 0.6);
        if shows_triangles(view) {
            patchwork(view, sketch, here.iter().map(|&&(triangle, _)| triangle));
        }
        sketch.lines(borders).stroke(ink::WALL, 1.3);
    }
}

/// The outline of an imported mesh, with the triangle that each edge bounds.
struct Borders(Vec<(Edge, Triangle)>);

impl Fact for Borders {
    fn gather(view: &View) -> Self {
        let mesh = MeshState::new(&view.trace.world);
        let triangles = mesh.triangles.iter().filter(|_| mesh.triangles.count() <= MOST_TO_SURVEY);
        let mut sides: Vec<_> =
            triangles.flat_map(|it| it.edges().map(|edge| (edge.undirected(), it))).collect();
        sides.sort_unstable();
        let alone = sides.chunk_by(|a, b| a.0 == b.0).filter(|sharers| sharers.len() == 1);
        Self(alone.map(|alone| alone[0]).collect())
    }
}
