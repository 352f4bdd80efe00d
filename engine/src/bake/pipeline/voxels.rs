//! The stages that work on solid spans: the slope test, the voxels and the filters.

use rerecast::{Aabb3d, AreaType, Heightfield, HeightfieldBuilder, Span, TriMesh};

use super::patches::{merged, sketched, top};
use super::short;
use crate::bake::{BakeError, BakeEvent, InCells, Patch, VoxelGrid};
use crate::trace::{BareMesh, Tracer};

pub(super) fn test_slopes(
    level: &BareMesh,
    grid: VoxelGrid,
    slope: f64,
    tracer: &mut impl Tracer,
) -> TriMesh {
    // Measured from the grid's corner, so that a level far away keeps its digits in 32 bits.
    let origin = grid.origin.xyz();
    let local =
        |xyz: [f64; 3]| std::array::from_fn::<_, 3, _>(|axis| (xyz[axis] - origin[axis]) as f32);
    let mut triangles = TriMesh {
        vertices: level.vertices.iter().map(|place| local(place.xyz()).into()).collect(),
        indices: level.triangles.iter().map(|&[a, b, c]| [a, c, b].into()).collect(),
        area_types: vec![AreaType::NOT_WALKABLE; level.triangles.len()],
    };
    triangles.mark_walkable_triangles(slope.to_radians() as f32);
    tracer.emit(|| {
        let steep = (0..).zip(&triangles.area_types).filter(|(_, area)| !area.is_walkable());
        let steep = steep.map(|(position, _)| position).collect();
        BakeEvent::Slope { triangles: level.triangles.len() as u32, steep }
    });
    triangles
}

pub(super) fn fill(
    triangles: &TriMesh,
    grid: VoxelGrid,
    layers: f64,
    cells: InCells,
    tracer: &mut impl Tracer,
) -> Result<Heightfield, BakeError> {
    let far = VoxelGrid { origin: Default::default(), ..grid }.place([
        grid.columns.into(),
        layers + 1.0,
        grid.rows.into(),
    ]);
    let builder = HeightfieldBuilder {
        aabb: Aabb3d { min: [0.0; 3].into(), max: far.xyz().map(|number| number as f32).into() },
        cell_size: grid.cell_size as f32,
        cell_height: grid.cell_height as f32,
    };
    let mut field = builder.build().map_err(|_| BakeError::TooIntricate)?;
    field
        .rasterize_triangles(triangles, short(cells.climb))
        .map_err(|_| BakeError::TooIntricate)?;

    tracer.emit(|| {
        let floor = spans(&field).filter(|(.., span)| span.area.is_walkable());
        let solid = spans(&field).filter(|(.., span)| !span.area.is_walkable());
        let floor: Vec<_> = floor.map(|(x, z, span)| top(x, z, span.max, 0)).collect();
        let solid: Vec<_> =
            solid.map(|(x, z, span)| top(x, z, span.max, span.min.into())).collect();
        let spans = (floor.len() + solid.len()) as u32;
        BakeEvent::Voxels { spans, floor: sketched(&floor), solid: sketched(&solid) }
    });
    Ok(field)
}

pub(super) fn filter(field: &mut Heightfield, cells: InCells, tracer: &mut impl Tracer) {
    let (height, climb) = (short(cells.height), short(cells.climb));
    let mut was_floor = Vec::new();
    tracer.emit(|| {
        was_floor.extend(spans(field).map(|(.., span)| span.area.is_walkable()));
        BakeEvent::Filters { spans: was_floor.iter().filter(|&&floor| floor).count() as u32 }
    });

    field.filter_low_hanging_walkable_obstacles(climb);
    tracer.emit(|| {
        let (spans, added) = changes(field, &mut was_floor, |_, _, _| 0);
        BakeEvent::StepUp { spans, added }
    });

    field.filter_ledge_spans(height, climb);
    tracer.emit(|| {
        let needed = |x, z, span: &Span| climb_to_keep(field, [x, z], span, height).unwrap_or(0);
        let (spans, removed) = changes(field, &mut was_floor, needed);
        BakeEvent::Ledge { spans, removed }
    });

    field.filter_walkable_low_height_spans(height);
    tracer.emit(|| {
        let headroom = |_, _, span: &Span| ceiling(field, span).saturating_sub(span.max);
        let (spans, removed) = changes(field, &mut was_floor, headroom);
        BakeEvent::Headroom { spans, removed }
    });
}

/// How many spans have become floor or ceased to be, and their tops, each with its `value`.
fn changes(
    field: &Heightfield,
    was_floor: &mut [bool],
    value: impl Fn(u16, u16, &Span) -> u16,
) -> (u32, Vec<Patch>) {
    let mut tops = Vec::new();
    for ((x, z, span), was_floor) in spans(field).zip(was_floor) {
        if std::mem::replace(was_floor, span.area.is_walkable()) != span.area.is_walkable() {
            tops.push(top(x, z, span.max, value(x, z, span).into()));
        }
    }
    (tops.len() as u32, merged(tops))
}

/// The height between the lowest and highest floor that an agent could step to from `span`.
/// There is none if it could step off into nothing.
fn climb_to_keep(field: &Heightfield, [x, z]: [u16; 2], span: &Span, height: u16) -> Option<u16> {
    let has_room = |floor: u16, roof: u16| {
        roof.min(ceiling(field, span)).saturating_sub(floor.max(span.max)) >= height
    };
    let (mut lowest, mut highest) = (span.max, span.max);
    for [x, z] in [[x.checked_sub(1)?, z], [x + 1, z], [x, z.checked_sub(1)?], [x, z + 1]] {
        if x == field.width || z == field.height || has_room(0, field.span_at(x, z)?.min) {
            return None;
        }
        for other in column(field, x, z).filter(|other| has_room(other.max, ceiling(field, other)))
        {
            (lowest, highest) = (lowest.min(other.max), highest.max(other.max));
        }
    }
    Some(highest - lowest)
}

fn ceiling(field: &Heightfield, span: &Span) -> u16 {
    span.next.map_or(u16::MAX, |above| field.span(above).min)
}

fn column(field: &Heightfield, x: u16, z: u16) -> impl Iterator<Item = &Span> {
    std::iter::successors(field.span_at(x, z), |span| Some(field.span(span.next?)))
}

fn spans(field: &Heightfield) -> impl Iterator<Item = (u16, u16, &Span)> {
    let columns = (0..field.height).flat_map(|z| (0..field.width).map(move |x| (x, z)));
    columns.flat_map(|(x, z)| column(field, x, z).map(move |span| (x, z, span)))
}
