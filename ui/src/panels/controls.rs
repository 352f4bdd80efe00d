//! A control for each kind of setting, and for a fault.

use leptos::prelude::*;
use navtrace_engine::trace::SettingValue;
use navtrace_lessons::lesson::{Fault, Kind, Lesson, Panel, Setting};
use navtrace_lessons::say;
use navtrace_lessons::session::Command;

use crate::player::Player;

/// A range of more steps than this is typed, not slid through.
const MOST_SLIDER_STEPS: f64 = 400.0;

/// The settings that belong on `panel`, each for as long as it applies to the run.
#[component]
pub(super) fn Settings(lesson: &'static Lesson, panel: Panel) -> impl IntoView {
    let player = Player::here();
    let control = move |setting: &'static Setting| {
        let applies =
            Memo::new(move |_| player.run(|run| (setting.applies)(&run.trace)).unwrap_or(false));
        view! { <Show when=move || applies.get()><Control setting /></Show> }
    };
    lesson
        .settings
        .iter()
        .copied()
        .filter(|setting| setting.panel == panel)
        .map(control)
        .collect_view()
}

/// The first few main settings, which stay within reach while Tune is shut.
#[component]
pub(super) fn Quick() -> impl IntoView {
    const MOST: usize = 3;
    let player = Player::here();
    let chosen = Memo::new(move |_| {
        let names = player.of_runs(|session| {
            let run = session.run()?;
            let main = run.lesson.settings.iter().filter(|it| it.panel == Panel::Main);
            let names = main.filter(|it| (it.applies)(&run.trace)).map(|it| it.name).take(MOST);
            Some((run.lesson.name, Vec::from_iter(names)))
        });
        names.unwrap_or_default()
    });
    let controls = move || {
        let settings =
            chosen.get().1.into_iter().flat_map(|name| untrack(|| player.lesson()).setting(name));
        settings.map(|setting| view! { <Control setting /> }).collect_view()
    };
    view! { <div class="quick">{controls}</div> }
}

#[component]
pub(crate) fn Control(setting: &'static Setting) -> impl IntoView {
    let player = Player::here();
    let title = player.text(setting.title);
    let aside = move || {
        let words =
            player.scenario.with(|scenario| (setting.aside)(setting, scenario, player.lang.get()));
        words.map(|words| view! { <small class="aside">{words}</small> })
    };
    let word = move || player.scenario.with(|scenario| setting.word(scenario));
    let set = move |value| player.send(Command::Set(setting.name, value));
    let typed = move |event: leptos::ev::Event| match setting.parse(&event_target_value(&event)) {
        Ok(value) => {
            player.send(Command::Alert(None));
            set(value);
        }
        Err(message) => player.complain(message),
    };

    match setting.kind {
        Kind::Switch { .. } => view! {
            <label class="switch">
                <input type="checkbox" prop:checked=move || word() == "on" on:change=move |event| set(SettingValue::Switch(event_target_checked(&event))) />
                <span>{title}</span>
            </label>
        }
        .into_any(),
        Kind::Number { min, max, step, .. } if (max - min) / step <= MOST_SLIDER_STEPS => view! {
            <label class="field">
                <span>{title}{aside}</span>
                <input type="range" min=min max=max step=step prop:value=word on:input=typed />
                <b aria-hidden="true">{word}</b>
            </label>
        }
        .into_any(),
        Kind::Number { min, max, .. } => view! {
            <label class="field">
                <span>{title}{aside}</span>
                <input type="number" min=min max=max step="any" prop:value=word on:change=typed />
            </label>
        }
        .into_any(),
        Kind::Choice(choices) => {
            let option = move |&(name, title): &(&'static str, _)| {
                view! { <option value=name prop:selected=move || word() == name>{player.text(title)}</option> }
            };
            view! {
                <label class="field">
                    <span>{title}</span>
                    <select on:change=typed>{choices.iter().map(option).collect_view()}</select>
                </label>
            }
            .into_any()
        }
        Kind::Written { example, .. } => view! {
            <label class="field">
                <span>{title}</span>
                <input type="text" spellcheck="false" autocapitalize="off" placeholder=move || say!(player.lang.get(), "e.g. {example}", "예: {example}") prop:value=word on:change=typed />
            </label>
        }
        .into_any(),
        Kind::Places => view! {
            <label class="field stacked">
                <span>{title}</span>
                <textarea rows="2" spellcheck="false" placeholder=setting.range() prop:value=word on:change=typed />
            </label>
        }
        .into_any(),
    }
}

#[component]
pub(super) fn FaultSwitch(
    fault: &'static Fault,
    /// Whether it stands among settings, and so must say that it is a fault.
    #[prop(optional)]
    is_alone: bool,
) -> impl IntoView {
    let player = Player::here();
    view! {
        <label class="switch fault" title=move || player.text(fault.about).get()>
            <input
                type="checkbox"
                prop:checked=move || player.scenario.with(|scenario| fault.is_on(scenario))
                on:change=move |event| player.send(Command::SetFault(fault.name, event_target_checked(&event)))
            />
            <span>{is_alone.then(|| player.words("Fault: ", "버그: "))}{player.text(fault.title)}</span>
        </label>
    }
}
