//! The settings, and the two ends as numbers.

use leptos::prelude::*;
use navtrace_engine::formats::parse_places;
use navtrace_lessons::lesson::{Lesson, Panel, map_options};
use navtrace_lessons::session::{Command, Dialog};
use navtrace_lessons::{message, messages};

use super::controls::{FaultSwitch, Settings};
use crate::player::Player;
use crate::widgets::{Button, Icon, icon};

#[component]
pub(super) fn Tune(lesson: &'static Lesson) -> impl IntoView {
    let player = Player::here();
    let has_ends =
        Memo::new(move |_| player.run(|run| run.trace.world.start.is_some()).unwrap_or(false));
    let has_more = lesson.settings.iter().any(|setting| setting.panel == Panel::More);
    view! {
        <div class="controls">
            <Settings lesson panel=Panel::Main />
            {lesson.faults.first().map(|&fault| view! { <FaultSwitch fault is_alone=true /> })}
            <Show when=move || has_ends.get()>
                <EndField end=0 name=player.words("From", "출발") />
                <EndField end=1 name=player.words("To", "도착") />
            </Show>
        </div>
        {has_more.then(|| view! {
            <details>
                <summary>{player.words("More settings", "설정 더 보기")}</summary>
                <div class="controls"><Settings lesson panel=Panel::More /></div>
            </details>
        })}
        <OpenFiles />
        <p class="hint">{player.text(lesson.guide.summary)}</p>
    }
}

#[component]
fn OpenFiles() -> impl IntoView {
    let player = Player::here();
    move || {
        player.open_files().map(|names| view! {
            <div class="open-files">
                <Icon outline=icon::OPEN />
                <p>{names}</p>
                {player.peek(|it| it.offer().is_some()).then(|| view! {
                    <Button name=player.words("How to read it", "읽는 방법") press=move || player.send(Command::OpenDialog(Some(Dialog::Map))) />
                })}
                <Button name=player.words("Close the file", "파일 닫기") press=move || player.send(Command::CloseFiles) />
            </div>
        })
    }
}

/// Takes a point as Unity prints it. Two points pasted at once are both ends.
#[component]
fn EndField(end: usize, name: Signal<&'static str>) -> impl IntoView {
    let player = Player::here();
    let ends =
        move || player.run(|run| [run.trace.world.start, run.trace.world.goal]).unwrap_or_default();
    let reorder = move |place| player.scenario.with(map_options::up).reorder(place);
    let written = Memo::new(move |_| {
        let numbers = Vec::from(reorder(ends()[end].unwrap_or_default()));
        // What a person typed is short, and stays as it is. A random end has sixteen digits.
        let shortened = |number: &f64| match number.to_string() {
            long if long.len() > 13 && number.abs() > 0.01 => format!("{number:.3}"),
            short => short,
        };
        let numbers: Vec<_> = numbers.iter().map(shortened).collect();
        format!("({})", numbers.join(", "))
    });
    let typed = move |event| {
        let mut both = untrack(ends);
        match parse_places(&event_target_value(&event)).as_deref() {
            Ok(&[place]) => both[end] = Some(reorder(place)),
            Ok(&[from, to]) => both = [from, to].map(reorder).map(Some),
            Ok(_) => {
                return player.complain(message!(
                    "type one point, such as (1.5, 0.3, 120)",
                    "(1.5, 0.3, 120)처럼 점 하나를 적으세요"
                ));
            }
            Err(error) => return player.complain(messages::read_error(error)),
        }
        player.send(Command::Alert(None));
        player.send(Command::SetEnds(both));
    };
    view! {
        <label class="field half">
            <span>{name}</span>
            // The next problem must not overwrite what is being typed.
            <input type="text" spellcheck="false" prop:value=written on:change=typed
                on:focus=move |_| player.send(Command::Hold(true))
                on:blur=move |_| player.send(Command::Hold(false))
            />
        </label>
    }
}
