//! "Which spot does this stage remove?"

use navtrace_engine::bake::{BakeEvent, BakeHistory, BakeState, Fate, Patch, Spot};
use navtrace_engine::geometry::Place;
use navtrace_engine::random::Random;

use super::spot::explain;
use crate::lesson::{Choice, Question, View, Worth, seed};
use crate::stages::ground::{self, Ground};
use crate::text::{Message, Text, num};

const CHOICES: usize = 4;
/// Each try looks through the whole level.
const MOST_TRIES: usize = 60;
/// The least distance between two choices, as a share of the stage.
const SPACING: f64 = 0.12;

pub(super) fn which_spot(view: &View, decision: BakeEvent) -> Option<Question> {
    let (state, reveal) = (view.state::<BakeState>(), view.step + 1);
    let (history, lens) = (view.fact::<BakeHistory>(), ground::lens(view));
    let (prompt, doomed) = doomed(state, decision)?;
    let triangles = history.pass(state.passes).detail.iter().flat_map(|(.., it)| it.iter());
    let kept = triangles.map(centre).collect();

    let random = &mut Random::new(seed(view.scenario), reveal as u64);
    let reach = state.settings.step_reach();
    let is_in_sight = |spot: &Spot| {
        let seen = view.fact::<Ground>().hit(lens, lens.at(spot.place));
        seen.is_some_and(|(_, place)| place.height_gap(spot.place) <= reach)
    };
    let mut spots_at = |mut places: Vec<Place>| {
        random.shuffle(&mut places);
        places.into_iter().take(MOST_TRIES).filter_map(|it| history.spot(it)).filter(is_in_sight)
    };
    let is_kept = |spot: &Spot| matches!(spot.fate, Fate::Kept { .. });
    let mut spots = vec![spots_at(doomed).find(|spot| spot.step == reveal && !is_kept(spot))?];
    let spacing = SPACING * view.bounds().extent();
    for spot in spots_at(kept).filter(is_kept) {
        let is_apart = |other: &Spot| lens.at(other.place).distance(lens.at(spot.place)) > spacing;
        if spots.len() < CHOICES && spots.iter().all(is_apart) {
            spots.push(spot);
        }
    }
    random.shuffle(&mut spots);

    let choice = |&spot: &Spot| {
        let (worth, why) = match is_kept(&spot) {
            true => (Worth::Wrong, message!("It stays, to the end.", "끝까지 남는 곳입니다.")),
            false => (Worth::Right, Message::new(|lang| explain(lang, spot))),
        };
        Choice::new(Text::new("", "").into(), vec![lens.at(spot.place)], worth, why)
    };
    (spots.len() > 2).then(|| Question {
        step: view.step,
        reveal,
        prompt,
        spot: None,
        context: view.bounds().corners().into(),
        choices: spots.iter().map(choice).collect(),
        is_multiple: false,
    })
}

/// What to ask of an event, and places that it removes.
fn doomed(state: &BakeState, decision: BakeEvent) -> Option<(Message, Vec<Place>)> {
    let settings = state.settings;
    let middles = |patches: Vec<Patch>| {
        let corners = patches.into_iter().map(|patch| state.grid.corners(patch));
        corners.map(|[low, _, high, _]| low.lerp(high, 0.5)).collect()
    };
    Some(match decision {
        BakeEvent::Slope { steep, .. } => (
            message!(
                "The agent can walk up {slope}° at most. Which spot does the slope test remove?",
                "에이전트는 {slope}°까지만 오를 수 있습니다. 경사 검사에서 빠지는 곳은 어디일까요?",
                slope = num(settings.slope),
            ),
            steep.into_iter().filter_map(|at| state.level.get(at as usize)).map(centre).collect(),
        ),
        BakeEvent::Ledge { removed, .. } => (
            message!(
                "The agent can step down {climb} at most. Which spot does the ledge filter remove?",
                "에이전트가 내려설 수 있는 턱은 {climb}까지입니다. 낭떠러지 필터가 없애는 곳은 어디일까요?",
                climb = num(settings.climb),
            ),
            middles(removed),
        ),
        BakeEvent::Headroom { removed, .. } => (
            message!(
                "The agent is {height} tall. Which spot does the headroom filter remove?",
                "에이전트의 키는 {height}입니다. 머리 위 공간 필터가 없애는 곳은 어디일까요?",
                height = num(settings.height),
            ),
            middles(removed),
        ),
        BakeEvent::Ring { depth: 1, removed, .. } => (
            message!(
                "The agent’s radius is {radius}. Which spot does the erosion remove?",
                "에이전트의 반지름은 {radius}입니다. 침식으로 깎이는 곳은 어디일까요?",
                radius = num(settings.radius),
            ),
            middles(removed),
        ),
        BakeEvent::Islands { removed, .. } => (
            message!(
                "An island that is too small is dropped. Which spot is on one?",
                "너무 작은 섬은 버립니다. 그런 섬에 있는 곳은 어디일까요?",
            ),
            middles(removed),
        ),
        _ => return None,
    })
}

fn centre(&[a, b, c]: &[Place; 3]) -> Place {
    a.lerp(b, 0.5).lerp(c, 1.0 / 3.0)
}
