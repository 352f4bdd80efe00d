//! A navmesh as an engine saved it: polygons, areas, tiles and off-mesh links.

use std::collections::BTreeMap;

use navtrace_engine::geometry::{Bounds, Point};
use navtrace_engine::polymesh::{PolyMesh, PolygonId, from_above};

use super::heights::{ceiling, height_range};
use super::settings::TRIANGLES;
use crate::lesson::View;
use crate::scene::{Colour, Sketch, ink};

/// How many shades of height the floor is drawn in.
const STOREYS: f64 = 8.0;
/// More polygons than this on the stage are a blur, and are drawn as their triangles are.
const MOST_DRAWN: usize = 8_000;
const AREAS: [Colour; 5] =
    [ink::WOOD, ink::CORRIDOR, ink::PASTED, ink::START, Colour::hex(0xd0a2ff)];

/// The engine's polygons, if the lesson works on those and not on triangles.
pub(crate) fn searched<'a>(view: &View<'a>) -> Option<&'a PolyMesh> {
    view.trace.world.polygons.as_deref().filter(|_| !view.lesson.has(&TRIANGLES))
}

/// A polygon seen from above. A trace may name one that there is not.
pub(crate) fn outline(view: &View, polygon: PolygonId) -> Vec<Point> {
    let mesh = view.trace.world.polygons.as_deref();
    let mesh = mesh.filter(|mesh| polygon.index() < mesh.polygons.len());
    mesh.map_or(Vec::new(), |mesh| mesh.outline(polygon))
}

/// The floor that is on the stage and under the cut, unless it is too much to draw.
pub(crate) fn shown(view: &View, mesh: &PolyMesh, area: Bounds) -> Option<Vec<PolygonId>> {
    let ceiling = ceiling(view.trace, view.scenario);
    let is_shown = |&id: &PolygonId| {
        f64::from(mesh.middle(id).y) <= ceiling
            && area.meets(Bounds::around(mesh.corners(id).map(from_above)))
    };
    Some(Vec::from_iter(mesh.floor().filter(is_shown))).filter(|it| it.len() <= MOST_DRAWN)
}

/// Lower floors first and darker. A wall is bright, and the border of a tile dashed.
pub(super) fn draw_floor(view: &View, mesh: &PolyMesh, floor: &[PolygonId], sketch: &mut Sketch) {
    let [low, high] = height_range(view.trace).unwrap_or([0.0, f64::MAX]);
    let storey = |id| ((f64::from(mesh.middle(id).y) - low) / (high - low) * STOREYS) as u8;
    for (storey, here) in grouped(floor, storey) {
        let stone = ink::STONE.mix(ink::HIGH_STONE, (f64::from(storey) / STOREYS).min(1.0));
        let edges = |is_wanted: fn(Option<Option<u8>>) -> bool| {
            here.iter().flat_map(move |&id| {
                let across = move |edge: usize| {
                    let mut links = mesh[id].links.iter();
                    links.find(|link| link.edge == Some(edge as u16)).map(|link| link.side)
                };
                let wanted = (0..mesh[id].corners.len()).filter(move |&it| is_wanted(across(it)));
                wanted.map(move |edge| mesh.at(mesh[id].edge(edge)).map(from_above))
            })
        };
        sketch.lines(edges(|across| across.is_none())).stroke(ink::SHADOW.fade(0.35), 5.0);
        sketch.polygons(here.iter().map(|&id| mesh.outline(id))).tint(stone, 1.0, 0.6);
        draw_areas(mesh, &here, sketch);
        sketch.lines(edges(|across| across == Some(None))).stroke(ink::CHALK.fade(0.14), 0.8);
        sketch.lines(edges(|across| across.flatten().is_some())).dashed(ink::LEFT.fade(0.4), 1.0);
        sketch.lines(edges(|across| across.is_none())).stroke(ink::WALL, 1.4);
    }
}

/// Tints every area but the first.
pub(super) fn draw_areas(mesh: &PolyMesh, floor: &[PolygonId], sketch: &mut Sketch) {
    let numbers = Vec::from_iter(mesh.area_numbers());
    for (area, here) in grouped(floor, |id| mesh[id].area) {
        if let Some(nth) = numbers.binary_search(&area).ok().and_then(|it| it.checked_sub(1)) {
            let colour = AREAS[nth % AREAS.len()].fade(0.34);
            sketch.polygons(here.iter().map(|&id| mesh.outline(id))).fill(colour);
        }
    }
}

/// An arrow for each way that an off-mesh link can be taken, and a cross for one that cannot.
pub(super) fn draw_jumps(mesh: &PolyMesh, sketch: &mut Sketch) {
    for jump in mesh.jumps().take(MOST_DRAWN) {
        let [from, to] = mesh.at(mesh[jump].edge(0)).map(from_above);
        if !mesh.is_joined(jump) {
            sketch.line(from, to).dotted(ink::BAD, 1.6);
            sketch.cross_mark(to, 4.0).stroke(ink::BAD, 1.8);
            continue;
        }
        sketch.arrow(from, to).stroke(ink::PASTED, 1.8);
        if mesh.is_two_way(jump) {
            sketch.arrow(to, from).stroke(ink::PASTED, 1.8);
        } else {
            sketch.dots([from], 3.0).fill(ink::PASTED);
        }
    }
}

pub(crate) fn grouped<K: Ord>(
    floor: &[PolygonId],
    key: impl Fn(PolygonId) -> K,
) -> BTreeMap<K, Vec<PolygonId>> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    floor.iter().for_each(|&id| groups.entry(key(id)).or_default().push(id));
    groups
}
