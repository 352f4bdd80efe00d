//! What opens the trace of a program that no lesson is about.

use navtrace_engine::trace::{Events, Trace, World};

use crate::lesson::{Guide, Lesson, stages};
use crate::stages::plan::settings::SPEED;
use crate::stages::program::{BOARD, Lines, Marks, Playback, Variables};
use crate::text::Text;

pub static LESSON: Lesson = PLAIN;

pub(super) const PLAIN: Lesson = Lesson {
    name: "program",
    title: Text::new("Your program", "내 프로그램"),
    guide: GUIDE,
    settings: &[&SPEED],
    faults: &[],
    actions: &[],
    stages: stages![Lines, Marks],
    board: BOARD,
    layers: &[&Marks, &Variables(|_, _, _| false)],
    things: &[],
    show: &Playback(Text::new(
        "Step forward, or drag the timeline. Any program’s trace opens here.",
        "한 스텝 나아가거나 타임라인을 끌어 보세요. 어떤 프로그램의 트레이스든 여기서 열립니다.",
    )),
    bands: &[],
    accepts: |_| false,
    record: |scenario, _| Ok(Trace::new(scenario.clone(), World::default(), Events::default())),
    check: |_| Vec::new(),
    audit: |_| {},
    tap: None,
    gesture: |_, _, _| {},
    advance: |_| {},
    simulation: None,
    quiz: None,
    advisor: None,
    rivals: &[],
    attaches: |_| false,
};

const GUIDE: Guide = Guide {
    chapter: 0,
    question: Text::new("What did my game do?", "내 게임은 무엇을 했을까요?"),
    welcome: SUMMARY,
    summary: SUMMARY,
    look_for: &[Text::new(
        "Marks come from draw events, the listing from line events, and all else is under Events.",
        "그림은 draw 이벤트에서, 코드는 line 이벤트에서 나옵니다. 나머지는 이벤트 탭에 있습니다.",
    )],
    tune: &[Text::new(
        "Break on one of your own events, with a condition on its fields.",
        "직접 만든 이벤트에 중단점을 걸고, 필드에 조건을 붙여 보세요.",
    )],
    use_when: &[Text::new(
        "Something went wrong a moment ago, and you want to go back to it.",
        "방금 무언가 잘못되었고, 그 순간으로 되돌아가 보고 싶을 때.",
    )],
    avoid_when: &[Text::new(
        "A verdict. No rule is applied to a program that navtrace does not know.",
        "판정이 필요할 때. navtrace가 모르는 프로그램에는 어떤 규칙도 적용하지 않습니다.",
    )],
};

const SUMMARY: Text = Text::new(
    "Scrub through whatever your own program recorded.",
    "내 프로그램이 기록한 것을 앞뒤로 돌려 봅니다.",
);
