//! Joins tiles as `dtNavMesh::addTile` does. The order of the links settles a search's ties, so
//! every loop here runs in Detour's order.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{
    Effort, Engine, Facet, Heaped, Jump, Link, PolyMesh, Polygon, PolygonId, Tile, Tree, Vec3,
    along,
};

/// Where the tile on each side lies.
const SIDES: [[i64; 2]; 8] = [[1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1], [0, -1], [1, -1]];
const MOST_LAYERS: usize = 32;
const MOST_LINKS_ON_AN_EDGE: usize = 4;
/// Border edges may be this far apart, and must overlap by twice as much.
const BORDER_TOLERANCE: f32 = 0.01;

/// A tile as it is saved. Its indices are its own, and in range.
#[derive(Clone, Debug, Default)]
pub struct TileData {
    /// The ref of its first polygon.
    pub reference: u64,
    /// Its column and row.
    pub cell: [i32; 2],
    /// As in a [`Tile`].
    pub bounds: [Vec3; 2],
    /// As in a [`Tile`].
    pub climb: f32,
    /// As in a [`Tile`].
    pub tree: Option<Tree>,
    /// How many links it has room for. Detour drops the rest without a word.
    pub most_links: usize,
    /// The vertices of its faces and their detail.
    pub vertices: Vec<Vec3>,
    /// Its floor.
    pub faces: Vec<Face>,
    /// The off-mesh links that start in it.
    pub connections: Vec<Connection>,
}

/// A polygon of floor, clockwise in x and z.
#[derive(Clone, Debug, Default)]
pub struct Face {
    /// Each corner, and what lies across the edge that starts there.
    pub corners: Vec<(u32, Across)>,
    /// As a polygon's.
    pub area: u32,
    /// As a polygon's.
    pub flags: u32,
    /// As a polygon's.
    pub detail: Vec<Facet>,
}

/// What lies across an edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Across {
    /// Nothing.
    Wall,
    /// This face of the same tile.
    Face(u32),
    /// The tile on this side.
    Border(u8),
}

/// An off-mesh link in a tile.
#[derive(Clone, Copy, Debug)]
pub struct Connection {
    /// The link.
    pub jump: Jump,
    /// The side on which it lands, unless it stays in its tile.
    pub side: Option<u8>,
}

/// Takes tiles one by one. Detour puts each new link first; here they are reversed at the end.
#[derive(Default)]
pub struct Loader {
    mesh: PolyMesh,
    loaded: Vec<Loaded>,
    cells: BTreeMap<[i64; 2], Vec<usize>>,
    effort: Effort,
}

/// What is kept of a tile for those that come after it.
struct Loaded {
    cell: [i64; 2],
    spare_links: usize,
    border: Vec<BorderEdge>,
    connections: Vec<(PolygonId, Connection)>,
}

#[derive(Clone, Copy)]
struct BorderEdge {
    polygon: PolygonId,
    edge: u16,
    side: u8,
    ends: [Vec3; 2],
}

impl Loader {
    /// Adds a tile, and joins it to those that are there.
    pub fn add(&mut self, data: TileData) -> Result<(), Heaped> {
        let (tile, cell) = (self.loaded.len(), data.cell.map(i64::from));
        self.store(data);
        for (jump, connection) in self.loaded[tile].connections.clone() {
            self.join_end(jump, &connection.jump, 0, [tile, tile], None)?;
        }
        self.land(tile, tile, None)?;

        for side in [None].into_iter().chain((0..8).map(Some)) {
            let [right, up] = side.map_or([0, 0], |side| SIDES[usize::from(side)]);
            let layers = self.cells.get(&[cell[0] + right, cell[1] + up]).into_iter().flatten();
            for other in Vec::from_iter(layers.rev().take(MOST_LAYERS).copied()) {
                self.join_border(tile, other, side)?;
                self.join_border(other, tile, side.map(opposite))?;
                self.land(other, tile, side.map(opposite))?;
                self.land(tile, other, side)?;
            }
        }
        self.cells.entry(cell).or_default().push(tile);
        Ok(())
    }

    /// The mesh of all the tiles.
    pub fn finish(self, engine: Engine) -> PolyMesh {
        let mut mesh = self.mesh;
        mesh.polygons.iter_mut().for_each(|polygon| polygon.links.reverse());
        let mut tiles: Vec<_> = mesh.tiles.into_iter().zip(&self.loaded).enumerate().collect();
        tiles.sort_by_key(|(age, (_, Loaded { cell: [x, y], .. }))| (*y, *x, Reverse(*age)));
        PolyMesh { engine, tiles: tiles.into_iter().map(|(_, (tile, _))| tile).collect(), ..mesh }
    }

    /// Takes in a tile's polygons, with the links between them.
    fn store(&mut self, data: TileData) {
        let TileData { bounds, climb, tree, .. } = data;
        let (tile, first) = (self.loaded.len(), self.mesh.polygons.len() as u32);
        let first_vertex = self.mesh.vertices.len() as u32;
        let vertex = |own: u32| first_vertex + own;
        let mut references = (0..).map(|index| data.reference.wrapping_add(index));
        self.mesh.vertices.extend(data.vertices);
        let polygons = first..first + data.faces.len() as u32;
        self.mesh.tiles.push(Tile { polygons, bounds, climb, tree });
        self.loaded.push(Loaded {
            cell: data.cell.map(i64::from),
            spare_links: data.most_links,
            border: Vec::new(),
            connections: Vec::new(),
        });

        for (face, reference) in data.faces.into_iter().zip(&mut references) {
            let polygon = PolygonId(self.mesh.polygons.len() as u32);
            self.mesh.polygons.push(Polygon {
                reference,
                corners: face.corners.iter().map(|&(corner, _)| vertex(corner)).collect(),
                area: face.area,
                flags: face.flags,
                links: Vec::new(),
                detail: face.detail.iter().map(|it| Facet(it.0.map(vertex), it.1)).collect(),
            });
            for (edge, &(_, across)) in face.corners.iter().enumerate().rev() {
                let (portal, edge) = (self.mesh[polygon].edge(edge), edge as u16);
                match across {
                    Across::Wall => {}
                    Across::Face(other) => {
                        let to = PolygonId(first + other);
                        self.link(tile, polygon, Link { to, portal, edge: Some(edge), side: None });
                    }
                    Across::Border(side) => {
                        let ends = self.mesh.at(portal);
                        self.loaded[tile].border.push(BorderEdge { polygon, edge, side, ends });
                    }
                }
            }
        }
        self.loaded[tile].border.sort_by_key(|border| (border.polygon, border.edge));
        for (connection, reference) in data.connections.into_iter().zip(references) {
            let jump = self.mesh.add_jump(&connection.jump, reference);
            self.loaded[tile].connections.push((jump, connection));
        }
    }

    fn link(&mut self, tile: usize, from: PolygonId, link: Link) {
        if let Some(spare) = self.loaded[tile].spare_links.checked_sub(1) {
            self.loaded[tile].spare_links = spare;
            self.mesh.polygons[from.index()].links.push(link);
        }
    }

    /// Links the edges on one side of a tile, or on any, to those of `other` that they meet.
    fn join_border(&mut self, tile: usize, other: usize, side: Option<u8>) -> Result<(), Heaped> {
        let climb = self.mesh.tiles[other].climb;
        self.effort.0 += self.loaded[tile].border.len() as u64;
        for own in self.loaded[tile].border.clone() {
            if side.is_some_and(|side| side != own.side) {
                continue;
            }
            let facing =
                self.loaded[other].border.iter().filter(|it| it.side == opposite(own.side));
            let mut met: Vec<_> =
                facing.filter_map(|far| Some((far.polygon, own.overlap(far, climb)?))).collect();
            met.dedup_by_key(|(polygon, _)| *polygon);
            for (to, span) in met.into_iter().take(MOST_LINKS_ON_AN_EDGE) {
                let portal = match span {
                    [0, u8::MAX] => self.mesh[own.polygon].edge(own.edge.into()),
                    _ => span.map(|end| {
                        self.mesh.add_vertex(along(own.ends, f32::from(end) * (1.0 / 255.0)))
                    }),
                };
                let link = Link { to, portal, edge: Some(own.edge), side: Some(own.side) };
                self.link(tile, own.polygon, link);
            }
            self.effort.0 += self.loaded[other].border.len() as u64;
            self.effort.check(self.mesh.polygons.len())?;
        }
        Ok(())
    }

    /// Joins the far ends of the off-mesh links that leave `home` by `side`.
    fn land(&mut self, home: usize, tile: usize, side: Option<u8>) -> Result<(), Heaped> {
        self.effort.0 += self.loaded[home].connections.len() as u64;
        for (jump, connection) in self.loaded[home].connections.clone() {
            if connection.side == side && !self.mesh[jump].links.is_empty() {
                self.join_end(jump, &connection.jump, 1, [home, tile], side)?;
            }
        }
        self.effort.check(self.mesh.polygons.len())
    }

    /// Moves one end of an off-mesh link of `home` onto the floor of `tile`, if that is near.
    fn join_end(
        &mut self,
        id: PolygonId,
        jump: &Jump,
        end: usize,
        [home, tile]: [usize; 2],
        side: Option<u8>,
    ) -> Result<(), Heaped> {
        let (point, radius) = (jump.ends[end], jump.radius);
        let reach = Vec3::new(radius, self.mesh.tiles[home].climb, radius);
        let floor = self.mesh.snap_counting(
            &self.mesh.tiles[tile],
            point,
            reach,
            |_| true,
            &mut self.effort,
        );
        let is_near = |at: Vec3| (at - point).with_y(0.0).length_squared() <= radius * radius;
        if let Some(floor) = floor.filter(|floor| is_near(floor.at)) {
            let vertex = self.mesh[id].corners[end];
            self.mesh.vertices[vertex as usize] = floor.at;
            self.link(home, id, Link::at_end(floor.polygon, vertex, side));
            if end == 0 || jump.is_two_way {
                self.link(tile, floor.polygon, Link::at_end(id, vertex, side.map(opposite)));
            }
        }
        self.effort.check(self.mesh.polygons.len())
    }
}

fn opposite(side: u8) -> u8 {
    (side + 4) % 8
}

impl BorderEdge {
    /// The part of this edge that `far` runs along, in 255ths, if an agent can step across.
    fn overlap(&self, far: &Self, climb: f32) -> Option<[u8; 2]> {
        let (across, lengthwise) = if self.side.is_multiple_of(4) { (0, 2) } else { (2, 0) };
        if (self.ends[0][across] - far.ends[0][across]).abs() > BORDER_TOLERANCE {
            return None;
        }
        let [own, other] = [self, far].map(|edge| Profile::of(edge.ends, lengthwise));
        let shared = [own.from.max(other.from), own.to.min(other.to)];
        let inner = [shared[0] + BORDER_TOLERANCE, shared[1] - BORDER_TOLERANCE];
        let steps = inner.map(|at| other.height(at) - own.height(at));
        let is_low = |step: &f32| step * step <= (2.0 * climb) * (2.0 * climb);
        let can_step = steps[0] * steps[1] < 0.0 || steps.iter().any(is_low);

        let [start, end] = self.ends.map(|end| end[lengthwise]);
        let fraction = |at: f32| ((at - start) / (end - start)).clamp(0.0, 1.0);
        let [a, b] = shared.map(|at| (fraction(at) * 255.0).round() as u8);
        (inner[0] <= inner[1] && can_step).then_some([a.min(b), a.max(b)])
    }
}

/// A border edge seen from the side.
struct Profile {
    from: f32,
    to: f32,
    slope: f32,
    intercept: f32,
}

impl Profile {
    fn of([a, b]: [Vec3; 2], axis: usize) -> Self {
        let [low, high] = if a[axis] < b[axis] { [a, b] } else { [b, a] };
        let slope = (high.y - low.y) / (high[axis] - low[axis]);
        Self { from: low[axis], to: high[axis], slope, intercept: low.y - slope * low[axis] }
    }

    fn height(&self, at: f32) -> f32 {
        self.slope * at + self.intercept
    }
}
