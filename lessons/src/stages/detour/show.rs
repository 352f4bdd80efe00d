//! The live show: the search spreads, the path is pulled, each cause has its say, and it is walked.

use navtrace_engine::detour::{DetourEvent, Preset, StraightEvent};
use navtrace_engine::trace::{Event, EventType, Record};

use super::result::Reasons;
use super::{name, preset};
use crate::lesson::{Phase, Show, View};
use crate::stages::route::{REST, WALK};
use crate::text::Text;

const SEARCH: Text = Text::new("Searching", "탐색");
const PULL: Text = Text::new("Straight path", "곧은 길");
const WHY: Text = Text::new("Why", "이유");

pub(crate) struct Replay;

impl Show for Replay {
    fn phases(&self, view: &View) -> Vec<Phase> {
        let (events, end) = (&view.trace.events, view.trace.events.len());
        let phase = |title, seconds, owns: fn(&EventType) -> bool| {
            let is_its = |record: &Record| owns(record.kind);
            let steps = events.iter().find(is_its)?.step..=events.iter().rfind(is_its)?.step;
            Some(Phase::new(title, seconds, steps))
        };
        let made = [phase(SEARCH, 4.0, DetourEvent::owns), phase(PULL, 1.5, StraightEvent::owns)];
        let causes = view.fact::<Reasons>().causes.iter().take(4);
        let told = causes.map(|&(step, _)| Phase::new(WHY, 2.0, step..=step));
        let walked = [Phase::new(WALK, 2.5, end..=end), Phase::new(REST, 1.0, end..=end)];
        made.into_iter().flatten().chain(told).chain(walked).collect()
    }

    fn caption(&self, view: &View) -> Option<String> {
        let (lang, who) = (view.lang, name(preset(view)));
        Some(match (view.phase()?.0.title, preset(view)) {
            (SEARCH, Preset::Detour) => say!(
                lang,
                "Detour puts a node at the midpoint of each portal, and measures from node to node.",
                "Detour는 문(포털)의 중점마다 노드를 놓고 노드끼리 거리를 잽니다.",
            ),
            (SEARCH, Preset::Godot) => say!(
                lang,
                "Godot puts a node at the nearest point of each portal, and measures from node to node.",
                "Godot는 문(포털)에서 가장 가까운 점에 노드를 놓고 노드끼리 거리를 잽니다.",
            ),
            (PULL, _) => say!(
                lang,
                "The funnel pulls the path taut, within the corridor that {who} chose.",
                "깔때기(퍼널)는 {who}가 고른 통로 안에서만 길을 당깁니다.",
            ),
            (WALK, _) => say!(lang, "The character walks it.", "캐릭터가 그 길을 걷습니다."),
            _ => return None,
        })
    }
}
