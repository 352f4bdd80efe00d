//! The 600 answers that Detour gave on three saved meshes.

use navtrace_engine::detour::{Options, Searcher};
use navtrace_engine::geometry::Place;
use navtrace_engine::polymesh::Vec3;
use navtrace_engine::trace::Silent;

use crate::{data, open};

/// How many of a file's answers differ from ours.
fn differences(name: &str, options: Options) -> usize {
    let mesh = open(&data(&format!("detour/{name}.navmesh")));
    let mut searcher = Searcher::new(&mesh, options);
    let table = std::fs::read_to_string(data(&format!("detour/{name}.tsv"))).unwrap();
    let rows: Vec<Vec<_>> = table.lines().skip(1).map(|row| row.split('\t').collect()).collect();
    assert_eq!(rows.len(), 200);
    let differs = |row: &&Vec<&str>| {
        let number = |column: usize| row[column].parse().unwrap();
        let ends = [0, 3].map(|x| Place::new(number(x), number(x + 1), number(x + 2)));
        let route = searcher.search(ends, &mut Silent).unwrap();
        let corridor = row[7].split(',').map(|it| it.parse::<u64>().unwrap());
        let point = |text: &str| Vec::from_iter(text.split(',').map(|it| it.parse().unwrap()));
        let points: Vec<_> = row[8].split(';').map(|it| Vec3::from_slice(&point(it))).collect();
        route.outcome().word() != row[6]
            || !route.corridor().map(|id| mesh[id].reference).eq(corridor)
            || route.path.len() != points.len()
            || route.path.iter().zip(points).any(|(ours, theirs)| ours.distance(theirs) > 1e-3)
    };
    rows.iter().filter(differs).count()
}

#[test]
#[cfg_attr(not(real_data), ignore = "set NAVTRACE_DATA")]
fn every_corridor_and_every_point_is_detours() {
    let priced = Options { costs: [(1, 10.0), (4, 0.5), (5, 1.5)].into(), ..Options::default() };
    assert_eq!(differences("level_solo", Options::default()), 0);
    assert_eq!(differences("dungeon_tiled", Options::default()), 0);
    assert_eq!(differences("nav_test_links", priced.clone()), 0);

    // The answers can tell: each of these is a part of the search.
    let mut no_reopen = priced.clone();
    no_reopen.faults.no_reopen = true;
    for options in [Options::default(), Options { nodes: 9999, ..priced }, no_reopen] {
        assert!(differences("nav_test_links", options) >= 8);
    }
}
