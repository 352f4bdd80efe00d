//! A mesh laid out for searching, and what a query may enter at what price.

use super::options::{Options, Preset};
use crate::mesh::NavMesh;
use crate::polymesh::{Link, PolyMesh, Polygon, PolygonId, Tile, Vec3, narrowed};
use crate::trace::BareMesh;

/// A way out of a polygon.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Exit {
    pub(super) to: PolygonId,
    /// Left and right.
    pub(super) portal: [Vec3; 2],
    /// The side of its tile, if it leaves that.
    pub(super) side: Option<u8>,
}

impl Exit {
    pub(super) fn midpoint(&self) -> Vec3 {
        (self.portal[0] + self.portal[1]) * 0.5
    }
}

/// Every polygon's exits, one run after another.
pub(super) struct Graph {
    exits: Vec<Exit>,
    starts: Vec<u32>,
}

impl Graph {
    pub(super) fn new(mesh: &PolyMesh, preset: Preset) -> Self {
        let mut graph = Self { exits: Vec::new(), starts: vec![0] };
        for from in mesh.ids() {
            graph.exits.extend(mesh[from].links.iter().map(|link| {
                // Detour looks a portal up by its two polygons, and takes the first that it finds.
                let back = mesh[link.to].link_to(from).filter(|_| mesh[link.to].is_jump());
                let first = || back.or(mesh[from].link_to(link.to));
                let portal =
                    (preset == Preset::Detour).then(first).flatten().unwrap_or(link).portal;
                Exit { to: link.to, portal: mesh.at(portal), side: link.side }
            }));
            graph.starts.push(graph.exits.len() as u32);
        }
        graph
    }

    pub(super) fn len(&self) -> usize {
        self.exits.len()
    }

    pub(super) fn exit(&self, number: u32) -> Exit {
        self.exits[number as usize]
    }

    /// The exits of a polygon, each after its number.
    #[inline]
    pub(super) fn exits(&self, polygon: PolygonId) -> impl Iterator<Item = (u32, &Exit)> {
        let [start, end] = [0, 1].map(|next| self.starts[polygon.index() + next]);
        (start..end).zip(&self.exits[start as usize..end as usize])
    }
}

/// The rate of each polygon, and whether it may be entered.
#[derive(Clone, PartialEq)]
pub(super) struct Filter {
    polygons: Vec<(f32, bool)>,
    has_tolls: bool,
    /// The least and the greatest rate.
    pub(super) rates: [f32; 2],
}

impl Filter {
    pub(super) fn new(mesh: &PolyMesh, options: &Options) -> Self {
        let price = |id| (options.rate(mesh, mesh[id].area), options.admits(mesh, id));
        let polygons: Vec<_> = mesh.ids().map(price).collect();
        let widen = |[least, most]: [f32; 2], &(rate, _): &_| [least.min(rate), most.max(rate)];
        let has_tolls = options.preset_for(mesh) == Preset::Godot
            && mesh.areas.iter().any(|area| area.enter_cost > 0.0);
        Self { rates: polygons.iter().fold([f32::MAX, 0.0], widen), polygons, has_tolls }
    }

    /// One by which all is open, and a way costs its length.
    pub(super) fn plain(mesh: &PolyMesh) -> Self {
        Self { polygons: vec![(1.0, true); mesh.polygons.len()], has_tolls: false, rates: [1.0; 2] }
    }

    #[inline]
    pub(super) fn rate(&self, polygon: PolygonId) -> f32 {
        self.polygons[polygon.index()].0
    }

    #[inline]
    pub(super) fn admits(&self, polygon: PolygonId) -> bool {
        self.polygons[polygon.index()].1
    }

    /// The `enter_cost` of the area of `to`, unless `from` is in it too.
    #[inline]
    pub(super) fn toll(&self, mesh: &PolyMesh, from: PolygonId, to: PolygonId) -> f32 {
        if !self.has_tolls || mesh[from].area == mesh[to].area {
            return 0.0;
        }
        let area = mesh.areas.get(mesh[to].area as usize);
        area.map_or(0.0, |area| area.enter_cost.clamp(0.0, Options::MOST_COST))
    }
}

/// The triangles of any navmesh as one tile of polygons, so that an engine's search can run on it.
pub fn polygons_of(mesh: &NavMesh) -> PolyMesh {
    let bare = BareMesh::from(mesh);
    let polygons = mesh.ids().map(|id| {
        // Backwards, since an engine's polygons run clockwise.
        let [a, b, c] = mesh.triangle(id).corners().map(|corner| corner.0);
        let [across_ab, across_bc, across_ca] = mesh.neighbours(id);
        let sides = [([a, c], across_ca), ([c, b], across_bc), ([b, a], across_ab)];
        let links = sides.into_iter().zip(0..).filter_map(|((portal, across), edge)| {
            Some(Link { to: PolygonId(across?.0), portal, edge: Some(edge), side: None })
        });
        let (corners, links) = (vec![a, c, b], links.collect());
        Polygon { reference: id.0.into(), corners, links, flags: 1, ..Polygon::default() }
    });
    let mut polygons = PolyMesh {
        is_flat: mesh.heights().is_none(),
        vertices: bare.vertices.into_iter().map(narrowed).collect(),
        polygons: polygons.collect(),
        tiles: vec![Tile { polygons: 0..bare.triangles.len() as u32, ..Tile::default() }],
        ..PolyMesh::default()
    };
    polygons.fit_tiles();
    polygons
}
