//! The house rules of `lessons/src`, and of the page.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use navtrace_lessons::LESSONS;

/// From the bottom up. A folder may use only those before it.
const FOLDERS: [&str; 12] = [
    "kit/text",
    "kit/scene",
    "kit/messages",
    "kit/lesson",
    "kit/edit",
    "stages",
    "catalog",
    "player/run",
    "player/teach",
    "player/export",
    "player/class",
    "player/session",
];

/// All the code in a file or a folder, without its comments.
fn code_in(path: &Path) -> String {
    if let Ok(entries) = fs::read_dir(path) {
        return entries.map(|entry| code_in(&entry.unwrap().path())).collect();
    }
    let text = fs::read_to_string(path).unwrap();
    text.split_inclusive('\n').filter(|line| !line.trim_start().starts_with("//")).collect()
}

fn lessons_code(folder: &str) -> String {
    code_in(&Path::new("lessons/src").join(folder))
}

/// The first name of each path that follows `prefix`, in a group too.
fn imports(code: &str, prefix: &str) -> BTreeSet<String> {
    let paths = code.split(prefix).skip(1).flat_map(|rest| match rest.strip_prefix('{') {
        Some(group) => group.split(';').next().unwrap().split(',').collect(),
        None => vec![rest],
    });
    let is_in_name = |letter: &char| letter.is_alphanumeric() || *letter == '_';
    paths.map(|path| path.trim_start().chars().take_while(is_in_name).collect()).collect()
}

#[test]
fn each_folder_uses_only_those_below_it() {
    let level = |name: &str| match name {
        "LESSONS" | "CARDS" | "lesson_named" => FOLDERS.iter().position(|&it| it == "catalog"),
        _ => FOLDERS.iter().position(|folder| folder.rsplit('/').next() == Some(name)),
    };
    for (own, folder) in FOLDERS.into_iter().enumerate() {
        let used = imports(&lessons_code(folder), "crate::");
        let is_ground = own < 2;
        assert!(is_ground || used.iter().any(|name| level(name).is_some()), "{folder}: {used:?}");
        let above = Vec::from_iter(used.iter().filter(|name| level(name) > Some(own)));
        assert!(above.is_empty(), "{folder} uses {above:?}");
    }
}

#[test]
fn no_stages_or_lessons_use_each_other_in_a_cycle() {
    for layer in ["stages", "catalog"] {
        let folders = fs::read_dir(Path::new("lessons/src").join(layer)).unwrap();
        let mut standing = Vec::from_iter(folders.map(|entry| {
            let path = entry.unwrap().path();
            let name = path.file_name().unwrap().to_string_lossy().into_owned();
            (name, imports(&code_in(&path), &format!("crate::{layer}::")))
        }));
        assert!(standing.len() >= LESSONS.len());
        while let Some(bottom) = standing.iter().position(|(own, used)| {
            standing.iter().all(|(other, _)| other == own || !used.contains(other))
        }) {
            standing.remove(bottom);
        }
        assert!(standing.is_empty(), "these are in a cycle, or stand on one: {standing:?}");
    }
}

#[test]
fn the_kit_the_player_and_the_page_name_no_lesson() {
    let generic = [lessons_code("kit"), lessons_code("player"), code_in(Path::new("ui/src"))];
    for name in LESSONS.iter().map(|lesson| lesson.name) {
        // The glossary may well explain a word that is a lesson's name too.
        let compared =
            [format!("== \"{name}\""), format!("\"{name}\" =>"), format!("(\"{name}\")")];
        let paths = [format!("catalog::{name}"), format!("engine::{name}::")];
        // The engine's `audit` is that of traces, which every lesson has.
        for spelt in paths.into_iter().filter(|it| it != "engine::audit::").chain(compared) {
            assert!(generic.iter().all(|code| !code.contains(&spelt)), "{spelt}");
        }
    }
}

#[test]
fn an_event_is_spelt_only_where_it_is_declared() {
    let crates = ["trace", "engine", "lessons", "ui", "worker", "cli"];
    let code: String = crates.map(|it| code_in(&Path::new(it).join("src"))).concat();
    let families = LESSONS.iter().flat_map(|lesson| lesson.stages.events);
    // Two families may each have an event of one name, as all have an `end`.
    let mut declared = BTreeMap::<_, BTreeSet<_>>::new();
    for kind in families.flat_map(|family| family()).filter(|kind| !kind.is_end()) {
        declared.entry(kind.name).or_default().insert(std::ptr::from_ref(kind));
    }
    for (name, kinds) in declared {
        assert_eq!(code.matches(&format!("\"{name}\"")).count(), kinds.len(), "{name}");
    }
}
