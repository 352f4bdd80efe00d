//! The stop at hand, and the way to the next.

use leptos::prelude::*;
use navtrace_lessons::session::{Command, Session, Touring};

use crate::player::Player;
use crate::prose::with_buttons;
use crate::widgets::{Button, IconButton, icon};

#[component]
pub(super) fn TourCard() -> impl IntoView {
    let player = Player::here();
    let place = Memo::new(move |_| {
        player.tour.with(|it| it.as_ref().map_or((0, 0), |it| (it.stop + 1, it.tour.stops.len())))
    });
    let title = move || player.tour.get().map(|it| it.tour.title.get(player.lang.get()).to_owned());
    let note = move || {
        let Touring { tour, stop, .. } = player.tour.get()?;
        Some(with_buttons(player, tour.stops[stop].note.get(player.lang.get()), None))
    };
    // While the editor is open, the card has no room to spare, and its own Undo will do.
    let can_restart = Memo::new(move |_| {
        player.notebook.track();
        player.tour.track();
        player.editor.with(Option::is_none) && player.peek(Session::has_work_at_stop)
    });
    view! {
        <section class="card tour" aria-label=move || player.words("Tour", "둘러보기").get()>
            <header>
                <h2><small>{move || format!("{} / {}", place.get().0, place.get().1)}</small>{title}</h2>
                <IconButton class="mirrored" outline=icon::STEP name=player.words("Previous stop", "이전 장면") is_off=Signal::derive(move || place.get().0 == 1) press=move || player.send(Command::TurnTour(-1)) />
                <IconButton class="primary" outline=icon::STEP name=player.words("Next stop", "다음 장면") is_off=Signal::derive(move || place.get().0 == place.get().1) press=move || player.send(Command::TurnTour(1)) />
                <IconButton outline=icon::CLOSE name=player.words("Leave the tour", "둘러보기 끝내기") press=move || player.send(Command::LeaveTour) />
            </header>
            <p class="note" tabindex="0" aria-live="polite">{note}</p>
            <Show when=move || can_restart.get()>
                <Button name=player.words("Start this drawing over", "처음부터 다시 그리기") press=move || player.send(Command::RestartStop) />
            </Show>
        </section>
    }
}
