//! A step as SVG or PNG, and a range as GIF.

use leptos::prelude::*;
use leptos::task::spawn_local;
use navtrace_lessons::export::Format;
use navtrace_lessons::run::Run;
use navtrace_lessons::session::{Command, Failure};

use crate::player::Player;
use crate::widgets::{Button, icon};
use crate::worker;

async fn export(player: Player, format: Format, steps: [usize; 2]) -> Result<(), Failure> {
    let recordings = player.peek(|it| Vec::from_iter(it.runs().iter().map(Run::recording)));
    let lesson = recordings.first().ok_or(Failure::Cancelled)?.lesson.name;
    let shot = player.peek(|session| session.shot(format, steps));
    player.send(Command::Progress(Some(("picture".to_owned(), 0.0))));
    let file = worker::draw(&shot, &recordings, worker::progress(player)).await?;
    player.download(&format!("{lesson}-{}.{}", steps[1], format.extension()), &file);
    Ok(())
}

#[component]
pub(super) fn Export() -> impl IntoView {
    let player = Player::here();
    let step = player.step.get_untracked();
    let (end, stage) =
        untrack(|| player.run(|run| (run.end(), run.bands.at(step).steps))).unwrap_or_default();
    let range = match player.bookmarks.get_untracked()[..] {
        [first, .., last] => [first, last],
        _ => stage,
    };
    let range = range.map(RwSignal::new);

    let is_off = Signal::derive(move || player.busy.with(Option::is_some));
    let button = move |format, name| {
        let press = move || {
            let [one, other] =
                if format == Format::Gif { range.map(|it| it.get()) } else { [step; 2] };
            // The dialog would cover the progress bar and its Cancel.
            player.send(Command::OpenDialog(None));
            spawn_local(async move {
                if let Err(Failure::Because(message)) =
                    export(player, format, [one.min(other), one.max(other)]).await
                {
                    player.complain(message);
                }
                player.send(Command::Progress(None));
            });
        };
        view! { <Button outline=icon::SAVE name=Signal::stored(name) is_off press /> }
    };
    let bound = move |bound: RwSignal<usize>, name: Signal<&'static str>| {
        let typed = move |event| {
            // A field reports its change as the dialog is taken down, too.
            if let Ok(step) = event_target_value(&event).parse::<usize>() {
                bound.try_set(step.min(end));
            }
        };
        view! {
            <label class="field stacked">
                <span>{name}</span>
                <input type="number" min="0" max=end prop:value=bound on:change=typed />
            </label>
        }
    };
    view! {
        <div class="row">{button(Format::Svg, "SVG")} {button(Format::Png, "PNG")}</div>
        <div class="row">
            {bound(range[0], player.words("From step", "시작 스텝"))}
            {bound(range[1], player.words("To step", "끝 스텝"))}
            {button(Format::Gif, "GIF")}
        </div>
    }
}
