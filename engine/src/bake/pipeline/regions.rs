//! The stages that work on the open floor: erosion, the distance field and the watershed.

use rerecast::CompactHeightfield;

use super::patches::{merged, sketched, top};
use super::short;
use crate::bake::{BakeError, BakeEvent, InCells, Patch, RegionId};
use crate::trace::Tracer;

/// A wide radius is shown in no more rings than this, since each takes an erosion of its own.
const MOST_RINGS: u32 = 12;

pub(super) fn erode(floor: &mut CompactHeightfield, radius: u32, tracer: &mut impl Tracer) {
    tracer.emit(|| BakeEvent::Erosion { radius });
    let whole = floor.areas.clone();
    let rings = radius.min(MOST_RINGS);
    for ring in 0..rings {
        // Recast erodes in one go. A ring is what one radius removes and a smaller one does not.
        tracer.emit(|| {
            let [kept_by, depth] = [ring, ring + 1].map(|ring| ring * radius / rings);
            let before = std::mem::replace(&mut floor.areas, whole.clone());
            floor.erode_walkable_area(short(depth));
            let tops = tops(floor, |span| (before[span] != floor.areas[span]).then_some(kept_by));
            BakeEvent::Ring { depth, spans: tops.len() as u32, removed: merged(tops) }
        });
    }
    floor.areas = whole;
    floor.erode_walkable_area(short(radius));
}

pub(super) fn measure_distances(floor: &mut CompactHeightfield, tracer: &mut impl Tracer) {
    floor.build_distance_field();
    tracer.emit(|| {
        // Recast counts 2 for a step along the grid.
        let cells = |distance: u16| u32::from(distance / 2);
        let tops =
            tops(floor, |span| floor.areas[span].is_walkable().then(|| cells(floor.dist[span])));
        BakeEvent::Distance { greatest: cells(floor.max_distance), field: sketched(&tops) }
    });
}

pub(super) fn flood(
    floor: &mut CompactHeightfield,
    cells: InCells,
    tracer: &mut impl Tracer,
) -> Result<(), BakeError> {
    let flooded = floor.build_regions(0, short(cells.least_region_area), short(cells.merge_area));
    flooded.map_err(|_| BakeError::TooIntricate)?;

    // They are numbered from 1 without a gap. `max_region` is one too many.
    let regions = floor.spans.iter().map(|span| u32::from(span.region.bits())).max().unwrap_or(0);
    let (mut picture, mut sizes) = (Vec::new(), vec![0; usize::from(u16::MAX) + 1]);
    tracer.emit(|| {
        let tops =
            tops(floor, |span| Some(floor.spans[span].region.bits().into()).filter(|&id| id > 0));
        tops.iter().for_each(|top| sizes[top.value as usize] += 1);
        picture = sketched(&tops);
        BakeEvent::Regions { regions }
    });
    for region in (1..=regions).map(RegionId) {
        tracer.emit(|| {
            let [first, end] =
                [0, 1].map(|past| picture.partition_point(|top| top.value < region.0 + past));
            BakeEvent::Region {
                region,
                spans: sizes[region.index()],
                floor: picture[first..end].to_vec(),
            }
        });
    }
    tracer.emit(|| {
        let tops = dropped_islands(floor);
        BakeEvent::Islands { spans: tops.len() as u32, removed: merged(tops) }
    });
    Ok(())
}

/// The floor that is in no region, each span with the size of its island.
fn dropped_islands(floor: &CompactHeightfield) -> Vec<Patch> {
    let areas = floor.areas.iter().zip(&floor.spans);
    let mut is_left: Vec<_> =
        areas.map(|(area, span)| area.is_walkable() && span.region.is_empty()).collect();
    let mut tops = Vec::new();
    for first in spans(floor) {
        let (mut pending, mut island) = (Vec::new(), Vec::new());
        pending.extend(is_left[first.2].then_some(first));
        while let Some((x, z, span)) = pending.pop() {
            if std::mem::take(&mut is_left[span]) {
                island.push(top(x, z, floor.spans[span].y, 0));
                pending.extend((0..4).filter_map(|direction| {
                    let layer = floor.spans[span].con(direction)?;
                    let (x, z, next) = floor.con_indices(x.into(), z.into(), direction, layer);
                    Some((x as u16, z as u16, next))
                }));
            }
        }
        tops.extend(island.iter().map(|&top| Patch { value: island.len() as u32, ..top }));
    }
    tops
}

/// The top of each span that has a `value`.
fn tops(floor: &CompactHeightfield, value: impl Fn(usize) -> Option<u32>) -> Vec<Patch> {
    spans(floor)
        .filter_map(|(x, z, span)| Some(top(x, z, floor.spans[span].y, value(span)?)))
        .collect()
}

fn spans(floor: &CompactHeightfield) -> impl Iterator<Item = (u16, u16, usize)> {
    let columns = (0..floor.height).flat_map(|z| (0..floor.width).map(move |x| (x, z)));
    columns.flat_map(|(x, z)| floor.cell_at(x, z).index_range().map(move |span| (x, z, span)))
}
