//! A navmesh as a game engine keeps it: convex polygons with areas, and the links between them.
//!
//! It is in single precision, as the engines are, so that a search on it can agree with theirs to
//! the bit.

mod closest;
mod regions;
mod seams;
mod snap;
mod tiles;

use std::collections::BTreeSet;
use std::ops::{Index, Range};

pub use closest::{Finder, nearest_on_edge};
pub use glam::Vec3;
use navtrace_trace::ids;
pub use regions::{Region, join_regions};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
pub use snap::{Snapped, Tree, TreeNode, nearest_from_above};
pub use tiles::{Across, Connection, Face, Loader, TileData};

use crate::geometry::{Bounds, Place, Point, signed_area};
use crate::limits::MAX_COORDINATE;

/// Whose navmesh it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Engine {
    /// Recast and Detour.
    Detour,
    /// Unity.
    Unity,
    /// Godot 4.
    Godot,
    /// Nobody's: it was made from bare triangles.
    #[default]
    None,
}

/// Polygons and links. One that was deserialized names nothing that it lacks.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct PolyMesh {
    /// Whose it is.
    pub engine: Engine,
    /// Whether it is 2D. Its y is then kept as z, at a height of 0.
    pub is_flat: bool,
    /// The corners of polygons and of their detail, and the ends of portals.
    pub vertices: Vec<Vec3>,
    /// Floor and off-mesh links alike.
    pub polygons: Vec<Polygon>,
    /// Runs of floor polygons, in the order in which Detour looks for a point in them.
    pub tiles: Vec<Tile>,
    /// What the file says of each area. Only Godot's do: an area is a region or a link there.
    pub areas: Vec<Area>,
}

ids! {
    /// A polygon's slot in one [`PolyMesh`].
    #[derive(Serialize, Deserialize)]
    pub struct PolygonId("polygon");
}

/// A convex piece of floor, or an off-mesh link, whose two corners are its ends.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Polygon {
    /// What its engine calls it: Detour's ref, or else its slot.
    #[serde(rename = "ref")]
    pub reference: u64,
    /// Its vertices.
    pub corners: Vec<u32>,
    /// The kind of ground, which sets its cost.
    pub area: u32,
    /// Detour's flags, or Godot's layers. A search enters no polygon that has none.
    pub flags: u32,
    /// The ways out, in the order in which a search tries them.
    pub links: Vec<Link>,
    /// Triangles that follow the ground more closely.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub detail: Vec<Facet>,
}

/// A way from one polygon into another.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Link {
    /// Where it leads.
    pub to: PolygonId,
    /// The vertices on the left and right of who passes. At an off-mesh link, they are one.
    pub portal: [u32; 2],
    /// The edge that it lies on, unless it leads on or off an off-mesh link.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub edge: Option<u16>,
    /// The side by which it leaves its tile, in eighths of a turn from +x towards +z.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub side: Option<u8>,
}

/// A triangle's vertices, and two bits for each edge, of which the lower marks the polygon's rim.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Facet(pub [u32; 3], pub u8);

/// One of Detour's or Unity's tiles, or one of Godot's regions.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tile {
    /// The slots of its floor.
    pub polygons: Range<u32>,
    /// The lowest and highest corner of its box.
    pub bounds: [Vec3; 2],
    /// The step that its agent can take.
    pub climb: f32,
    /// Detour's own index, whose order settles which of two polygons is the nearer.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tree: Option<Tree>,
}

/// A Godot region or link.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Area {
    /// Its node's name.
    pub name: String,
    /// What a unit of distance costs in it.
    pub travel_cost: f32,
    /// What it costs besides to cross it.
    pub enter_cost: f32,
}

/// An off-mesh link as its author placed it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Jump {
    /// Its start and its end.
    pub ends: [Vec3; 2],
    /// How far from each end the floor may be.
    pub radius: f32,
    /// Whether it may be taken backwards.
    pub is_two_way: bool,
    /// As a polygon's.
    pub area: u32,
    /// As a polygon's.
    pub flags: u32,
}

/// Joining the polygons would take too long, since so many lie in one place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Heaped;

/// Counts the pairs that were compared while joining polygons.
#[derive(Default)]
struct Effort(u64);

impl Effort {
    fn check(&self, polygons: usize) -> Result<(), Heaped> {
        if self.0 <= 50_000_000 + 2_000 * polygons as u64 { Ok(()) } else { Err(Heaped) }
    }
}

impl Polygon {
    /// Whether it is an off-mesh link.
    pub fn is_jump(&self) -> bool {
        self.corners.len() == 2
    }

    /// The vertices at the ends of an edge.
    pub fn edge(&self, edge: usize) -> [u32; 2] {
        [self.corners[edge], self.corners[(edge + 1) % self.corners.len()]]
    }

    /// The first link into `other`. Detour takes its portal, whichever link it came by.
    pub fn link_to(&self, other: PolygonId) -> Option<&Link> {
        self.links.iter().find(|link| link.to == other)
    }
}

impl Index<PolygonId> for PolyMesh {
    type Output = Polygon;

    fn index(&self, id: PolygonId) -> &Polygon {
        &self.polygons[id.index()]
    }
}

impl PolyMesh {
    /// The id of every polygon.
    pub fn ids(&self) -> impl Iterator<Item = PolygonId> + Clone + use<> {
        (0..self.polygons.len() as u32).map(PolygonId)
    }

    /// The polygons that are floor.
    pub fn floor(&self) -> impl Iterator<Item = PolygonId> + Clone {
        self.ids().filter(|&id| !self[id].is_jump())
    }

    /// The polygons that are off-mesh links.
    pub fn jumps(&self) -> impl Iterator<Item = PolygonId> + Clone {
        self.ids().filter(|&id| self[id].is_jump())
    }

    /// The areas that its polygons are of.
    pub fn area_numbers(&self) -> BTreeSet<u32> {
        self.polygons.iter().map(|polygon| polygon.area).collect()
    }

    /// Whether distance on foot may say less than all about a path.
    pub fn has_areas_or_links(&self) -> bool {
        let mut pairs = self.polygons.array_windows();
        self.jumps().next().is_some() || pairs.any(|[a, b]| a.area != b.area)
    }

    /// Whether an off-mesh link has floor at both ends.
    pub fn is_joined(&self, jump: PolygonId) -> bool {
        let mut exits = self[jump].links.iter();
        exits.any(|exit| exit.portal[0] == self[jump].corners[1])
    }

    /// Whether an off-mesh link can be entered at its end too.
    pub fn is_two_way(&self, jump: PolygonId) -> bool {
        let is_entry = |link: &Link| link.to == jump && link.portal[0] == self[jump].corners[1];
        self[jump].links.iter().any(|exit| self[exit.to].links.iter().any(is_entry))
    }

    /// Whether edges and links lead from `start` to each polygon.
    pub fn flood(&self, start: PolygonId) -> Vec<bool> {
        let (mut reached, mut pending) = (vec![false; self.polygons.len()], vec![start]);
        while let Some(polygon) = pending.pop() {
            if !std::mem::replace(&mut reached[polygon.index()], true) {
                pending.extend(self[polygon].links.iter().map(|link| link.to));
            }
        }
        reached
    }

    /// The mean of a polygon's corners.
    pub fn middle(&self, id: PolygonId) -> Vec3 {
        self.corners(id).sum::<Vec3>() / self[id].corners.len() as f32
    }

    /// Where some vertices are.
    pub fn at<const N: usize>(&self, vertices: [u32; N]) -> [Vec3; N] {
        vertices.map(|vertex| self.vertices[vertex as usize])
    }

    /// Where a polygon's corners are.
    pub fn corners(&self, id: PolygonId) -> impl Iterator<Item = Vec3> + Clone {
        self[id].corners.iter().map(|&corner| self.vertices[corner as usize])
    }

    /// Where the ends of a polygon's edges are, starting with the edge that closes it.
    pub fn edges(&self, id: PolygonId) -> impl Iterator<Item = [Vec3; 2]> {
        let count = self[id].corners.len();
        (0..count).map(move |edge| self.at(self[id].edge((edge + count - 1) % count)))
    }

    /// A polygon seen from above.
    pub fn outline(&self, id: PolygonId) -> Vec<Point> {
        self.corners(id).map(from_above).collect()
    }

    /// The box around all of it, seen from above.
    pub fn bounds(&self) -> Bounds {
        Bounds::around(self.floor().flat_map(|id| self.corners(id)).map(from_above))
    }

    /// `at` as the rest of navtrace writes it, with the digits that it would be typed with.
    pub fn place(&self, at: Vec3) -> Place {
        let [x, y, z] = at.to_array().map(widened);
        Place { point: Point::new(x, z), height: (!self.is_flat).then_some(y) }
    }

    fn add_vertex(&mut self, at: Vec3) -> u32 {
        self.vertices.push(at);
        self.vertices.len() as u32 - 1
    }

    /// Adds an off-mesh link that is joined to nothing yet.
    fn add_jump(&mut self, jump: &Jump, reference: u64) -> PolygonId {
        let corners = jump.ends.map(|end| self.add_vertex(end)).to_vec();
        let Jump { area, flags, .. } = *jump;
        self.polygons.push(Polygon { reference, corners, area, flags, ..Polygon::default() });
        PolygonId(self.polygons.len() as u32 - 1)
    }

    /// Whether a polygon runs as Detour's do, so that each edge starts on the left of who leaves.
    fn is_clockwise(&self, id: PolygonId) -> bool {
        signed_area(&self.outline(id)) <= 0.0
    }

    /// The box around each tile's corners, for tiles that come without one.
    pub(crate) fn fit_tiles(&mut self) {
        for tile in 0..self.tiles.len() {
            let polygons = self.tiles[tile].polygons.clone().map(PolygonId);
            self.tiles[tile].bounds = box_around(polygons.flat_map(|id| self.corners(id)));
        }
    }

    fn is_whole(&self) -> bool {
        let is_vertex = |vertex: &u32| (*vertex as usize) < self.vertices.len();
        let is_polygon_whole = |Polygon { corners, links, detail, .. }: &Polygon| {
            let is_link_whole = |link: &Link| {
                link.to.index() < self.polygons.len()
                    && link.portal.iter().all(is_vertex)
                    && link.edge.is_none_or(|edge| usize::from(edge) < corners.len())
                    && link.side.is_none_or(|side| side < 8)
            };
            corners.len() >= 2
                && corners.iter().chain(detail.iter().flat_map(|facet| &facet.0)).all(is_vertex)
                && links.iter().all(is_link_whole)
        };
        let is_tile_whole = |tile: &Tile| {
            let slots = tile.polygons.start as usize..tile.polygons.end as usize;
            self.polygons.get(slots).is_some_and(|floor| !floor.iter().any(Polygon::is_jump))
        };
        self.vertices.iter().copied().all(is_usable)
            && self.polygons.iter().all(is_polygon_whole)
            && self.tiles.iter().all(is_tile_whole)
    }
}

impl Serialize for PolyMesh {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Self::serialize(self, serializer)
    }
}

impl<'de> Deserialize<'de> for PolyMesh {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let whole = Some(Self::deserialize(deserializer)?).filter(Self::is_whole);
        whole.ok_or_else(|| de::Error::custom("the polygons name vertices or polygons not given"))
    }
}

/// Whether a position is within the limits of a coordinate.
pub fn is_usable(at: Vec3) -> bool {
    at.to_array().iter().all(|&value| f64::from(value).abs() <= MAX_COORDINATE)
}

/// A position in the ground plane.
pub fn from_above(at: Vec3) -> Point {
    Point::new(at.x.into(), at.z.into())
}

/// A place in single precision.
pub fn narrowed(place: Place) -> Vec3 {
    Vec3::from_array(place.xyz().map(|value| value as f32))
}

/// The double that prints as `value` does: 0.1, and not 0.10000000149. It narrows to `value` again.
pub fn widened(value: f32) -> f64 {
    let short = value.to_string().parse().ok();
    short.filter(|&short: &f64| short as f32 == value).unwrap_or(value.into())
}

/// The point `fraction` of the way along, rounded as Detour rounds it.
pub fn along([from, to]: [Vec3; 2], fraction: f32) -> Vec3 {
    from + (to - from) * fraction
}

fn box_around(points: impl Iterator<Item = Vec3>) -> [Vec3; 2] {
    points.fold([Vec3::MAX, Vec3::MIN], |[low, high], point| [low.min(point), high.max(point)])
}
