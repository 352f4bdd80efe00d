//! Finds settings that keep a spot, by baking with them.
//!
//! A spot that gets past one stage may fall at the next. So each bake eases the stage that removed
//! it, until one keeps it. Then each change that it turns out not to need is taken back.

use navtrace_engine::bake::{BakeHistory, BakeSettings, Fate, Spot};
use navtrace_engine::geometry::Place;
use navtrace_engine::trace::{Scenario, SettingValue};

use super::settings::{CELL_SIZE, CLIMB, ERROR, HEIGHT, LEAST_AREA, RADIUS, SLOPE};
use super::{LESSON, settings};
use crate::lesson::{Advice, Refusal, Setting, SpotId, View, Workshop};
use crate::stages::bake::spot_of;
use crate::text::{Lang, Message, Text};

const MOST_BAKES: usize = 24;
/// Cells are halved until they are this many times smaller. Each halving takes four times as long.
const FINEST: f64 = 4.0;

pub(super) fn advise(
    view: &View,
    id: SpotId,
    workshop: &Workshop,
) -> Result<Option<Advice>, Refusal> {
    Ok(match spot_of(view, id) {
        None | Some(Spot { fate: Fate::Kept { .. }, .. }) => None,
        Some(Spot { fate: Fate::TooSteep { slope }, .. }) if slope > 90.0 => Some(hopeless()),
        Some(Spot { place, fate, .. }) => {
            workshop.need_heavy()?;
            Some(find(&view.trace.scenario, place, fate, workshop))
        }
    })
}

/// What is said of a face that no slope allows.
fn hopeless() -> Advice {
    let words = Text::new("No setting would keep it.", "어떤 설정으로도 남길 수 없습니다.");
    Advice { words: words.into(), remedy: None }
}

/// Advice on the spot at `place`, which met with `fate` in the bake of `given`.
fn find(given: &Scenario, place: Place, fate: Fate, workshop: &Workshop) -> Advice {
    let (first, _) = settings::of(given);
    let bake = |scenario: &Scenario| {
        let trace = super::record(scenario, &mut workshop.another()).ok()?;
        let spot = BakeHistory::new(&trace).spot(place)?;
        Some(match spot.fate {
            // A polygon that only passes over it, on its way up a step, is not what was asked for.
            Fate::Kept { gap, .. } if gap > first.step_reach() / 2.0 => Fate::CutOff,
            fate => fate,
        })
    };

    let (mut tried, mut fate) = (given.clone(), fate);
    for _ in 0..MOST_BAKES {
        let Some(next) = eased(&tried, fate, first) else { break };
        let Some(outcome) = bake(&next) else { break };
        (tried, fate) = (next, outcome);
        if matches!(fate, Fate::Kept { .. }) {
            let keeps = |scenario: &Scenario| matches!(bake(scenario), Some(Fate::Kept { .. }));
            return success(given, pruned(tried, given, keeps));
        }
    }
    failure(given, &tried)
}

/// `scenario` with one change that may get a spot past its `fate`, if any is left to make.
fn eased(scenario: &Scenario, fate: Fate, first: BakeSettings) -> Option<Scenario> {
    let mut eased = scenario.clone();
    if !scenario.faults.is_empty() {
        eased.faults.clear();
        return Some(eased);
    }
    let (now, _) = settings::of(scenario);
    let BakeSettings { cell_size, cell_height, simplification_error: error, .. } = now;
    // By a whole cell at least, however Recast rounds.
    let lower = |setting: &'static Setting, wanted: f64, cell: f64| {
        let old = setting.number(scenario);
        (old > 0.0).then(|| (setting, wanted.min(old - cell).max(0.0)))
    };
    let narrower = |radius| lower(&RADIUS, radius, cell_size);
    let finer =
        (cell_size * FINEST > 1.5 * first.cell_size).then_some((&CELL_SIZE, cell_size / 2.0));
    let change = match fate {
        Fate::TooSteep { slope } if slope > 90.0 => return None,
        Fate::TooSteep { slope } => Some((&SLOPE, slope.max(now.slope + 1.0).min(90.0))),
        // An agent that climbs its own height walks over walls, so that comes last.
        Fate::Ledge { climb: Some(climb) } if climb > first.height && finer.is_some() => finer,
        Fate::Ledge { climb } => climb.map(|to| (&CLIMB, to.max(now.climb + cell_height))),
        Fate::LowCeiling { height } => lower(&HEIGHT, height, cell_height),
        Fate::Eroded { radius } => narrower(radius),
        Fate::SmallIsland { area } => lower(&LEAST_AREA, area, cell_size * cell_size),
        // One more cell off a radius that changes anyway is better than a second change.
        Fate::CutOff if now.radius > 0.0 && now.radius < first.radius => {
            narrower(now.radius - first.cell_size)
        }
        Fate::CutOff if error > cell_size / 2.0 => Some((&ERROR, error.min(2.0 * cell_size) / 4.0)),
        Fate::CutOff => narrower(now.radius - first.cell_size),
        Fate::InSolid | Fate::Kept { .. } => None,
    };
    let (setting, value) = change.or(finer)?;
    setting.set(&mut eased, SettingValue::Number(tidy(value)));
    (eased != *scenario).then_some(eased)
}

/// 0.3, for three cells of 0.1.
fn tidy(value: f64) -> f64 {
    if value < 1e-12 { 0.0 } else { format!("{value:.9e}").parse().unwrap_or(value) }
}

/// `remedy` without the changes that the spot is kept without.
fn pruned(mut remedy: Scenario, given: &Scenario, keeps: impl Fn(&Scenario) -> bool) -> Scenario {
    let mut take_back = |undo: &dyn Fn(&mut Scenario)| {
        let mut fewer = remedy.clone();
        undo(&mut fewer);
        if fewer != remedy && fewer != *given && keeps(&fewer) {
            remedy = fewer;
        }
    };
    for setting in settings::ALL {
        take_back(&|scenario| setting.set(scenario, setting.value(given)));
    }
    take_back(&|scenario| scenario.faults.clone_from(&given.faults));
    remedy
}

/// Each difference, as "“Radius” 0.6 → 0.3".
fn changes(given: &Scenario, changed: &Scenario, lang: Lang) -> String {
    let faults = LESSON.faults.iter().filter(|fault| fault.is_on(given) && !fault.is_on(changed));
    let faults = faults
        .map(|fault| say!(lang, "“{name}” off", "“{name}” 끄기", name = fault.title.get(lang)));
    let settings = settings::ALL.iter().filter_map(|setting| {
        let (old, new) = (setting.word(given), setting.word(changed));
        (old != new).then(|| format!("“{}” {old}\u{a0}→\u{a0}{new}", setting.title.get(lang)))
    });
    faults.chain(settings).collect::<Vec<_>>().join(", ")
}

fn success(given: &Scenario, remedy: Scenario) -> Advice {
    let words = Message::new(|lang| {
        let changes = changes(given, &remedy, lang);
        say!(
            lang,
            "A trial bake kept it, with {changes}.",
            "이렇게 바꿔 구워 보니 남았습니다: {changes}"
        )
    });
    Advice { words, remedy: Some(remedy) }
}

fn failure(given: &Scenario, tried: &Scenario) -> Advice {
    let words = Message::new(|lang| match changes(given, tried, lang) {
        none if none.is_empty() => say!(
            lang,
            "No setting was found to keep it. Only smaller cells might, and this level cannot be baked with them.",
            "남길 설정을 찾지 못했습니다. 셀을 줄이는 수밖에 없는데, 이 레벨은 더 작은 셀로 구울 수 없습니다.",
        ),
        changes => say!(
            lang,
            "No setting was found to keep it. It stayed bare even with {changes}.",
            "남길 설정을 찾지 못했습니다. 이렇게까지 바꿔 구워도 빠집니다: {changes}",
        ),
    });
    Advice { words, remedy: None }
}
