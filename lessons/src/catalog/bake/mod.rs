//! The lesson `bake`: Recast's pipeline, from a level's triangles to a navmesh.

mod advice;
mod guide;
mod refusal;
mod settings;

use navtrace_engine::bake::{
    BakeEnd, BakeError, BakeEvent, BakeRule, Baked, Facing, bake, level_of, turn_round,
};
use navtrace_engine::level;
use navtrace_engine::map::Map;
use navtrace_engine::mesh::NavMesh;
use navtrace_engine::trace::{BareMesh, Detail, Events, Scenario, Silent, Trace, Tracer};

use self::settings::{BAKED_TWICE, VOXEL_UNITS};
use crate::lesson::map_options::FACES;
use crate::lesson::{Alarm, BandSpec, Lesson, Quiz, Refusal, Source, Workshop, heavy, stages};
use crate::stages::bake as stage;
use crate::stages::bake::{Bake, Spots};
use crate::stages::ground;
use crate::stages::plan::build::is_floor_plan;
use crate::text::{Message, Text};

pub static LESSON: Lesson = Lesson {
    name: "bake",
    title: Text::new("Baking", "메시 굽기"),
    guide: guide::GUIDE,
    settings: settings::ALL,
    faults: &[&VOXEL_UNITS, &BAKED_TWICE],
    actions: &[],
    stages: stages![Bake, stage::Baked],
    board: stage::BOARD,
    layers: &[&Bake],
    things: &[&Spots],
    show: &stage::SHOW,
    bands: &[
        BandSpec::of(Text::new("Voxels", "복셀"), &[BakeEvent::KIND.Begin, BakeEvent::KIND.Voxels]),
        BandSpec::of(Text::new("Filter", "필터"), &[BakeEvent::KIND.Filters]),
        BandSpec::of(Text::new("Erode", "침식"), &[BakeEvent::KIND.Erosion]),
        BandSpec::of(
            Text::new("Regions", "영역"),
            &[BakeEvent::KIND.Distance, BakeEvent::KIND.Regions],
        ),
        BandSpec::of(Text::new("Outlines", "윤곽"), &[BakeEvent::KIND.Contours]),
        BandSpec::of(Text::new("Polygons", "다각형"), &[BakeEvent::KIND.Polygons]),
        BandSpec::of(Text::new("Heights", "높이"), &[BakeEvent::KIND.Heights]),
        BandSpec::at(Text::new("Again", "다시"), &[BakeEvent::KIND.Begin]),
    ],
    accepts: is_floor_plan,
    record,
    check,
    audit: heavy(navtrace_engine::bake::audit),
    tap: None,
    gesture: |_, _, _| {},
    advance: |_| {},
    simulation: None,
    quiz: Quiz::AS_IT_IS,
    advisor: Some(advice::advise),
    rivals: &[],
    attaches: |_| false,
};

impl Source {
    /// The triangles to bake: those of a 3D file, or else the floor of a flat map. It says so if
    /// it has turned them round unasked.
    pub(crate) fn level(
        &self,
        scenario: &Scenario,
    ) -> Result<(BareMesh, Option<Message>), Message> {
        let mut level = match &self.map {
            Map::Surface(surface) if surface.heights.is_some() => level_of(surface),
            _ => return Ok(((&self.navmesh(0.0)?.0).into(), None)),
        };
        let (facing, is_guessed) = match FACES.word(scenario).as_str() {
            "kept" => (Facing::Right, false),
            "flipped" => (Facing::Flipped, false),
            _ => (Facing::of(&level, settings::HEIGHT.number(scenario)), true),
        };
        match facing {
            Facing::Right => return Ok((level, None)),
            Facing::Doubtful => return Err(refusal::perhaps_flipped().about(&self.name)),
            Facing::Flipped => turn_round(&mut level),
        }
        Ok((level, is_guessed.then(refusal::turned_round)))
    }

    /// This map baked with the settings of `scenario`, and what the user should know of them.
    pub fn baked(&self, scenario: &Scenario) -> Result<(NavMesh, Vec<Message>), Message> {
        let (level, turned) = self.level(scenario)?;
        let baked = run(&level, scenario, &mut Silent);
        let baked = baked.map_err(|error| refusal::words(error).about(&self.name))?;
        Ok((baked.mesh, turned.into_iter().chain(settings::unused(scenario)).collect()))
    }
}

fn run(
    level: &BareMesh,
    scenario: &Scenario,
    tracer: &mut impl Tracer,
) -> Result<Baked, BakeError> {
    let (settings, cells) = settings::of(scenario);
    let baked = bake(level, settings, cells, tracer)?;
    if BAKED_TWICE.is_on(scenario) {
        bake(&(&baked.mesh).into(), settings, cells, tracer)
    } else {
        Ok(baked)
    }
}

fn record(scenario: &Scenario, workshop: &mut Workshop) -> Result<Trace, Refusal> {
    workshop.need_heavy()?;
    let (level, turned) = match workshop.source {
        Some(source) => source.level(scenario)?,
        None => (level::geometry(), None),
    };
    workshop.remarks.extend(turned);
    let mut recorder = workshop
        .recorder(Events::default(), Detail { stage_budget: 256 << 20, ..Detail::default() });
    let end = match run(&level, scenario, &mut recorder) {
        Ok(baked) => BakeEnd::from(&baked),
        // The trace shows which stage took the floor away.
        Err(error @ BakeError::NoFloor) if !recorder.events().is_empty() => {
            workshop.remarks.push(refusal::words(error));
            BakeEnd::NOTHING
        }
        Err(error) => {
            let why = refusal::words(error);
            return Err(workshop
                .source
                .map_or(why.clone(), |source| why.about(&source.name))
                .into());
        }
    };
    recorder.emit(|| end);
    workshop.remarks.extend(settings::unused(scenario));
    Ok(Trace::new(scenario.clone(), ground::world(level, workshop.source), recorder.finish()))
}

fn check(trace: &Trace) -> Vec<Alarm> {
    let words = |rule| match rule {
        BakeRule::SameAgent => Text::new(
            "The agent’s height, climb and radius must be the same in cells as in world units.",
            "에이전트의 키, 턱, 반지름은 칸으로 세든 월드 단위로 재든 같은 크기여야 합니다.",
        ),
        BakeRule::ErodedOnce => Text::new(
            "The floor must shrink by the agent’s radius, and no more.",
            "바닥은 에이전트의 반지름만큼만 깎아야 합니다.",
        ),
    };
    Alarm::all(navtrace_engine::bake::check(trace), BakeRule::word, words)
}
