//! Whether a level's faces look the right way. An export with a negative scale flips them all.
//!
//! A closed hall rightly faces inwards, so that alone proves nothing.

use crate::geometry::{Place, Prism, signed_area};
use crate::mesh::{Groups, VertexId};
use crate::trace::BareMesh;

/// Which way a level's faces look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Facing {
    /// At the agent.
    Right,
    /// Perhaps away from it.
    Doubtful,
    /// Away from it.
    Flipped,
}

impl Facing {
    /// That of `level`, for an agent of this `height`.
    pub fn of(level: &BareMesh, height: f64) -> Self {
        let Some(shells) = shells(level) else { return Self::Right };
        let sum = |area: fn(&Shell) -> f64| shells.iter().map(area).sum::<f64>();
        let (up, down) = (sum(|shell| shell.up), sum(|shell| shell.down));
        let mut solids: Vec<_> = shells.iter().filter(|shell| shell.is_closed()).collect();
        solids.sort_by(|a, b| b.up.total_cmp(&a.up));

        // Every ceiling has a floor under it.
        let mut clues = [1.25, 3.0].iter().filter(|&&times| down > times * up).count();
        if let Some((main, others)) = solids.split_first().filter(|(main, _)| 4.0 * main.up > up) {
            // What faces inwards is a room, and the agent must fit in it.
            let is_lower_than = |&&most: &&f64| main.volume < 0.0 && -main.volume / main.up < most;
            clues += [0.75 * height, 0.5 * height].iter().filter(is_lower_than).count();
            // What stands in a level faces outwards, unless it is the inside of a thick wall.
            let mut props =
                others.iter().filter(|other| other.bounds.meets(main.bounds)).peekable();
            let is_inside_out = |prop: &&Shell| {
                prop.volume < 0.0 && !(0.0..-2.0 * prop.volume).contains(&main.volume)
            };
            if props.peek().is_some() && props.all(is_inside_out) {
                clues += 1 + usize::from(main.volume < 0.0 && -main.volume / main.up < height);
            }
        }
        [Self::Right, Self::Doubtful, Self::Flipped][clues.min(2)]
    }
}

/// Makes every face of `level` look the other way.
pub fn turn_round(level: &mut BareMesh) {
    level.triangles.iter_mut().for_each(|corners| corners.swap(1, 2));
}

/// Triangles that hang together by their corners.
struct Shell {
    bounds: Prism,
    /// The area that looks up, and that which looks down, seen from above.
    up: f64,
    down: f64,
    /// Negative if it faces inwards.
    volume: f64,
}

impl Shell {
    fn of(triangles: impl Iterator<Item = [Place; 3]> + Clone) -> Self {
        let bounds = Prism::around(triangles.clone().flatten());
        let mut shell = Self { bounds, up: 0.0, down: 0.0, volume: 0.0 };
        for corners in triangles {
            let area = signed_area(&corners.map(|corner| corner.point));
            let heights = corners.iter().map(|corner| corner.xyz()[1] - bounds.heights[0]);
            *if area > 0.0 { &mut shell.up } else { &mut shell.down } += area.abs();
            shell.volume += area * heights.sum::<f64>() / 3.0;
        }
        shell
    }

    /// A sheet with two sides is not.
    fn is_closed(&self) -> bool {
        let has_depth = self.volume.abs() > 1e-6 * self.up * self.bounds.plan.extent();
        has_depth && (self.up - self.down).abs() <= 1e-3 * self.up
    }
}

/// The shells of `level`, unless it names vertices that it lacks.
fn shells(BareMesh { vertices, triangles }: &BareMesh) -> Option<Vec<Shell>> {
    triangles.iter().flatten().all(|&corner| (corner as usize) < vertices.len()).then_some(())?;
    // An exporter repeats a corner for each way that it is lit.
    let position =
        |vertex: &VertexId| vertices[vertex.index()].xyz().map(|it| (it + 0.0).to_bits());
    let mut sorted: Vec<_> = (0..vertices.len() as u32).map(VertexId).collect();
    sorted.sort_by_cached_key(position);
    let copies = sorted.array_windows().filter(|[a, b]| position(a) == position(b)).copied();
    let sides = triangles.iter().flat_map(|&[a, b, c]| [[a, b], [a, c]].map(|it| it.map(VertexId)));
    let mut groups = Groups::new(vertices.len());
    copies.chain(sides).for_each(|[a, b]| groups.merge(a, b));

    let mut by_shell: Vec<_> =
        triangles.iter().map(|it| (groups.first(VertexId(it[0])), it)).collect();
    by_shell.sort_unstable();
    let places = |(_, corners): &(_, &[u32; 3])| corners.map(|corner| vertices[corner as usize]);
    Some(
        by_shell.chunk_by(|a, b| a.0 == b.0).map(|own| Shell::of(own.iter().map(places))).collect(),
    )
}
