//! The picture of each stage. It is all backdrop, since what lies on a floor can be hidden by a wall.

use navtrace_engine::bake::{BakeEvent, BakeStage, BakeState, Filter, Patch, RegionId};
use navtrace_engine::geometry::{Place, ring_edges};

use crate::lesson::View;
use crate::scene::{Colour, Sketch, ink};
use crate::stages::ground::{Lens, Model};

const VOXEL: [Colour; 2] = [Colour::hex(0x27857c), Colour::hex(0x7be3c9)];
const NAVMESH: [Colour; 2] = [Colour::hex(0x2f74c9), Colour::hex(0x7cc0ff)];
const DISTANCE: [Colour; 2] = [Colour::hex(0x24305e), Colour::hex(0xfff1c2)];
const REMOVED: Colour = Colour::hex(0x8a4658);
/// More rectangles than this of one kind are thinned out.
const MOST_PATCHES: usize = 8_000;

fn region_colour(region: RegionId) -> Colour {
    ink::PASTELS[region.index() % ink::PASTELS.len()]
        .mix(ink::STONE, 0.22 + 0.12 * (region.0 / 6 % 3) as f64)
}

pub(super) fn backdrop(view: &View, state: &BakeState, lens: Lens, sketch: &mut Sketch) {
    let stage = state.stage.or((state.passes > 0).then_some(BakeStage::Detail));
    let mut model = Model::new(lens);
    let shows_slope = stage == Some(BakeStage::Slope);
    model.solids(&state.level, |position| {
        (shows_slope && state.steep.is_some())
            .then(|| if state.is_steep(position) { ink::BAD } else { VOXEL[0] })
    });

    let grid = state.grid;
    let by_height = |[low, high]: [Colour; 2], place: Place| low.mix(high, lens.altitude(place));
    let visible = sketch.camera.visible();
    let mut lay = |patches: &[Patch], colour: &dyn Fn(Patch) -> Colour| {
        let is_shown = |patch: &&Patch| {
            patch.width.saturating_mul(patch.depth) > 16
                || visible.holds(lens.at(grid.corners(**patch)[0]))
        };
        let shown: Vec<_> = patches.iter().filter(is_shown).collect();
        for &patch in shown.iter().step_by(shown.len() / MOST_PATCHES / 2 + 1) {
            model.cover(&grid.corners(*patch), colour(*patch), None);
        }
    };
    let removed_colour = |step: usize| if step == view.step { ink::BAD } else { REMOVED };
    match stage {
        Some(BakeStage::Voxels | BakeStage::Filters | BakeStage::Erosion) => {
            let floor = |patch| by_height(VOXEL, grid.corners(patch)[0]);
            lay(&state.floor, &floor);
            if stage == Some(BakeStage::Voxels) {
                state.solid.iter().for_each(|(_, solid)| lay(solid, &|_| ink::WALL));
            }
            lay(&state.stepped, &floor);
            state
                .removed
                .iter()
                .for_each(|(step, _, removed)| lay(removed, &|_| removed_colour(*step)));
        }
        Some(BakeStage::Distance | BakeStage::Regions | BakeStage::Contours) => {
            if stage != Some(BakeStage::Contours) {
                let (greatest, field) = &state.distance;
                let share = |patch: Patch| {
                    (f64::from(patch.value) / f64::from(*greatest).max(1.0)).min(1.0)
                };
                lay(field, &|patch| DISTANCE[0].mix(DISTANCE[1], share(patch)));
            }
            let dimness = if stage == Some(BakeStage::Contours) { 0.45 } else { 0.0 };
            for (region, floor) in &state.regions {
                lay(floor, &|_| region_colour(*region).mix(ink::STONE, dimness));
            }
            let islands = state
                .removed
                .iter()
                .filter(|&&(step, filter, _)| filter == Filter::Island && step == view.step);
            islands.for_each(|(.., removed)| lay(removed, &|_| ink::BAD));
        }
        _ => {}
    }

    if matches!(stage, Some(BakeStage::Polygons | BakeStage::Detail)) {
        for (_, region, corners) in state.polygons.iter().skip(state.detail.len()) {
            model.cover(corners, region_colour(*region), Some(ink::SHADOW.fade(0.65)));
        }
        for &[a, b, c] in state.detail.iter().flat_map(|(.., triangles)| &**triangles) {
            let fill = by_height(NAVMESH, a.lerp(b, 0.5).lerp(c, 1.0 / 3.0));
            model.cover(&[a, b, c], fill, Some(fill.mix(ink::CHALK, 0.4)));
        }
    }
    if matches!(stage, Some(BakeStage::Contours | BakeStage::Polygons)) {
        let outlines = state.contours.iter().filter(|_| state.polygons.len() < 5_000);
        for (.., ring) in outlines {
            for (&from, &to) in ring.iter().zip(ring.iter().cycle().skip(1)) {
                model.cover(&[from, to, to], ink::CHALK, Some(ink::CHALK));
            }
        }
    }
    model.draw(sketch);
}

/// What this very step makes, over whatever may hide it.
pub(super) fn step(view: &View, state: &BakeState, lens: Lens, sketch: &mut Sketch) {
    let outline = |sketch: &mut Sketch, ring: &[Place]| {
        sketch.lines(ring_edges(&lens.all(ring))).stroke(ink::FOCUS, 2.2);
        sketch.dots(lens.all(ring), 2.6).fill(ink::FOCUS);
    };
    // The earlier stages carry whole grids, which are too long to unpack for every frame.
    let is_quick =
        matches!(state.stage, Some(BakeStage::Contours | BakeStage::Polygons | BakeStage::Detail));
    match is_quick.then(|| view.event()).flatten() {
        Some(BakeEvent::Contour { raw, simplified, .. }) => {
            sketch.polygon(lens.all(&raw)).tint(ink::CHALK, 0.15, 0.9);
            outline(sketch, &simplified);
        }
        Some(BakeEvent::Bridge { from, to, .. }) => outline(sketch, &[from, to]),
        Some(BakeEvent::Polygon { corners, .. }) => outline(sketch, &corners),
        Some(BakeEvent::Detail { corners, .. }) => {
            corners.chunks(3).for_each(|triangle| outline(sketch, triangle))
        }
        _ if state.stage == Some(BakeStage::Voxels) => grid_lines(state, lens, sketch),
        _ => {}
    }
}

/// The voxels' grid on each patch of floor, as finely as can be told apart.
fn grid_lines(state: &BakeState, lens: Lens, sketch: &mut Sketch) {
    let grid = state.grid;
    let every = (sketch.pixels(4.0) / grid.cell_size).ceil().clamp(1.0, 1e6) as u32;
    let lines = state.floor.iter().flat_map(|&patch| {
        let Patch { x, z, width, depth, floor, .. } = patch;
        let at = move |x: u32, z: u32| lens.at(grid.place([x, floor, z].map(f64::from)));
        let marks = move |from: u32, to: u32| {
            (from.div_ceil(every)..to.div_ceil(every)).map(move |mark| mark * every)
        };
        let (far_x, far_z) = (x.saturating_add(width), z.saturating_add(depth));
        let along_z = marks(x, far_x).map(move |x| [at(x, z), at(x, far_z)]);
        along_z.chain(marks(z, far_z).map(move |z| [at(x, z), at(far_x, z)]))
    });
    sketch.lines(lines.take(20_000)).stroke(ink::SHADOW.fade(0.22), 0.6);
}
