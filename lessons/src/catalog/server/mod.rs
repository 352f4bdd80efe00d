//! The lesson `server`: a client, and a server that checks its movement.

mod guide;
mod live;
mod settings;
mod survey;

use navtrace_engine::formats::{is_packet_log, read_packets};
use navtrace_engine::mesh::NavMesh;
use navtrace_engine::server;
use navtrace_engine::server::{
    Checkpoint, FRAME_RATE, LogEnd, LogEvent, LogReport, PacketLog, ServerRule, Simulation,
    SimulationEvent, seeded_walk, validate,
};
use navtrace_engine::trace::{Detail, Events, Scenario, SettingValue, Trace, Tracer};

use self::settings::PLAYER;
use crate::lesson::{
    Alarm, BandSpec, Lesson, Quiz, Refusal, Simulated, Tool, Workshop, heavy, map_options, seed,
    stages,
};
use crate::messages::read_error;
use crate::stages::ground;
use crate::stages::plan::build::is_floor_plan;
use crate::stages::plan::settings::NEW_PROBLEM;
use crate::stages::server as stage;
pub use crate::stages::server::reason;
use crate::stages::server::{Client, Log, Players, Saved, Server, Tally};
use crate::text::{Message, Text};

pub static LESSON: Lesson = Lesson {
    name: "server",
    title: Text::new("Server", "이동 검증"),
    guide: guide::GUIDE,
    settings: settings::ALL,
    faults: &[&settings::SCAN_FROM_START],
    actions: &[NEW_PROBLEM],
    stages: stages![Client, Server, Saved, Log, Tally],
    board: stage::BOARD,
    layers: &[&Players],
    things: &[&Players],
    show: &Players,
    bands: &[BandSpec::of(
        Text::new("Packets", "패킷"),
        &[SimulationEvent::KIND.Tick, LogEvent::KIND.Begin],
    )],
    accepts: is_floor_plan,
    record,
    check,
    audit: heavy(navtrace_engine::server::audit),
    tap: Some(Tool::Tap(Text::new("Set the destination", "목적지 정하기"))),
    gesture: |_, _, _| {},
    advance: |_| {},
    simulation: Some(&Simulated {
        tick: SimulationEvent::KIND.Tick,
        checkpoint: Checkpoint::KIND.Saved,
        rate: FRAME_RATE,
        seconds: &settings::SECONDS,
        head_start: 1.0,
        window: 30.0,
        is_steered: false,
        open: live::open,
    }),
    quiz: Some(QUIZ),
    advisor: None,
    rivals: &[],
    attaches: |bytes| cfg!(feature = "heavy") && is_packet_log(bytes),
};

const QUIZ: Quiz = Quiz {
    // With an honest player, every answer would be the same.
    prepare: |scenario| {
        if PLAYER.word(scenario) == "honest" && scenario.map.is_none() {
            let cheat = if seed(scenario).is_multiple_of(2) { "speed" } else { "teleport" };
            PLAYER.set(scenario, SettingValue::Choice(cheat.to_owned()));
        }
    },
};

/// Checks a `log` with the settings of `scenario`, one of this lesson.
pub fn check_log(
    mesh: &NavMesh,
    log: &PacketLog,
    scenario: &Scenario,
    tracer: &mut impl Tracer,
) -> LogReport {
    let options = settings::options(scenario);
    validate(mesh, log, options.validator, options.cadence, tracer)
}

fn record(scenario: &Scenario, workshop: &mut Workshop) -> Result<Trace, Refusal> {
    let mesh = &ground::navmesh(workshop)?;
    let mut world = ground::world(mesh.into(), workshop.source);
    let mut recorder = workshop
        .recorder(Events::default(), Detail { stage_budget: 256 << 20, ..Detail::default() });
    let (accepted, corrected) = if let Some(file) =
        workshop.source.and_then(|source| source.attachment.as_ref())
    {
        workshop.need_heavy()?;
        let log = read_packets(&file.bytes, map_options::up(scenario))
            .map_err(|error| read_error(&error).about(&file.name))?;
        let report = check_log(mesh, &log, scenario, &mut recorder);
        (report.accepted, report.corrected)
    } else {
        let seconds = settings::SECONDS.number(scenario);
        if seconds > 60.0 {
            workshop.need_heavy()?;
        }
        let anywhere = || {
            let [from, to] = seeded_walk(mesh, scenario.from, seed(scenario), scenario.problem)?;
            Some([from, scenario.to.unwrap_or(to)])
        };
        let ends = ground::climb(scenario, mesh).or_else(anywhere).ok_or_else(off_mesh)?;
        [world.start, world.goal] = ends.map(Some);
        if settings::SURVEY.is_on(scenario) {
            workshop.need_heavy()?;
            world.curves = survey::curves(mesh, settings::options(scenario), seed(scenario));
        }
        let run = Simulation::new(mesh, ends, seed(scenario), settings::options(scenario));
        let mut run = run.ok_or_else(off_mesh)?;
        (0..(seconds * FRAME_RATE) as u32).for_each(|_| run.tick(mesh, &[], &mut recorder));
        (run.accepted, run.corrected)
    };
    recorder.emit(|| LogEnd::End { accepted, corrected });
    Ok(Trace::new(scenario.clone(), world, recorder.finish()))
}

fn off_mesh() -> Message {
    message!(
        "the player’s start is not on the floor",
        "플레이어의 시작점이 바닥 위에 있지 않습니다"
    )
}

fn check(trace: &Trace) -> Vec<Alarm> {
    let words = |rule| match rule {
        ServerRule::SteersAhead => Text::new(
            "The steering target must never be behind the follower.",
            "조향 목표는 추적자보다 뒤에 있으면 안 됩니다.",
        ),
        ServerRule::WithinLimits => Text::new(
            "The server must not believe a claim that is beyond its own limits.",
            "서버는 자기 한도를 넘는 보고를 승인하면 안 됩니다.",
        ),
        ServerRule::SameZone => Text::new(
            "Only players in the same zone may be told of a correction.",
            "보정은 같은 구역의 플레이어에게만 알려야 합니다.",
        ),
    };
    Alarm::all(server::check(trace), ServerRule::word, words)
}
