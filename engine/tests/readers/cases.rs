//! The files of `tests/cases`.

use navtrace_engine::formats::{Up, write_obj};
use navtrace_engine::map::{Map, Surface};
use navtrace_engine::mesh::Repair::*;
use navtrace_engine::mesh::{ImportOptions, Repair, import};

use crate::{imported, read, surface};

pub(crate) const CASES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/cases");

fn case(name: &str) -> Vec<u8> {
    std::fs::read(format!("{CASES}/files/{name}")).unwrap()
}

#[test]
fn each_mesh_has_the_area_of_its_rectangles() {
    let cases: [(&str, f64, usize, &[Repair]); 11] = [
        ("bridge-over-floor", 10. * 4. + 2. * 6. + 8. * 2. + 2. * 10., 1, &[]),
        ("concave-ngon-and-quad", 11. * 8. - 5. * 5. + 3. * 3., 1, &[]),
        ("decimal-commas-bom-crlf", 9.25 * 3. + 3.25 * 6.875, 1, &[]),
        ("groups-and-missing-mtllib", 10. * 3. + 3. * 7., 1, &[]),
        (
            "mixed-winding-flat-faces",
            10. * 7. - 5. * 5.,
            1,
            &[TJunctions(1), FlippedFaces(3), EmptyFaces(2)],
        ),
        ("near-duplicate-vertices", 10. * 3. + 3. * 6., 1, &[WeldedVertices(4)]),
        ("negative-indices", 8. * 2. + 2. * 5., 1, &[]),
        ("t-junctions", 12. * 3. + 2. * 3. * 6., 1, &[TJunctions(3)]),
        ("tabs-comments-exponents", 2.5 * 10. + 9.5 * 2.5, 1, &[]),
        ("two-islands", 2. * 8. + 7. * 2. + 4.75 * 3.75, 2, &[]),
        ("unwelded-slashed-faces", 9. * 3. + 3. * 5., 1, &[WeldedVertices(6)]),
    ];
    for (name, area, pieces, expected) in cases {
        let (mesh, repairs) = imported(&surface(case(&format!("{name}.obj"))));
        assert!((mesh.area() - area).abs() < 1e-9, "{name}: {}", mesh.area());
        assert_eq!((mesh.piece_count(), &repairs[..]), (pieces, expected), "{name}");

        let (written, repairs) = imported(&surface(write_obj(&mesh, Up::Y)));
        assert_eq!((Surface::from(&written), repairs), (Surface::from(&mesh), vec![]), "{name}");
    }
}

#[test]
fn without_welding_only_indices_link() {
    for (name, pieces) in [("unwelded-slashed-faces.obj", 4), ("t-junctions.obj", 3)] {
        let (mesh, _) = import(&surface(case(name)), ImportOptions::default().weld(false)).unwrap();
        assert_eq!(mesh.piece_count(), pieces, "{name}");
    }
}

#[test]
fn each_case_reads_or_fails_on_its_line() {
    let list = std::fs::read(format!("{CASES}/files.json")).unwrap();
    for case in serde_json::from_slice::<Vec<serde_json::Value>>(&list).unwrap() {
        let file = case["file"].as_str().unwrap();
        let error = read(std::fs::read(format!("{CASES}/{file}")).unwrap()).err();
        let line = case["expect"]["line"].as_u64().map(|line| Some(line as usize));
        assert_eq!(error.map(|error| error.line), line, "{file}");
    }
}

#[test]
fn each_terrain_letter_is_floor_or_solid() {
    let file = read(case("grid-terrain-crlf.map")).unwrap();
    let Map::Grid(grid) = file.map else { panic!("not a grid") };
    let cells: String =
        grid.walkable.iter().map(|&is_floor| if is_floor { '.' } else { '#' }).collect();
    assert_eq!(cells, [".#...#...", ".#.#.#.#.", ".#.#.#.#.", ".#.#.#.#.", "...#...#."].concat());
    assert_eq!((grid.width, file.y_down), (9, true));
}
