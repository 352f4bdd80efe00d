//! The optimal search, against published lengths and a visibility graph.

mod events;
mod files;
mod gaps;
mod rooms;
mod stacked;
#[path = "../support/mod.rs"]
mod support;

use navtrace_engine::geometry::{Place, cross, path_length, segments_meet, triangle_holds};
use navtrace_engine::mesh::NavMesh;
use navtrace_engine::polyanya::{Polyanya, ShortestPath};
use navtrace_engine::route::NoRoute;
use navtrace_engine::trace::Silent;

/// A mesh on which every answer is checked for what must hold of any path.
struct Checked<'a>(&'a NavMesh, Polyanya<'a>);

impl<'a> Checked<'a> {
    fn new(mesh: &'a NavMesh) -> Self {
        Self(mesh, Polyanya::new(mesh))
    }

    fn path(
        &mut self,
        from: impl Into<Place>,
        to: impl Into<Place>,
    ) -> Result<ShortestPath, NoRoute> {
        let (Self(mesh, search), from, to) = (self, from.into(), to.into());
        let path = search.search([from, to], &mut Silent)?;
        let points = path.points();
        assert_eq!((points[0], points[points.len() - 1]), (from.point, to.point));
        assert_eq!(path.length, path_length(&points));
        assert!(points.windows(2).all(|leg| leg[0] != leg[1]), "{points:?}");
        assert!(
            points.windows(3).all(|bend| cross(bend[0], bend[1], bend[2]) != 0.0),
            "{points:?}"
        );

        // The path meets each edge of its corridor in order, unless an end was snapped.
        let is_exact =
            |end: Place| mesh.floors_at(end.point).iter().all(|at| at.point == end.point);
        let is_exact = [from, to].into_iter().all(|end| is_exact(end) && holds(mesh, end));
        let mut legs = points.windows(2).peekable();
        for pair in path.corridor.windows(2) {
            let side = mesh.neighbours(pair[0]).iter().position(|&it| it == Some(pair[1])).unwrap();
            let portal = mesh.triangle(pair[0]).edges()[side].0.map(|end| mesh.point(end));
            while legs.next_if(|leg| !segments_meet([leg[0], leg[1]], portal)).is_some() {}
            assert!(legs.peek().is_some() || !is_exact, "{points:?} misses {portal:?}");
        }

        let back = search.search([to, from], &mut Silent).unwrap();
        assert_close(back.length, path.length, 1e-9);
        Ok(path)
    }
}

fn holds(mesh: &NavMesh, place: Place) -> bool {
    let exactly = |id| triangle_holds(mesh.corners(id), place.point);
    mesh.locate(place).is_some_and(|at| exactly(at.triangle))
}

#[track_caller]
fn assert_close(length: f64, expected: f64, share: f64) {
    assert!((length - expected).abs() <= share * expected, "{length} should be {expected}");
}

/// Each case of a list in `tests/cases`.
fn cases(list: &str) -> Vec<serde_json::Value> {
    serde_json::from_slice(&case_file(list)).unwrap()
}

fn case_file(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/../tests/cases/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn assert_case(case: &serde_json::Value, mesh: &NavMesh, share: f64) {
    println!("{}", case["name"]);
    let [from, to] =
        ["from", "to"].map(|end| serde_json::from_value::<Place>(case[end].clone()).unwrap());
    let expected = &case["expect"];
    match Checked::new(mesh).path(from, to) {
        Ok(path) => assert_close(path.length, expected["length"].as_f64().unwrap(), share),
        Err(NoRoute::Unreachable) => assert_eq!(expected["status"], "unreachable"),
        Err(NoRoute::OffMesh(end)) => assert_eq!(expected["which"], end.word()),
    }
}
