//! Our bakes against those of npm's `recast-navigation`, which is the C++ Recast in wasm. Both start
//! from world units, and each counts its own voxels.

use std::path::Path;
use std::process::Command;

use navtrace_engine::bake::{BakeSettings, bake, level_of};
use navtrace_engine::geometry::Place;
use navtrace_engine::polyanya::find_path;
use navtrace_engine::random::Random;
use navtrace_engine::trace::Silent;
use serde::Deserialize;
use serde_json::json;

use crate::{any_place, data, surface};

#[derive(Deserialize)]
struct Theirs {
    area: f64,
    polygons: usize,
    reachable: Vec<bool>,
}

/// Compares the areas, and returns each query's reachability by us and by them.
fn compare(name: &str, mut settings: BakeSettings, mut queries: Vec<[Place; 2]>) -> Vec<[bool; 2]> {
    let level = level_of(&surface(&std::fs::read(data("recast").join(name)).unwrap()));
    // It takes an area as the whole side of a square, here 14 cells.
    settings.merge_area = 1.96;
    let ours = bake(&level, settings, settings.in_cells(), &mut Silent).unwrap();

    let mut random = Random::new(1, 0);
    queries.extend((0..200).map(|_| [(); 2].map(|()| any_place(&ours.mesh, &mut random))));
    let job = json!({
        "positions": level.vertices.iter().flat_map(|place| place.xyz()).collect::<Vec<_>>(),
        "indices": level.triangles.iter().flat_map(|&[a, b, c]| [a, c, b]).collect::<Vec<_>>(),
        "queries": queries,
        "settings": {
            "cellSize": settings.cell_size,
            "cellHeight": settings.cell_height,
            "slope": settings.slope,
            "height": settings.height,
            "climb": settings.climb,
            "radius": settings.radius,
            "longestEdge": settings.longest_edge,
            "simplificationError": settings.simplification_error,
            "leastRegionArea": settings.least_region_area,
            "mergeArea": settings.merge_area,
        },
    });
    let file =
        Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}-{}.json", settings.radius));
    std::fs::write(&file, job.to_string()).unwrap();
    let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/recast/bake.mjs");
    let output = Command::new("node").args([script, file]).output().expect("this test needs Node");
    assert!(output.status.success(), "run `npm ci`? {}", String::from_utf8_lossy(&output.stderr));
    let theirs: Theirs = serde_json::from_slice(&output.stdout).unwrap();

    let ours_reach = queries.iter().map(|&[from, to]| find_path(&ours.mesh, from, to).is_ok());
    let answers: Vec<_> = ours_reach.zip(theirs.reachable).map(<[bool; 2]>::from).collect();
    let (area, reached) = (ours.mesh.area(), answers.iter().filter(|[ours, _]| *ours).count());
    println!(
        "{name}: area {area:.1} against {:.1}; polygons {} against {}; {reached} of {} reachable",
        theirs.area,
        ours.polygons,
        theirs.polygons,
        answers.len()
    );
    assert!((area / theirs.area - 1.0).abs() < 0.002);
    assert_eq!(answers.len(), queries.len());
    answers
}

fn assert_agree(answers: &[[bool; 2]]) {
    let differing: Vec<_> =
        (0..answers.len()).filter(|&at| answers[at][0] != answers[at][1]).collect();
    assert_eq!(differing, [0; 0]);
}

#[test]
#[cfg_attr(not(real_data), ignore = "set NAVTRACE_DATA")]
fn nav_test_agrees_on_area_and_on_its_own_queries() {
    let text = std::fs::read_to_string(data("recast/nav_mesh_test.txt")).unwrap();
    let queries = text.lines().filter_map(|line| line.strip_prefix("pf ")).map(|line| {
        let numbers: Vec<f64> =
            line.split_whitespace().map_while(|word| word.parse().ok()).collect();
        [0, 3].map(|first| Place::new(numbers[first], numbers[first + 1], numbers[first + 2]))
    });
    let answers = compare("nav_test.obj", BakeSettings::default(), queries.collect());
    assert_eq!(answers.len(), 221);
    assert_agree(&answers);
}

#[test]
#[cfg_attr(not(real_data), ignore = "set NAVTRACE_DATA")]
fn dungeon_and_undulating_agree() {
    assert_agree(&compare("dungeon.obj", BakeSettings::default(), Vec::new()));
    assert_agree(&compare("undulating.obj", BakeSettings::default(), Vec::new()));
}

#[test]
#[cfg_attr(not(real_data), ignore = "set NAVTRACE_DATA")]
fn an_agent_that_is_no_whole_number_of_cells_is_rounded_alike() {
    let mut settings = BakeSettings::default();
    (settings.height, settings.climb, settings.radius) = (1.84, 0.36, 0.42);
    assert_agree(&compare("dungeon.obj", settings, Vec::new()));
}
