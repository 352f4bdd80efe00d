//! What the user did to a simulation, and when. With its scenario, that is the whole run.

use navtrace_engine::formats::limits::safe_coordinate;
use navtrace_engine::geometry::{Place, Point};
use navtrace_engine::trace::Scenario;

use super::Spot;
use super::link::coordinates;
use crate::lesson::Input;

/// Both lists are in the order of their ticks.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Script {
    /// Each input, and the tick that takes it.
    pub(super) moves: Vec<(u64, Input)>,
    /// Each scenario that was replaced as the run went on, and the first tick without it.
    pub(super) earlier: Vec<(u64, Scenario)>,
}

impl Script {
    pub fn is_empty(&self) -> bool {
        self.moves.is_empty() && self.earlier.is_empty()
    }

    /// The last tick in which anything was done.
    pub fn last_tick(&self) -> u64 {
        let last_move = self.moves.last().map_or(0, |&(tick, _)| tick);
        last_move.max(self.earlier.last().map_or(0, |&(tick, _)| tick))
    }

    /// The moves as far as the tick `now`, to be made again under other settings.
    pub fn moves_until(&self, now: u64) -> Self {
        let mut script = Self { moves: self.moves.clone(), earlier: Vec::new() };
        script.drop_moves_after(now);
        script
    }

    pub(super) fn inputs(&self, tick: u64) -> Vec<Input> {
        let from_there = &self.moves[self.moves.partition_point(|&(at, _)| at < tick)..];
        from_there.iter().take_while(|&&(at, _)| at == tick).map(|&(_, input)| input).collect()
    }

    /// The scenario that is in force in `tick`.
    pub(super) fn scenario_at<'a>(&'a self, tick: u64, newest: &'a Scenario) -> &'a Scenario {
        let place = self.earlier.partition_point(|&(until, _)| until <= tick);
        self.earlier.get(place).map_or(newest, |(_, scenario)| scenario)
    }

    pub(super) fn changes_at(&self, tick: u64) -> bool {
        self.earlier.binary_search_by_key(&tick, |&(until, _)| until).is_ok()
    }

    /// Puts `next` in force from `tick` on. A change that only takes another back leaves no mark.
    pub(super) fn change_at(&mut self, tick: u64, newest: &Scenario, next: &Scenario) {
        let before = tick.checked_sub(1).map(|tick| self.scenario_at(tick, newest).clone());
        self.earlier.retain(|&(until, _)| until < tick);
        self.earlier.extend(before.filter(|before| before != next).map(|before| (tick, before)));
    }

    /// If the key or the finger came up in what is dropped, it comes up now.
    pub(super) fn drop_moves_after(&mut self, now: u64) {
        if self.moves.last().is_some_and(|&(tick, _)| tick > now) {
            self.moves.retain(|&(tick, _)| tick <= now);
            self.let_go(now + 1);
        }
    }

    /// Ends a drag or a held key that the last moves leave going.
    pub(super) fn let_go(&mut self, tick: u64) {
        let (mut is_dragging, mut is_steering) = (false, false);
        for &(_, input) in &self.moves {
            match input {
                Input::Drag(_) | Input::Release => is_dragging = input != Input::Release,
                Input::Steer(way) => is_steering = way != Point::ZERO,
                Input::Tap(_) => {}
            }
        }
        self.moves.extend(is_dragging.then_some((tick, Input::Release)));
        self.moves.extend(is_steering.then_some((tick, Input::Steer(Point::ZERO))));
    }

    /// The moves as a link has them, such as `90d3.5,2_1d3.6,2_4r`: each is the ticks since the one
    /// before, a letter, and its place.
    pub(super) fn write_moves(&self) -> String {
        let mut before = 0;
        let written = self.moves.iter().map(|&(tick, input)| {
            let wait = tick - std::mem::replace(&mut before, tick);
            match input {
                Input::Tap(place) => format!("{wait}t{}", coordinates(place)),
                Input::Drag(place) => format!("{wait}d{}", coordinates(place)),
                Input::Steer(way) => format!("{wait}s{}", coordinates(way.into())),
                Input::Release => format!("{wait}r"),
            }
        });
        written.collect::<Vec<_>>().join("_")
    }

    pub(super) fn read_moves(text: &str) -> Option<Vec<(u64, Input)>> {
        let mut tick = 0_u64;
        let read = |written: &str| {
            let (wait, rest) = written.split_at(written.find(['t', 'd', 's', 'r'])?);
            tick = tick.checked_add(wait.parse().ok()?).filter(|&it| it <= Spot::LAST_TICK)?;
            let (letter, numbers) = rest.split_at(1);
            let numbers = numbers.split(',').map(|number| safe_coordinate(number.parse().ok()?));
            let place = numbers.collect::<Option<Vec<_>>>().and_then(|it| Place::try_from(it).ok());
            let input = match letter {
                "t" => Input::Tap(place?),
                "d" => Input::Drag(place?),
                "s" => Input::Steer(place?.point),
                _ => Input::Release,
            };
            Some((tick, input))
        };
        text.split('_').map(read).collect()
    }
}
