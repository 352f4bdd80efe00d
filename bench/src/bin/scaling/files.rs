//! A file of each format, with about `size` cells, corners or rows.

use std::f64::consts::TAU;

use base64::prelude::{BASE64_STANDARD, Engine};
use navtrace_bench::uniform;
use navtrace_engine::Point;
use serde_json::json;

type Writer = fn(usize) -> String;

pub(crate) const MAPS: [(&str, Writer); 9] = [
    ("OBJ", obj),
    ("glTF", gltf),
    ("Moving AI", moving_ai),
    ("Polyanya mesh", polyanya),
    ("Tiled TMX", tmx),
    ("Tiled JSON", tiled_json),
    ("room", room),
    ("portals", portals),
    ("points CSV", points),
];

/// Shapes on which a box around a wall or a face says next to nothing.
pub(crate) const AWKWARD: [(&str, Writer); 3] =
    [("shelves", shelves), ("star", star), ("floors", floors)];

fn shelves(n: usize) -> String {
    let shelf = |x| [[x, 1], [x + 1, 1], [x + n - 2, n - 1], [x + n - 3, n - 1]];
    let obstacles = Vec::from_iter((1..3 * n).step_by(3).map(shelf));
    json!({"boundary": [[0, 0], [4 * n, 0], [4 * n, n], [0, n]], "obstacles": obstacles})
        .to_string()
}

fn star(n: usize) -> String {
    let spike = |nth| Point::from_angle(TAU * nth as f64 / n as f64) * [100.0, 1000.0][nth % 2];
    json!({"boundary": Vec::from_iter((0..n).map(spike))}).to_string()
}

fn floors(n: usize) -> String {
    let floor = |y| format!("v 0 {y} 0\nv 9 {y} 0\nv 9 {y} 9\nv 0 {y} 9\nf -1 -2 -3 -4\n");
    (0..3 * n).step_by(3).map(floor).collect()
}

/// The x and y of each cell of a square, row by row.
fn cells(side: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..side * side).map(move |index| (index % side, index / side))
}

fn is_pillar((x, y): (usize, usize)) -> bool {
    x % 4 == 2 && y % 4 == 2
}

/// The corners of each square of a floor with pillars, which has `side` vertices a row.
fn squares(side: usize) -> impl Iterator<Item = [usize; 4]> {
    let floor = cells(side - 1).filter(|&cell| !is_pillar(cell)).map(move |(x, y)| y * side + x);
    floor.map(move |first| [first, first + side, first + side + 1, first + 1])
}

pub(crate) fn obj(size: usize) -> String {
    let vertices = cells(size.isqrt()).map(|(x, z)| format!("v {x} 0 {z}\n"));
    let faces = squares(size.isqrt()).map(|square| square.map(|corner| corner + 1));
    vertices.chain(faces.map(|[a, b, c, d]| format!("f {a} {b} {c} {d}\n"))).collect()
}

fn gltf(size: usize) -> String {
    let side = size.isqrt();
    let corners = squares(side).flat_map(|[a, b, c, d]| [a, b, c, a, c, d]);
    let numbers = corners.flat_map(|corner| [corner % side, 0, corner / side]);
    let bytes: Vec<u8> = numbers.flat_map(|number| (number as f32).to_le_bytes()).collect();
    let uri = format!("data:application/octet-stream;base64,{}", BASE64_STANDARD.encode(&bytes));
    let file = json!({
        "asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": bytes.len() / 12, "type": "VEC3"}],
        "bufferViews": [{"buffer": 0, "byteLength": bytes.len()}],
        "buffers": [{"byteLength": bytes.len(), "uri": uri}],
    });
    file.to_string()
}

fn moving_ai(size: usize) -> String {
    let side = size.isqrt();
    let row = |y| (0..side).map(move |x| if is_pillar((x, y)) { '@' } else { '.' }).chain(['\n']);
    let rows: String = (0..side).flat_map(row).collect();
    format!("type octile\nheight {side}\nwidth {side}\nmap\n{rows}")
}

fn polyanya(size: usize) -> String {
    let side = size.isqrt();
    let vertices: String = cells(side).map(|(x, y)| format!("{x} {y} 2 -1 -1\n")).collect();
    let all: Vec<_> = squares(side).collect();
    let at = |first: usize| all.binary_search_by_key(&first, |it| it[0]).map_or(-1, |it| it as i64);
    let face = |&[a, b, c, d]: &[usize; 4]| {
        let [south, east, north, west] = [a.wrapping_sub(side), d, b, a.wrapping_sub(1)].map(at);
        format!("4 {d} {c} {b} {a} {south} {east} {north} {west}\n")
    };
    let faces: String = all.iter().map(face).collect();
    format!("mesh\n2\n{} {}\n{vertices}{faces}", side * side, squares(side).count())
}

fn tiles(side: usize) -> Vec<u8> {
    cells(side).map(|cell| is_pillar(cell).into()).collect()
}

fn tmx(size: usize) -> String {
    let side = size.isqrt();
    let tiles = json!(tiles(side)).to_string();
    format!(
        r#"<map orientation="orthogonal" width="{side}" height="{side}" tilewidth="8" tileheight="8">
<layer name="collision" width="{side}" height="{side}"><data encoding="csv">{}</data></layer></map>"#,
        tiles.trim_matches(['[', ']']),
    )
}

fn tiled_json(size: usize) -> String {
    let side = size.isqrt();
    let file = json!({
        "orientation": "orthogonal", "width": side, "height": side, "tilewidth": 8, "tileheight": 8,
        "layers": [{"type": "tilelayer", "name": "collision", "width": side, "height": side, "data": tiles(side)}],
    });
    file.to_string()
}

pub(crate) fn room(size: usize) -> String {
    let side = (4 * size).isqrt();
    let square = |(x, y), side: usize| [[x, y], [x + side, y], [x + side, y + side], [x, y + side]];
    let pillars: Vec<_> = cells(side).filter(|&it| is_pillar(it)).map(|at| square(at, 1)).collect();
    json!({"boundary": square((0, 0), side), "obstacles": pillars}).to_string()
}

pub(crate) fn portals(size: usize) -> String {
    let portals: Vec<_> = (1..size).map(|x| [[x, x % 7 + 2], [x, x % 7]]).collect();
    json!({"start": [0, 0], "goal": [size, 0], "portals": portals}).to_string()
}

fn points(size: usize) -> String {
    uniform(size).iter().map(|point| format!("{},{}\n", point.x, point.y)).collect()
}

pub(crate) fn queries(size: usize) -> String {
    uniform(size).iter().map(|point| format!("{0}\t{1}\t{1}\t{0}\n", point.x, point.y)).collect()
}

pub(crate) fn packets(size: usize) -> String {
    let packet = |time| json!({"time": time, "player": time % 50, "type": "location", "position": [time, 0, 1]});
    (0..size).map(|time| format!("{}\n", packet(time))).collect()
}
