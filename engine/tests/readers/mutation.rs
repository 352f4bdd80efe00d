//! Damaged input must give an answer or an error. `NAVTRACE_MUTATIONS` sets the number of rounds.

use navtrace_engine::formats::{parse_places, read_map, read_queries};
use navtrace_engine::geometry::Point;
use navtrace_engine::map::{Map, Surface};
use navtrace_engine::mesh::{ImportOptions, import};
use navtrace_engine::random::Random;

use crate::cases::CASES;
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
    let mut accepted = 0;
    for seed in 0..rounds() {
        let mut random = Random::new(seed, 0);
        let mut bytes = samples[random.below(samples.len())].clone();
        (0..=random.below(4)).for_each(|_| mutate(&mut bytes, &mut random));
        let map = read_map(&bytes, &|_| Some(bytes.clone()));
        accepted += u64::from(map.is_ok());
        if let Ok(Map::Surface(surface)) = map.as_ref().map(|file| &file.map) {
            check_import(surface, true);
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
}

#[test]
fn any_heap_of_faces_imports_as_a_valid_mesh() {
    for seed in 0..3 * rounds() {
        let mut random = Random::new(seed, 1);
        let noise = [0.0, 1e-15, 1e-6, 3e-5][random.below(4)];
        let mut near = |limit| random.below(limit) as f64 + random.between(-noise, noise);
        let vertices = (0..20).map(|_| Point::new(near(4), near(4))).collect();
        let heights = Some((0..20).map(|_| near(2) * near(2) * 0.02).collect());
        let face_sizes: Vec<_> = (0..=random.below(9)).map(|_| random.below(7) as u32).collect();
        let corners = (0..face_sizes.iter().sum()).map(|_| random.below(20) as u32).collect();
        check_import(
            &Surface { vertices, heights, corners, face_sizes, polygons: None },
            seed % 8 != 0,
        );
    }
}

fn check_import(surface: &Surface, weld: bool) {
    match import(surface, ImportOptions::default().weld(weld)) {
        Ok((mesh, _)) => {
            assert_valid(&mesh);
            let (again, more) =
                import(&(&mesh).into(), ImportOptions::default().weld(weld)).unwrap();
            assert!(Surface::from(&again) == Surface::from(&mesh), "{more:?} for {surface:?}");
        }
        Err(error) => assert_eq!(error, navtrace_engine::mesh::ImportError::NoFloor),
    }
}
