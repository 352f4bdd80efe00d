//! A path laid on the floor, to be walked and measured against.

use crate::cells::drape;
use crate::geometry::{Place, nearest_on_segment};
use crate::mesh::{Location, NavMesh};
use crate::pipeline::{RouteOptions, centroid_route};
use crate::trace::{Silent, fields};

/// The most polygons that a path runs through. A longer one is cut short there.
pub const MAX_POLYGONS: usize = 256;

/// However small the spacing, a path has no more samples than this.
const MOST_SAMPLES: f64 = 10_000.0;

fields! {
    /// A point of a track.
    #[derive(Copy)]
    struct Mark {
        /// Where it is.
        place: Place,
        /// How far along the track that is.
        along: f64,
    }
}

fields! {
    /// A path, with a point wherever it bends or enters a polygon.
    pub struct Track {
        /// Its points.
        marks: Vec<Mark>,
        /// How many polygons it runs through.
        pub polygons: u32,
        /// Whether it stops short of its target, having run through too many.
        pub is_partial: bool,
    }
}

impl Track {
    /// The path that A* and the funnel find, if there is one.
    pub(super) fn find(mesh: &NavMesh, start: Place, target: Place) -> Option<Self> {
        let route =
            centroid_route(mesh, [start, target], RouteOptions::default(), &mut Silent).ok()?;
        let first = Location { triangle: route.corridor[0], point: route.path[0] };
        let laid = drape(mesh, first, &route.places(mesh));

        let by_polygon: Vec<_> = laid.chunk_by(|a, b| a.0 == b.0).collect();
        let polygons = by_polygon.len().min(MAX_POLYGONS);
        let places = by_polygon[..polygons].iter().copied().flatten().map(|&(_, place)| place);
        let is_partial = by_polygon.len() > MAX_POLYGONS;
        Some(Self { polygons: polygons as u32, is_partial, ..Self::through(places) })
    }

    /// Straight from each of `places` to the next, whatever is between.
    pub(super) fn through(places: impl IntoIterator<Item = Place>) -> Self {
        let mut marks: Vec<Mark> = Vec::new();
        for place in places {
            let along = marks
                .last()
                .map_or(0.0, |last| last.along + last.place.point.distance(place.point));
            if marks.last().is_none_or(|last| along > last.along) {
                marks.push(Mark { place, along });
            }
        }
        Self { marks, polygons: 0, is_partial: false }
    }

    /// Its points.
    pub fn places(&self) -> impl Iterator<Item = Place> + '_ {
        self.marks.iter().map(|mark| mark.place)
    }

    /// Its length, seen from above.
    pub fn length(&self) -> f64 {
        self.marks.last().map_or(0.0, |last| last.along)
    }

    /// A point every `spacing` and one at the end, each after how far along it is.
    pub fn samples(&self, spacing: f64) -> impl Iterator<Item = (f64, Place)> + '_ {
        let spacing = spacing.max(self.length().abs() / MOST_SAMPLES);
        (0..=(self.length() / spacing).ceil() as u32).map(move |sample| {
            let along = (f64::from(sample) * spacing).min(self.length());
            (along, self.at(along))
        })
    }

    /// The place `along` it, which stops at its ends.
    pub(super) fn at(&self, along: f64) -> Place {
        let (passed, ahead) =
            self.marks.split_at(self.marks.partition_point(|mark| mark.along <= along));
        match (passed.last(), ahead.first()) {
            (Some(from), Some(to)) => {
                from.place.lerp(to.place, (along - from.along) / (to.along - from.along))
            }
            (from, to) => from.or(to).map(|end| end.place).unwrap_or_default(),
        }
    }

    /// The point of each segment that is nearest to `place` from above, and the start.
    pub(super) fn feet(&self, place: Place) -> impl Iterator<Item = Place> + '_ {
        let feet = self.marks.array_windows().map(move |[from, to]| {
            let foot = nearest_on_segment([from.place.point, to.place.point], place.point);
            from.place.lerp(to.place, from.place.point.distance(foot) / (to.along - from.along))
        });
        feet.chain([self.at(0.0)])
    }
}
