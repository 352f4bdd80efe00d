//! Damaged input must give an answer or an error. `NAVTRACE_MUTATIONS` sets the number of rounds.

use navtrace_engine::detour::{Options, Preset, random_ends, record_search};
use navtrace_engine::formats::{parse_places, read_map, read_queries};
use navtrace_engine::geometry::Point;
use navtrace_engine::map::{Map, Surface};
use navtrace_engine::mesh::{ImportOptions, import};
use navtrace_engine::polymesh::PolyMesh;
use navtrace_engine::random::Random;
use navtrace_engine::trace::Silent;

use crate::cases::CASES;
use crate::engines::{COURTYARD, unity_asset};
use crate::{FIXTURES, assert_valid};

const SPLICES: &str = "0 1 2 -1 9 4294967295 18446744073709551615 -9223372036854775808 1e15 1e-320 \
                       nan , ; \" \\ [ ] { } ( ) < > / # \n \r \0 é \u{feff} null true";

fn rounds() -> u64 {
    std::env::var("NAVTRACE_MUTATIONS").map_or(3000, |rounds| rounds.parse().unwrap())
}

fn mutate(bytes: &mut Vec<u8>, random: &mut Random) {
    let splices: Vec<&str> = SPLICES.split(' ').collect();
    let at = random.below(bytes.len() + 1);
    let end = bytes.len().min(at + random.below(12));
    let digit = at + bytes[at..].iter().take_while(|byte| !byte.is_ascii_digit()).count();
    let (range, insert) = match random.below(8) {
        0 => (at..end, Vec::new()),
        1 => (at..at, bytes[random.below(at)..at].to_vec()),
        2 => (at..bytes.len().min(at + 1), vec![random.below(256) as u8]),
        3 => (at..at, splices[random.below(splices.len())].into()),
        4 if random.below(4) == 0 => (at..bytes.len(), Vec::new()),
        // A changed number mostly leaves the syntax whole, and so reaches further in.
        _ => (digit..bytes.len().min(digit + 1), splices[random.below(10)].into()),
    };
    bytes.splice(range, insert);
}

#[test]
fn no_file_makes_a_reader_panic() {
    let folders = [FIXTURES.to_owned(), format!("{CASES}/files")];
    let entries = folders.iter().flat_map(|folder| std::fs::read_dir(folder).unwrap());
    let mut samples: Vec<_> =
        entries.map(|it| std::fs::read(it.unwrap().path()).unwrap()).collect();
    samples.extend([crate::gltf::glb(), "[1:2:3] (1.5, 0, 2f)\n{x: 1, y: 2}".into()]);
    samples.extend(["1,5;2;3;4\n\"5\";6;7;8\n".into(), "[[1,2],{\"x\":3,\"y\":4}]".into()]);
    samples.sort();
    let (mut accepted, mut meshed) = (0, 0);
    for seed in 0..rounds() {
        let mut random = Random::new(seed, 0);
        let mut bytes = samples[random.below(samples.len())].clone();
        (0..=random.below(4)).for_each(|_| mutate(&mut bytes, &mut random));
        let map = read_map(&bytes, &|_| Some(bytes.clone()));
        accepted += u64::from(map.is_ok());
        if let Ok(Map::Surface(surface)) = map.as_ref().map(|file| &file.map) {
            meshed += u64::from(check_import(surface, true));
            surface.polygons.as_deref().inspect(|mesh| check_searches(mesh, seed));
        }
        let places = parse_places(&String::from_utf8_lossy(&bytes));
        for error in
            [map.err(), read_queries(&bytes, None).err(), places.err()].into_iter().flatten()
        {
            assert!(!error.to_string().contains(char::is_control), "seed {seed}: {error}");
            assert!(
                error.line.is_none_or(|line| (1..=bytes.len() + 1).contains(&line)),
                "seed {seed}"
            );
        }
    }
    assert!(accepted > rounds() / 10, "the mutations are too rough to reach the readers");
    assert!(meshed > rounds() / 25, "only {meshed} damaged files had any floor");
}

/// Overwrites a number, which leaves every other in its place, or else cuts the file.
fn corrupt(bytes: &mut Vec<u8>, random: &mut Random) {
    let odd_floats = [f32::NAN, f32::INFINITY, 1e15, -1e15, 1e-40, -0.0, 12.0].map(f32::to_bits);
    let odd_counts = [0, 1, 0x8000, 0xffff, 0x7fff_ffff, 0x8000_0000, u32::MAX];
    let at = random.below(bytes.len());
    let patch = match random.below(16) {
        0 => return bytes.truncate(at + 1),
        1..4 => odd_floats[random.below(7)].to_le_bytes().to_vec(),
        4..7 => odd_counts[random.below(7)].to_le_bytes().to_vec(),
        7..10 => vec![random.below(256) as u8],
        _ => vec![bytes[at].wrapping_add([1, 255][random.below(2)])],
    };
    let start = at - at % patch.len();
    bytes[start..].iter_mut().zip(patch).for_each(|(byte, new)| *byte = new);
}

#[test]
fn no_binary_file_makes_a_reader_or_a_search_panic() {
    let real = [
        "detour/offmeshcons.bin",
        "detour/dungeon_all_tiles_navmesh.bin",
        "unity/NavMesh-World 2.asset",
    ];
    let real = std::env::var("NAVTRACE_DATA")
        .into_iter()
        .flat_map(|folder| real.map(|name| std::fs::read(format!("{folder}/{name}")).unwrap()));
    for sample in [COURTYARD.to_vec(), unity_asset()].into_iter().chain(real) {
        let (rounds, mut meshed) = (rounds() / 5, 0);
        for seed in 0..rounds {
            let (mut bytes, mut random) = (sample.clone(), Random::new(seed, 2));
            (0..=random.below(4)).for_each(|_| corrupt(&mut bytes, &mut random));
            if let Ok(Map::Surface(surface)) = read_map(&bytes, &|_| None).map(|file| file.map) {
                meshed += u64::from(check_import(&surface, true));
                surface.polygons.inspect(|mesh| check_searches(mesh, seed));
            }
        }
        assert!((rounds / 5..rounds * 9 / 10).contains(&meshed), "{meshed} of {rounds} had floor");
    }
}

/// Whatever was read can be searched, and can be carried by a trace.
fn check_searches(mesh: &PolyMesh, seed: u64) {
    for &preset in Preset::ALL {
        let options = Options { preset: Some(preset), ..Options::default() };
        record_search(mesh, random_ends(mesh, seed, 0).unwrap(), options, &mut Silent);
    }
    let carried: PolyMesh = serde_json::from_slice(&serde_json::to_vec(mesh).unwrap()).unwrap();
    assert!(carried == *mesh, "seed {seed}");
}

#[test]
fn any_heap_of_faces_imports_as_a_valid_mesh() {
    let mut meshed = 0;
    for seed in 0..3 * rounds() {
        let mut random = Random::new(seed, 1);
        let noise = [0.0, 1e-15, 1e-6, 3e-5][random.below(4)];
        let mut near = |limit| random.below(limit) as f64 + random.between(-noise, noise);
        let vertices = (0..20).map(|_| Point::new(near(4), near(4))).collect();
        let heights = Some((0..20).map(|_| near(2) * near(2) * 0.02).collect());
        let face_sizes: Vec<_> = (0..=random.below(9)).map(|_| random.below(7) as u32).collect();
        let corners = (0..face_sizes.iter().sum()).map(|_| random.below(20) as u32).collect();
        let surface = Surface { vertices, heights, corners, face_sizes, polygons: None };
        meshed += u64::from(check_import(&surface, seed % 8 != 0));
    }
    assert!(meshed > 2 * rounds(), "only {meshed} heaps had any floor");
}

/// Says whether `surface` has any floor.
fn check_import(surface: &Surface, weld: bool) -> bool {
    match import(surface, ImportOptions::default().weld(weld)) {
        Ok((mesh, _)) => {
            assert_valid(&mesh);
            let (again, more) =
                import(&(&mesh).into(), ImportOptions::default().weld(weld)).unwrap();
            assert!(Surface::from(&again) == Surface::from(&mesh), "{more:?} for {surface:?}");
            true
        }
        Err(error) => {
            assert_eq!(error, navtrace_engine::mesh::ImportError::NoFloor);
            false
        }
    }
}
