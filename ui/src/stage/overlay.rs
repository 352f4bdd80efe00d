//! What stands over the canvas: figures along the top, and buttons along the bottom.

use leptos::prelude::*;
use navtrace_engine::trace::SettingValue;
use navtrace_lessons::lesson::{Action, Panel, Setting};
use navtrace_lessons::lesson::{letter, map_options};
use navtrace_lessons::run::Link;
use navtrace_lessons::session::{Command, Session};
use navtrace_lessons::text::place;

use super::Viewport;
use crate::player::Player;
use crate::widgets::{Icon, IconButton, aria, icon};

#[component]
pub(super) fn Overlay(viewport: Viewport) -> impl IntoView {
    let (player, side) = (Player::here(), viewport.side);
    let title = Memo::new(move |_| {
        player.versus.track();
        player.of_view(|session| session.title(side))
    });
    let figures =
        Memo::new(move |_| player.read_side(side, |_, view| view.headline()).unwrap_or_default());
    let under_pointer = move || {
        let at = viewport.hover.get()?;
        untrack(|| {
            player.read_side(side, |_, view| {
                place(map_options::up(view.scenario).reorder(view.place_at(at)))
            })
        })
    };
    let first_alarm = Memo::new(move |_| {
        player
            .read(|run, view| {
                run.alarms
                    .first()
                    .map(|alarm| alarm.step)
                    .filter(|&step| side == 0 && (view.is_live || step != view.step))
            })
            .flatten()
    });

    view! {
        <div class="over top">
            <p class="headline">
                <b>{title}</b>
                {move || figures.get().into_iter().map(|figure| view! { <span>{figure}</span> }).collect_view()}
                {move || (side == 0 && !player.is_comparing()).then(|| player.open_files()).flatten().map(|names| view! {
                    <small class="file"><Icon outline=icon::OPEN /><span>{names}</span></small>
                })}
            </p>
            <Show when=move || side == 0 && player.can_undo.get()>
                <button class="chip undo" on:click=move |_| player.send(Command::Undo)>
                    <Icon outline=icon::UNDO />
                    <span>{player.words("Undo", "되돌리기")}</span>
                </button>
            </Show>
            <Show when=move || first_alarm.with(Option::is_some)>
                <button class="chip alarm" aria-keyshortcuts="R" on:click=move |_| player.send(Command::GoToAlarm)>
                    <Icon outline=icon::WARNING />
                    {player.words("Broken rule", "규칙 위반")}
                    <kbd aria-hidden="true">"R"</kbd>
                </button>
            </Show>
            <Show when=move || viewport.steered.with(Option::is_some)>
                <IconButton class="chip" outline=icon::FIT name=player.words("Show everything", "전체 보기") press=move || player.send(Command::Aim(side, None)) />
            </Show>
            {move || (side == 0 && player.is_embedded.get()).then(|| view! {
                <a class="chip" target="_blank" href=move || player.link_changed.with(|_| player.peek(Session::address)).map(|link| Link { is_embedded: false, ..link }.fitted().0.to_string())>"navtrace ↗"</a>
            })}
        </div>
        <p class="coordinates">{under_pointer}</p>
        {(side == 0).then(|| view! { <Buttons viewport /> })}
    }
}

#[component]
fn Buttons(viewport: Viewport) -> impl IntoView {
    let player = Player::here();
    let action = move |(index, action): (usize, &'static Action)| {
        view! { <button class="chip" on:click=move |_| player.send(Command::Act(index))>{player.text(action.title)}</button> }
    };
    let switch = move |setting: &'static Setting| {
        let is_on = move || player.scenario.with(|scenario| setting.is_on(scenario));
        let toggle =
            move |_| player.send(Command::Set(setting.name, SettingValue::Switch(!is_on())));
        view! { <button class="chip" aria-pressed=aria(is_on) on:click=toggle>{player.text(setting.title)}</button> }
    };
    let tap_switch = move |title| {
        let edits = viewport.tap_edits;
        view! { <button class="chip" aria-pressed=aria(move || edits.get()) on:click=move |_| edits.set(!edits.get())>{player.text(title)}</button> }
    };
    // Rebuilt only for another lesson, so that a button keeps the focus from one run to the next.
    let name = Memo::new(move |_| player.lesson().name);
    let buttons = move || {
        let _ = name.get();
        let lesson = untrack(|| player.lesson());
        // Where the user has a character to move, a tap asks why until they choose otherwise.
        viewport.tap_edits.set(!lesson.simulation.is_some_and(|simulated| simulated.is_steered));
        let switches =
            lesson.settings.iter().copied().filter(|setting| setting.panel == Panel::Stage);
        (
            lesson.actions.iter().enumerate().map(action).collect_view(),
            switches.map(switch).collect_view(),
            lesson.tap.map(|tool| tap_switch(tool.title())),
        )
    };
    // While the user predicts, the buttons would spoil the run. Plain choices take their place.
    let plain_choices = Memo::new(move |_| {
        let round = player.round.read();
        let question = round
            .as_ref()?
            .question
            .as_ref()
            .filter(|it| player.is_asking.get() && !it.is_spatial());
        Some(
            question
                .iter()
                .flat_map(|it| &it.choices)
                .map(|it| it.name.get(player.lang.get()).to_owned())
                .collect::<Vec<_>>(),
        )
    });
    let choice = move |(index, name): (usize, String)| {
        view! { <button class="chip choice" on:click=move |_| player.send(Command::Pick(index))><kbd>{letter(index)}</kbd>" "{name}</button> }
    };
    view! {
        <div class="over bottom" hidden=move || plain_choices.with(Option::is_some)>{buttons}</div>
        <div class="over bottom">{move || plain_choices.get().into_iter().flatten().enumerate().map(choice).collect_view()}</div>
    }
}
