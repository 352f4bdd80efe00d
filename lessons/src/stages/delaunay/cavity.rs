//! The hole that a turn opens in the mesh, be it for a point or for a wall.

use navtrace_engine::atlas::Atlas;
use navtrace_engine::mesh::Triangle;
use navtrace_engine::recipe::MeshState;
use navtrace_engine::trace::Value;

use crate::lesson::{Row, Table, View};
use crate::messages::value_text;
use crate::scene::{Sketch, ink};
use crate::stages::plan::tables::triangle_table;
use crate::text::Text;

/// The hole of this turn, and what has been put in it so far.
pub(super) fn draw_cavity(view: &View, sketch: &mut Sketch) {
    let atlas = view.fact::<Atlas>();
    let mesh = view.state::<MeshState>();
    let corners = |&triangle: &Triangle| atlas.corners(triangle);
    let hole = if mesh.fresh.is_empty() { ink::BAD.fade(0.24) } else { ink::SHADOW.fade(0.2) };
    sketch.triangles(mesh.cavity.iter().map(corners), hole, None);
    sketch.polygons(mesh.fresh.iter().take(2000).map(corners)).tint(ink::GOOD, 0.2, 1.2);
}

/// `rim` is what to call the edges of this turn.
pub(super) fn cavity_tables(view: &View, rim: Text) -> Vec<Table> {
    let mesh = view.state::<MeshState>();
    const EDGE: &[Text] = &[Text::new("edge", "변")];
    let edges = mesh.rim.iter().map(|&edge| Row::new(edge, [value_text(&Value::Edge(edge))]));
    vec![
        triangle_table(Text::new("Cavity", "구멍"), mesh.cavity.iter().copied()),
        Table::new(rim, EDGE, edges),
        triangle_table(Text::new("New triangles", "새 삼각형"), mesh.fresh.iter().copied()),
    ]
}
