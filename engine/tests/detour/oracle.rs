//! Random queries, put to us and to npm's `recast-navigation`, which is the C++ Detour in wasm.

use std::io::Write;
use std::process::{Command, Stdio};

use navtrace_engine::detour::{Options, Searcher};
use navtrace_engine::polymesh::narrowed;
use navtrace_engine::random::Random;
use navtrace_engine::trace::Silent;
use serde::Deserialize;
use serde_json::json;

use crate::{COURTYARD, anywhere, data, open};

#[derive(Debug, Deserialize, PartialEq)]
struct Answer {
    is_partial: bool,
    corridor: Vec<u64>,
    points: Vec<f32>,
}

#[derive(Deserialize)]
struct Answers {
    answers: Vec<Option<Answer>>,
}

fn ask_detour(job: &serde_json::Value) -> Vec<Option<Answer>> {
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/recast/query.mjs");
    let node =
        Command::new("node").arg(script).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
    let mut node = node.expect("this test needs Node");
    node.stdin.take().unwrap().write_all(job.to_string().as_bytes()).unwrap();
    let output = node.wait_with_output().unwrap();
    serde_json::from_slice::<Answers>(&output.stdout).expect("run `npm ci`?").answers
}

/// Holds every bit of our answers to Detour's, and counts those off the mesh, partial and whole.
fn compare(file: &str, nodes: usize, costs: &[f32], count: usize) -> [usize; 3] {
    let (mesh, random) = (open(file), &mut Random::new(nodes as u64, 0));
    let queries: Vec<_> = (0..count).map(|_| anywhere(&mesh, random)).collect();
    let single: Vec<_> = queries.iter().map(|ends| ends.map(narrowed)).collect();
    let job =
        json!({ "file": file, "nodes": nodes, "costs": costs, "rounds": 0, "queries": single });
    let options =
        Options { nodes, costs: (0..).zip(costs.to_vec()).collect(), ..Options::default() };
    let (mut searcher, mut tally) = (Searcher::new(&mesh, options), [0; 3]);
    for (ends, theirs) in queries.into_iter().zip(ask_detour(&job)) {
        let ours = searcher.search(ends, &mut Silent).ok().map(|route| Answer {
            is_partial: route.is_partial,
            corridor: route.corridor().map(|id| mesh[id].reference).collect(),
            points: route.path.iter().flat_map(|at| at.to_array()).collect(),
        });
        assert_eq!(ours, theirs, "{file}: {ends:?}");
        tally[ours.map_or(0, |it| 2 - usize::from(it.is_partial))] += 1;
    }
    assert_eq!(tally.iter().sum::<usize>(), count);
    tally
}

#[test]
fn the_courtyard_is_searched_as_detour_searches_it() {
    for (nodes, costs) in [(2048, [1.0; 4]), (24, [1.0, 4.0, 1.0, 1.0]), (64, [1.5, 9.0, 0.3, 0.0])]
    {
        let tally = compare(COURTYARD, nodes, &costs, 1500);
        assert!(tally.iter().all(|&count| count >= 20), "{tally:?}");
    }
}

#[test]
#[cfg_attr(not(real_data), ignore = "set NAVTRACE_DATA")]
fn so_are_other_peoples_meshes() {
    let sets = ["level_solo.navmesh", "dungeon_tiled.navmesh", "nav_test_links.navmesh"];
    for name in sets.into_iter().chain([
        "mesh1.bin",
        "offmeshcons.bin",
        "dungeon_all_tiles_navmesh_32bit.bin",
    ]) {
        let costs = [1.0, 3.0, 1.0, 1.0, 0.5, 1.5];
        let [_, _, whole] = compare(&data(&format!("detour/{name}")), 512, &costs, 1500);
        assert!(whole >= 100, "{name}: {whole}");
    }
}
