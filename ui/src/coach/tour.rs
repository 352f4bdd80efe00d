//! The stop at hand, and the way to the next.

use leptos::prelude::*;

use crate::player::{Player, Touring};
use crate::sentence::with_terms;
use crate::widgets::{IconButton, icon};

#[component]
pub(super) fn TourCard() -> impl IntoView {
    let player = Player::here();
    let place = Memo::new(move |_| {
        player.tour.with(|it| it.as_ref().map_or((0, 0), |it| (it.stop + 1, it.tour.stops.len())))
    });
    let title = move || player.tour.get().map(|it| it.tour.title.get(player.lang.get()).to_owned());
    let note = move || {
        let Touring { tour, stop, .. } = player.tour.get()?;
        Some(with_terms(player, tour.stops[stop].note.get(player.lang.get())))
    };
    view! {
        <section class="card tour" aria-label=move || player.words("Tour", "둘러보기").get()>
            <header>
                <h2><small>{move || format!("{} / {}", place.get().0, place.get().1)}</small>{title}</h2>
                <IconButton class="mirrored" outline=icon::STEP name=player.words("Previous stop", "이전 장면") is_off=Signal::derive(move || place.get().0 == 1) press=move || player.turn_tour(-1) />
                <IconButton class="primary" outline=icon::STEP name=player.words("Next stop", "다음 장면") is_off=Signal::derive(move || place.get().0 == place.get().1) press=move || player.turn_tour(1) />
                <IconButton outline=icon::CLOSE name=player.words("Leave the tour", "둘러보기 끝내기") press=move || player.tour.set(None) />
            </header>
            <p class="note" tabindex="0" aria-live="polite">{note}</p>
        </section>
    }
}
