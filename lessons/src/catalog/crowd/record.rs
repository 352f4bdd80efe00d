//! From a scenario to a crowd, and to a trace of it with a still player.

use navtrace_engine::crowd::{Arena, Crowd, CrowdError, Settings, Start, TICKS_PER_SECOND};
use navtrace_engine::floor::mesh_map;
use navtrace_engine::map::Map;
use navtrace_engine::trace::{Detail, Events, Scenario, Silent, Trace, Tracer, World};

use super::settings;
use super::settings::SECONDS;
use crate::lesson::{Refusal, Source, Workshop};
use crate::messages;
use crate::text::{Message, count, num};

/// The page itself moves one agent by one tick this many times. More go to the worker.
const MOST_LIGHT_MOVES: f64 = 20_000.0;
/// More would make a trace file too large to open again.
const MOST_MOVES: f64 = 15e6;

pub(super) fn record(scenario: &Scenario, workshop: &mut Workshop) -> Result<Trace, Refusal> {
    let settings = settings::of(scenario);
    let ticks = (SECONDS.number(scenario) * f64::from(TICKS_PER_SECOND)).round().max(1.0);
    // A tick costs something even with nobody in it.
    let moves = ticks * settings.agents.max(10) as f64;
    if moves > MOST_MOVES {
        let most = num((MOST_MOVES * ticks / moves / f64::from(TICKS_PER_SECOND)).floor());
        return Err(message!(
            "a trace of {agents} agents holds at most {most} seconds; lower `seconds` or `agents`",
            "적 {agents}마리의 트레이스는 {most}초까지만 담을 수 있습니다. `seconds`나 `agents`를 줄이세요",
            agents = count(settings.agents),
        )
        .into());
    }
    if moves > MOST_LIGHT_MOVES {
        workshop.need_heavy()?;
    }

    let mut world = World::default();
    let (mut arena, start) = match workshop.source {
        Some(source) => (users_arena(source, &settings, &mut world, workshop)?, None),
        None => {
            let scene = settings::scene(scenario);
            let (arena, start) = scene.set_up(&settings).map_err(explain)?;
            world.room = Some(scene.room(&settings));
            (arena, Some(start))
        }
    };
    let [camp, player] = [scenario.from, scenario.to];
    let start = match start {
        Some(start) if (camp, player) == (None, None) => start,
        usual => {
            let player = player.or(usual.map(|start| start.player));
            Start::pack(&mut arena, player, camp, &settings).map_err(explain)?
        }
    };
    workshop.remarks.extend(start.is_cut_off.then(|| {
        message!(
            "the enemies start on another island than the player, and cannot reach it; `--weld` joins a seam",
            "적들이 플레이어와 다른 섬에서 출발해서 다가갈 수 없습니다. 이음매는 `--weld`로 이을 수 있습니다",
        )
    }));
    (world.start, world.goal) = (scenario.from, scenario.to);
    // With the mesh at hand, the page can carry on from a checkpoint without building it.
    world.mesh = Some(arena.mesh().into());

    let mut crowd = Crowd::new(arena, settings, &start).map_err(explain)?;
    crowd.watch(settings::watched(scenario).as_slice());
    let detail = Detail { stage_budget: usize::MAX, ..Detail::default() };
    let mut recorder = workshop.recorder(Events::default(), detail);
    for tick in 0..ticks as usize {
        crowd.tick(&[], &mut recorder);
        // Progress is passed on only at multiples of 4096, and a tick is a lot of work.
        recorder.progress(tick << 8, (ticks as usize) << 8);
    }
    recorder.emit(|| crowd.end());
    Ok(Trace::new(scenario.clone(), world, recorder.finish()))
}

fn users_arena(
    source: &Source,
    settings: &Settings,
    world: &mut World,
    workshop: &mut Workshop,
) -> Result<Arena, Refusal> {
    workshop.need_heavy()?;
    let is_navmesh = matches!(source.map, Map::Surface(_));
    let (mesh, remarks) = source.navmesh(if is_navmesh { 0.0 } else { settings.radius })?;
    workshop.remarks.extend(remarks);
    world.y_down = source.y_down;
    if let Map::Room(room) = &source.map {
        world.room = Some(room.clone());
    }
    if !is_navmesh {
        world.floor =
            mesh_map(&source.map, 0.0, &mut Silent).map_err(messages::floor_error)?.floor.rings;
    }
    // A map in pixels, say, needs every length set to match.
    let extent = mesh.bounds().extent();
    if extent > 1000.0 * settings.radius {
        workshop.remarks.push(message!(
            "the map is {wide} wide and an agent’s radius is {radius}: zoom in, or set the lengths to suit the map",
            "맵의 너비는 {wide}, 에이전트 반지름은 {radius}입니다. 확대해서 보거나 길이 설정을 맵에 맞추세요",
            wide = num(extent),
            radius = num(settings.radius),
        ));
    }
    Ok(Arena::new(mesh))
}

fn explain(error: CrowdError) -> Message {
    let korean = match error {
        CrowdError::NoRoom(fits) => format!("이 반지름으로는 바닥에 {fits}마리까지만 들어갑니다"),
        CrowdError::Setting(name) => format!("설정 `{name}`의 값이 범위를 벗어났습니다"),
        CrowdError::NoFloor => "시작할 바닥이 없습니다".to_owned(),
        _ => "이 맵에 맞는 체크포인트가 트레이스에 없습니다".to_owned(),
    };
    messages::translated(&error, &korean)
}
