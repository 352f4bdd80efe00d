//! What the lessons on 3D ground share: a view from above or tilted, shaded by height.

mod lens;
mod model;

use navtrace_engine::geometry::{Bounds, Place, Point};
use navtrace_engine::level;
use navtrace_engine::mesh::{NavMesh, Triangle, VertexId};
use navtrace_engine::server::seeded_walk;
use navtrace_engine::trace::{BareMesh, Scenario, Trace, World};

pub(crate) use self::lens::{Lens, VIEW};
pub(crate) use self::model::Model;
use crate::lesson::{Board, Fact, Refusal, Source, View, Workshop, seed};
use crate::scene::{Colour, Sketch, ink};

pub(crate) const BOARD: Board = Board {
    bounds: |view| view.fact::<Ground>().bounds(),
    backdrop: |view, sketch| view.fact::<Ground>().draw(view, sketch, |_, _| None),
    backdrop_key: |view| backdrop_key(view, 0, false),
    place_at: |view, at| view.fact::<Ground>().place_at(view.scenario, at),
    on_stage: |view, point| view.fact::<Ground>().on_top(view.scenario, point),
    ..Board::FLAT
};

/// How the user is looking at the level.
pub(crate) fn lens(view: &View) -> Lens {
    view.fact::<Ground>().lens(view.scenario)
}

/// The colours of a navmesh, from its lowest floor to its highest.
const FLOOR: [Colour; 2] = [Colour::pair(0x303a56, 0xdfe6f7), Colour::pair(0x7d8fb8, 0xffffff)];

/// The user's navmesh, or else the lesson's own level.
pub(crate) fn navmesh(workshop: &mut Workshop) -> Result<NavMesh, Refusal> {
    let Some(source) = workshop.source else { return Ok(level::navmesh()) };
    workshop.need_heavy()?;
    let built = source.remember("navmesh".to_owned(), || source.navmesh(0.0))?;
    workshop.remarks.extend(built.1.iter().cloned());
    Ok(built.0.clone())
}

/// The ends of a problem on the lesson's own level. It leads from the ground up to the bridge's deck.
pub(crate) fn climb(scenario: &Scenario, mesh: &NavMesh) -> Option<[Place; 2]> {
    let tries = (0..64).map(|tried| scenario.problem.wrapping_mul(64).wrapping_add(tried));
    let mut walks = tries.filter_map(|number| seeded_walk(mesh, None, seed(scenario), number));
    let climbs = |[from, to]: &[Place; 2]| from.point.y > 10.0 && to.xyz()[1] - from.xyz()[1] > 2.9;
    let [from, to] = scenario.map.is_none().then(|| walks.find(climbs))??;
    Some([scenario.from.unwrap_or(from), scenario.to.unwrap_or(to)])
}

/// The world of `mesh`. In the lesson's own level, z runs down the stage.
pub(crate) fn world(mesh: BareMesh, source: Option<&Source>) -> World {
    let mut world = World::default();
    (world.mesh, world.y_down) = (Some(mesh), source.is_none_or(|source| source.y_down));
    world
}

/// The triangles of a trace's mesh, and what is needed to look at them.
pub(crate) struct Ground {
    vertices: Vec<Place>,
    pub(crate) triangles: Vec<(Triangle, [Place; 3])>,
    /// The solids under the lesson's own navmesh.
    structure: Vec<[Place; 3]>,
    footprint: Bounds,
    heights: [f64; 2],
    y_down: bool,
}

fn faces(mesh: &BareMesh) -> impl Iterator<Item = (Triangle, [Place; 3])> {
    mesh.triangles.iter().filter_map(|corners| {
        let triangle = Triangle::new(corners.map(VertexId));
        let [a, b, c] = triangle.corners().map(|corner| mesh.vertices.get(corner.index()).copied());
        Some((triangle, [a?, b?, c?]))
    })
}

impl Fact for Ground {
    fn gather(view: &View) -> Self {
        Self::new(view.trace)
    }
}

impl Ground {
    pub(crate) fn new(trace: &Trace) -> Self {
        let nothing = BareMesh::default();
        let mesh = trace.world.mesh.as_ref().unwrap_or(&nothing);
        let structure =
            if trace.scenario.map.is_none() { level::structure() } else { BareMesh::default() };
        let heights = mesh.vertices.iter().map(|place| place.xyz()[1]);
        Self {
            vertices: mesh.vertices.clone(),
            triangles: faces(mesh).collect(),
            structure: faces(&structure).map(|(_, corners)| corners).collect(),
            footprint: Bounds::around(mesh.vertices.iter().map(|place| place.point)),
            heights: [f64::min, f64::max].map(|pick| heights.clone().reduce(pick).unwrap_or(0.0)),
            y_down: trace.world.y_down,
        }
    }

    pub(crate) fn lens(&self, scenario: &Scenario) -> Lens {
        self.seen(VIEW.word(scenario) == "tilted")
    }

    fn seen(&self, is_tilted: bool) -> Lens {
        Lens::new(self.footprint, self.heights, is_tilted, self.y_down)
    }

    /// What the stage must show, whichever way the level is looked at.
    pub(crate) fn bounds(&self) -> Bounds {
        let lenses = [false, true].map(|tilted| self.seen(tilted));
        Bounds::around(
            lenses.iter().flat_map(|lens| self.vertices.iter().map(|&place| lens.at(place))),
        )
    }

    /// The least x, y and z, and the greatest.
    pub(crate) fn extremes(&self) -> [[f64; 3]; 2] {
        let (Bounds { min, max }, [low, high]) = (self.footprint, self.heights);
        [[min.x, low, min.y], [max.x, high, max.y]]
    }

    pub(crate) fn vertex(&self, vertex: VertexId) -> Place {
        self.vertices.get(vertex.index()).copied().unwrap_or(Point::UNKNOWN.into())
    }

    pub(crate) fn corners(&self, triangle: Triangle) -> [Place; 3] {
        triangle.corners().map(|corner| self.vertex(corner))
    }

    pub(crate) fn centre(&self, triangle: Triangle) -> Place {
        let [a, b, c] = self.corners(triangle);
        a.lerp(b, 0.5).lerp(c, 1.0 / 3.0)
    }

    /// The triangle that shows at a point of the stage, and the place on it.
    pub(crate) fn hit(&self, lens: Lens, at: Point) -> Option<(Triangle, Place)> {
        let hits = self
            .triangles
            .iter()
            .filter_map(|&(name, corners)| Some((name, lens.hit(corners, at)?)));
        hits.max_by(|a, b| a.1.xyz()[1].total_cmp(&b.1.xyz()[1]))
    }

    /// The place at a point of the stage: on the floor, or else at the height of the lowest one.
    pub(crate) fn place_at(&self, scenario: &Scenario, at: Point) -> Place {
        let lens = self.lens(scenario);
        let place =
            self.hit(lens, at).map_or(lens.at_height(at, self.heights[0]), |(_, place)| place);
        // Short enough for a link.
        let digits =
            libm::exp10((4.0 - libm::log10(self.footprint.extent()).floor()).clamp(0.0, 15.0));
        let [x, y, z] = place.xyz().map(|number| (number * digits).round() / digits);
        Place::new(x, y, z)
    }

    /// Where the highest floor at `point` of the map is on the stage.
    pub(crate) fn on_top(&self, scenario: &Scenario, point: Point) -> Point {
        let top = self.hit(self.seen(false), point);
        self.lens(scenario).at(top.map_or(point.into(), |(_, place)| place))
    }

    /// Draws the navmesh. `tint` may give a triangle a colour, and say how much of it.
    pub(crate) fn draw(
        &self,
        view: &View,
        sketch: &mut Sketch,
        tint: impl Fn(usize, Triangle) -> Option<(Colour, f64)>,
    ) {
        let lens = self.lens(view.scenario);
        let mut model = Model::new(lens);
        model.solids(&self.structure, |_| None);
        for (position, &(triangle, corners)) in self.triangles.iter().enumerate() {
            let plain = FLOOR[0].mix(FLOOR[1], lens.altitude(self.centre(triangle)));
            let (colour, share) = tint(position, triangle).unwrap_or((plain, 0.0));
            let fill = plain.mix(colour, share);
            model.cover(&corners, fill, Some(fill.mix(ink::CHALK, 0.22)));
        }
        model.draw(sketch);
    }
}

/// A key for a backdrop that changes with `step`. A `heavy` one changes seldom in the live show.
pub(crate) fn backdrop_key(view: &View, step: usize, is_heavy: bool) -> u64 {
    let step = match view.moment.filter(|_| view.is_live && is_heavy) {
        Some(moment) => usize::MAX / 4 - 4 * moment.phase - (moment.progress * 3.0) as usize,
        None => step,
    };
    2 * step as u64 + u64::from(VIEW.word(view.scenario) == "tilted")
}
