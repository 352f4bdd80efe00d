//! No folders of the engine import each other in a cycle.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// All the code in a file or a folder, without its comments.
fn code_in(path: &Path) -> String {
    if let Ok(entries) = fs::read_dir(path) {
        return entries.map(|entry| code_in(&entry.unwrap().path())).collect();
    }
    let text = fs::read_to_string(path).unwrap();
    text.split_inclusive('\n').filter(|line| !line.trim_start().starts_with("//")).collect()
}

/// The first name of each path that follows `crate::`, in a group too.
fn imports(code: &str) -> BTreeSet<String> {
    let paths = code.split("crate::").skip(1).flat_map(|rest| match rest.strip_prefix('{') {
        Some(group) => group.split(';').next().unwrap().split(',').collect(),
        None => vec![rest],
    });
    let is_in_name = |letter: &char| letter.is_alphanumeric() || *letter == '_';
    paths.map(|path| path.trim_start().chars().take_while(is_in_name).collect()).collect()
}

#[test]
fn the_folders_can_be_taken_away_from_the_bottom_up() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut standing = BTreeMap::new();
    for path in fs::read_dir(source).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_string_lossy().into_owned();
        standing.insert(name, imports(&code_in(&path)));
    }
    assert!(standing["astar"].contains("mesh") && standing["load"].contains("map"));

    while let Some(bottom) = standing
        .keys()
        .find(|&name| {
            standing[name].iter().all(|other| other == name || !standing.contains_key(other))
        })
        .cloned()
    {
        standing.remove(&bottom);
    }
    assert!(standing.is_empty(), "these are in a cycle, or stand on one: {:?}", standing.keys());
}
