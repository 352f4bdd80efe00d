//! Triangulating, meshing and searching.

use navtrace_bench::{clustered, grid, milliseconds, moving_ai, race, uniform};
use navtrace_engine::delaunay::constrained;
use navtrace_engine::floor::{ExactMesh, mesh_map};
use navtrace_engine::formats::{read_map, read_queries};
use navtrace_engine::trace::Silent;
use navtrace_engine::{NavMesh, Point, Polyanya, triangulate};
use spade::{ConstrainedDelaunayTriangulation, DelaunayTriangulation, Point2, Triangulation};

fn for_spade(points: &[Point]) -> Vec<Point2<f64>> {
    points.iter().map(|point| Point2::new(point.x, point.y)).collect()
}

pub(crate) fn delaunay() {
    println!("points       count   ours ms  ÷ spade  ÷ delaunator");
    for (name, lay_out) in
        [("uniform", uniform as fn(_) -> _), ("clustered", clustered), ("grid", grid)]
    {
        for count in [100_000, 1_000_000] {
            let points = lay_out(count);
            let theirs: Vec<_> =
                points.iter().map(|&Point { x, y }| delaunator::Point { x, y }).collect();
            let mut counts = [0; 2];
            let [our_count, spade_count] = &mut counts;
            let [ours, spade, delaunator] = race([
                &mut || milliseconds(|| *our_count = triangulate(&points).len()),
                &mut || {
                    let points = for_spade(&points);
                    let load = || DelaunayTriangulation::<_>::bulk_load(points).expect("finite");
                    milliseconds(|| *spade_count = load().num_inner_faces())
                },
                &mut || milliseconds(|| delaunator::triangulate(&theirs)),
            ]);
            assert_eq!(counts[0], counts[1], "both must do the same work");
            println!(
                "{name:9} {count:8} {ours:9.1} {:8.2} {:13.2}",
                ours / spade,
                ours / delaunator
            );
        }
    }
}

pub(crate) fn mesh_of(name: &str) -> Option<ExactMesh> {
    let file = read_map(&moving_ai(&format!("{name}.map"))?, &|_| None).expect("a map");
    Some(mesh_map(&file.map, 0.0, &mut Silent).expect("a floor"))
}

/// The ends of a map's benchmark queries.
pub(crate) fn queries_of(name: &str) -> Option<Vec<[Point; 2]>> {
    let queries =
        read_queries(&moving_ai(&format!("{name}.optimal.tsv"))?, None).expect("queries").all;
    Some(queries.iter().map(|query| query.ends.map(|end| end.point)).collect())
}

/// Both get the same walls. Ours also numbers their corners, drops the outside and links the rest.
pub(crate) fn exact_mesh() {
    println!("map         walls   ours ms  ÷ spade");
    for name in ["brc202d", "Aurora"] {
        let Some(ExactMesh { floor, mesh, .. }) = mesh_of(name) else { continue };
        let walls: Vec<_> = mesh.walls().map(|(edge, _)| edge.0.map(|end| end.index())).collect();
        let [ours, spade] =
            race([&mut || milliseconds(|| constrained(&floor, &mut Silent)), &mut || {
                let (points, walls) = (for_spade(mesh.vertices()), walls.clone());
                milliseconds(|| {
                    ConstrainedDelaunayTriangulation::<_>::bulk_load_cdt(points, walls)
                        .expect("walls")
                })
            }]);
        println!("{name:9} {:7} {ours:9.2} {:8.2}", walls.len(), ours / spade);
    }
}

fn single(point: Point) -> [f32; 2] {
    [point.x as f32, point.y as f32]
}

/// Our triangles for the peer, merged into polygons and baked. It cannot take a vertex at which two
/// fans touch, so each fan gets a vertex of its own.
fn for_polyanya(mesh: &NavMesh) -> polyanya::Mesh {
    let mut triangles = vec![[usize::MAX; 3]; mesh.triangles().len()];
    let mut vertices = Vec::new();
    for (first, vertex) in mesh.ids().flat_map(|id| mesh.triangle(id).corners().map(|it| (id, it)))
    {
        let (mut fan, number) = (vec![first], vertices.len());
        while let Some(id) = fan.pop() {
            let corner = mesh.triangle(id).corners().iter().position(|&it| it == vertex);
            if let Some(corner) = corner.filter(|&at| triangles[id.index()][at] == usize::MAX) {
                triangles[id.index()][corner] = number;
                vertices.resize(number + 1, single(mesh.point(vertex)).into());
                fan.extend(mesh.neighbours(id).into_iter().flatten());
            }
        }
    }
    let mut theirs: polyanya::Mesh =
        polyanya::Trimesh { vertices, triangles }.try_into().expect("a mesh");
    while theirs.merge_polygons() {}
    theirs.bake();
    theirs
}

pub(crate) fn paths() {
    println!("map       queries  same length  ours µs each  ÷ polyanya");
    for name in ["den520d", "brc202d", "Aurora"] {
        let Some((ExactMesh { mesh, .. }, queries)) = mesh_of(name).zip(queries_of(name)) else {
            continue;
        };
        let (mut search, peer) = (Polyanya::new(&mesh), for_polyanya(&mesh));
        let mut ours =
            |&[from, to]: &[Point; 2]| search.find_path(from, to).ok().map(|it| it.length);
        let theirs = |ends: &[Point; 2]| {
            let [from, to] = ends.map(|end| polyanya::Coords::on_mesh(single(end).into()));
            peer.path(from, to).map(|path| f64::from(path.length))
        };
        let agree = |ends: &&[Point; 2]| match (ours(ends), theirs(ends)) {
            (Some(ours), Some(theirs)) => (ours - theirs).abs() <= 1e-4 * ours,
            (ours, theirs) => ours == theirs,
        };
        let same = queries.iter().filter(agree).count();
        let [ours, theirs] = race([
            &mut || milliseconds(|| queries.iter().filter_map(&mut ours).sum::<f64>()),
            &mut || milliseconds(|| queries.iter().filter_map(theirs).sum::<f64>()),
        ]);
        let (count, each) = (queries.len(), 1e3 * ours / queries.len() as f64);
        println!("{name:9} {count:7} {same:12} {each:13.1} {:11.2}", ours / theirs);
    }
}
