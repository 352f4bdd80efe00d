//! Crowds on other people's maps.

use navtrace_engine::crowd::{Input, check};
use navtrace_engine::floor::mesh_grid;
use navtrace_engine::formats::read_map;
use navtrace_engine::map::Map;
use navtrace_engine::mesh::{ImportOptions, import};
use navtrace_engine::trace::{Recorder, Scenario, Trace, World};

use super::*;
use crate::support::real_file;

#[test]
#[cfg_attr(not(real_data), ignore = "set NAVTRACE_DATA")]
fn on_real_maps_a_crowd_breaks_no_rule_and_comes_to_rest() {
    for name in [
        "movingai/arena.map",
        "movingai/den312d.map",
        "movingai/16room_000.map",
        "unity/Town Exported NavMesh.obj",
        "unity/Sector1 Exported NavMesh.obj",
        "three/level.nav.obj",
    ] {
        let mesh = match read_map(&real_file(name), &|_| None).unwrap().map {
            Map::Grid(grid) => mesh_grid(&grid, 0.3, &mut Silent).unwrap().mesh,
            Map::Surface(surface) => import(&surface, ImportOptions::default()).unwrap().0,
            _ => panic!("neither a grid nor a navmesh"),
        };
        let mut world = World::default();
        world.mesh = Some((&mesh).into());
        let (mut arena, settings) = (Arena::new(mesh), Settings::default());
        let start = Start::pack(&mut arena, None, None, &settings).unwrap();
        let (mut crowd, mut recorder) =
            (Crowd::new(arena, settings, &start).unwrap(), Recorder::default());

        // Once they have gathered, the player jumps to where one of them came from.
        for inputs in [vec![], vec![Input::Drag(start.agents[0].point)]] {
            crowd.tick(&inputs, &mut recorder);
            let began = crowd.seconds();
            while crowd.seconds() < began + 1.0 || !is_at_rest(&crowd) {
                crowd.tick(&[], &mut recorder);
                assert!(crowd.seconds() < began + 120.0, "{name} never rests");
            }
            println!("{name} rests after {:.0} s", crowd.seconds() - began);
        }
        assert_eq!(
            check(&Trace::new(Scenario::new("crowd"), world, recorder.finish())),
            [],
            "{name}"
        );
    }
}
