//! Detour's search, beside the C++ library as npm's `recast-navigation` builds it for wasm.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

use navtrace_bench::{milliseconds, race};
use navtrace_engine::detour::{Options, Searcher};
use navtrace_engine::formats::read_detour;
use navtrace_engine::geometry::Place;
use navtrace_engine::polymesh::narrowed;
use navtrace_engine::trace::Silent;
use serde_json::{Value as Json, json};

fn peer_milliseconds(job: &Json) -> Option<f64> {
    let mut node = Command::new("node");
    node.arg("tests/recast/query.mjs").stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut node = node.spawn().ok()?;
    node.stdin.take()?.write_all(job.to_string().as_bytes()).ok()?;
    let answer: Json = serde_json::from_slice(&node.wait_with_output().ok()?.stdout).ok()?;
    Some(1e3 * answer["seconds"].as_f64()?)
}

/// Both put the ends on the floor, find the corridor, and pull the path taut.
pub(crate) fn searches() {
    println!("mesh            queries  µs each  ÷ recast-navigation");
    let folder = Path::new(&env::var_os("NAVTRACE_DATA").unwrap_or_default()).join("detour");
    for name in ["level_solo", "dungeon_tiled", "nav_test_links"] {
        let file = folder.join(name).with_extension("navmesh");
        let (Ok(bytes), Ok(table)) = (fs::read(&file), fs::read(file.with_extension("tsv"))) else {
            println!("skipped: NAVTRACE_DATA has no detour/{name}");
            continue;
        };
        let mesh = read_detour(&bytes).expect("a navmesh");
        let rows = String::from_utf8_lossy(&table).into_owned();
        let ends = |row: &str| {
            let numbers = Vec::from_iter(row.split('\t').take(6).flat_map(str::parse));
            let [a, b, c, x, y, z] = numbers.try_into().ok()?;
            Some([Place::new(a, b, c), Place::new(x, y, z)])
        };
        let queries = Vec::from_iter(rows.lines().filter_map(ends));
        let mut searcher = Searcher::new(&mesh, Options::default());
        let mut search = |&ends: &_| searcher.search(ends, &mut Silent);
        let [ours] =
            race([&mut || milliseconds(|| Vec::from_iter(queries.iter().map(&mut search)))]);
        let single = Vec::from_iter(queries.iter().map(|ends| ends.map(narrowed)));
        let job =
            json!({ "file": file, "nodes": 2048, "costs": [], "rounds": 20, "queries": single });
        let theirs = peer_milliseconds(&job).expect("it needs Node.js, and `npm ci`");
        let count = queries.len();
        println!("{name:15} {count:7} {:8.1} {:20.2}", 1e3 * ours / count as f64, ours / theirs);
    }
}
