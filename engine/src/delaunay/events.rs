//! What Bowyer–Watson records.

use crate::geometry::Point;
use crate::mesh::{Edge, Triangle, VertexId};
use crate::trace::{events, words};

words! {
    /// How the triangles that a new point spoils are found.
    pub enum Method {
        /// Take the points as they come, and test every triangle.
        Scan = "scan",
        /// Take near points together, walk to each, and flood outwards from there.
        Walk = "walk",
    }
}

events! {
    /// The last event of the lesson `delaunay`.
    pub enum DelaunayEnd {
        /// The run is over.
        End("end", Stage) {
            /// How many triangles there are.
            triangles: u32,
            /// How many circles the scan tests on these points.
            scan_tests: u64,
            /// How many circles the walk tests on them.
            walk_tests: u64,
        },
    }
}

events! {
    /// The steps of [`bowyer_watson`](super::bowyer_watson).
    #[cfg_attr(not(feature = "internals"), non_exhaustive)]
    pub enum DelaunayEvent {
        /// The triangulation starts as one super-triangle around every point.
        Begin("delaunay.begin", Stage) {
            /// How many points there are.
            count: u32,
            /// How bad triangles are found.
            method: Method,
            /// Whether the super-triangle's corners are infinitely far away.
            at_infinity: bool,
            /// Where the vertices −1, −2 and −3 are, or their directions if they are at infinity.
            corners: Vec<Point>,
        },
        /// The next point is taken.
        Insert("delaunay.insert", Iteration) {
            /// Its number.
            vertex: VertexId,
            /// Where it is.
            point: Point,
        },
        /// The point is left out, because a coordinate is not a number or is beyond 1e60.
        Unusable("delaunay.unusable", Step) {
            /// The point.
            vertex: VertexId,
        },
        /// The point is beyond an edge, so the walk towards it steps across.
        Walk("delaunay.walk", Step) {
            /// The triangle that the walk enters.
            triangle: Triangle,
            /// The edge that it crosses, with the point on its right.
            edge: Edge,
        },
        /// The point is left out, because another is in the same place.
        Repeat("delaunay.repeat", Step) {
            /// The point.
            vertex: VertexId,
            /// The one that came first.
            twin: VertexId,
        },
        /// The point is inside a triangle's circumcircle. With a corner at infinity, the circle is
        /// a half-plane and has no numbers.
        Bad("delaunay.bad", Step, unordered) {
            /// The triangle.
            triangle: Triangle,
            /// The circle's centre.
            centre: Option<Point>,
            /// Its radius.
            radius: Option<f64>,
            /// From its centre to the point.
            distance: Option<f64>,
        },
        /// The point is outside a triangle's circumcircle, so the triangle stays.
        Good("delaunay.good", Fine, unordered) {
            /// The triangle.
            triangle: Triangle,
        },
        /// The point is exactly on a triangle's circumcircle. Either choice would do; it stays.
        OnCircle("delaunay.on_circle", Step, unordered) {
            /// The triangle.
            triangle: Triangle,
        },
        /// The point is exactly in line with an edge of the hull.
        Collinear("delaunay.collinear", Step, unordered) {
            /// The triangle between that edge and infinity.
            triangle: Triangle,
            /// The edge.
            edge: Edge,
            /// Whether the point is between its ends, which makes the triangle bad.
            between: bool,
        },
        /// A bad triangle is removed.
        RemoveBad("delaunay.remove_bad", Step, unordered, answers = &["triangle"]) {
            /// The triangle.
            triangle: Triangle,
        },
        /// The edges that belonged to only one bad triangle are the rim of the cavity.
        Rim("delaunay.rim", Step) {
            /// The rim, counter-clockwise.
            edges: Vec<Edge>,
            /// How many circle tests for this point found nothing.
            fruitless: u32,
        },
        /// An edge of the rim is joined to the point.
        Add("delaunay.add", Step, because = DelaunayEvent::KIND.Rim, unordered, answers = &["triangle"]) {
            /// The new triangle.
            triangle: Triangle,
        },
        /// A fault has bred far more triangles than these points can have. The rest are left out.
        GiveUp("delaunay.give_up", Iteration) {
            /// How many triangles there are.
            triangles: u32,
            /// How many points were still to come.
            remaining: u32,
        },
        /// Every point is in, so the super-triangle has done its work.
        RemoveSuper("delaunay.remove_super", Iteration) {
            /// How many triangles touch its corners.
            count: u32,
        },
        /// A triangle goes, because it touches a corner of the super-triangle.
        RemoveOuter("delaunay.remove_outer", Step, unordered) {
            /// The triangle.
            triangle: Triangle,
        },
        /// The triangulation is complete. Points that are all in one line have no triangle.
        Done("delaunay.done", Stage) {
            /// How many points went in.
            vertices: u32,
            /// How many were left out as repeats.
            repeats: u32,
            /// How many triangles there are.
            triangles: u32,
            /// How many circles were tested.
            circle_tests: u64,
            /// How many edges were walked across.
            walk_steps: u64,
        },
        /// The whole result, for a trace that lacks some of the steps.
        Result("delaunay.result", Stage, answers = &["triangles"]) {
            /// Every point.
            points: Vec<Point>,
            /// Every triangle.
            triangles: Vec<Triangle>,
        },
    }
}
