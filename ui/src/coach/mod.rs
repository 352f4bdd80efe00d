//! The cards that stand over the panels while there is a task at hand.

mod editor;
mod mystery;
mod quiz;
mod tour;
mod welcome;

use leptos::prelude::*;
use navtrace_lessons::lesson;

pub(crate) use self::mystery::new_mystery;
use crate::parts;
use crate::player::Player;

#[component]
pub(crate) fn Coach() -> impl IntoView {
    let player = Player::here();
    // Each card stays for as long as its task does, so that its buttons keep the focus.
    let card = |is_on: fn(Player) -> bool, card: fn() -> AnyView| {
        let is_on = Memo::new(move |_| is_on(player));
        move || is_on.get().then(|| untrack(card))
    };
    view! {
        <div class="coach">
            {card(|it| it.is_welcoming.get(), || view! { <welcome::WelcomeCard /> }.into_any())}
            {card(|it| it.tour.with(Option::is_some), || view! { <tour::TourCard /> }.into_any())}
            {card(|it| it.lesson().setting(lesson::CODE_SETTING).is_ok(), || parts::coding_at_hand().map(|it| (it.card)()).into_any())}
            {card(|it| it.round.with(Option::is_some), || view! { <quiz::QuizCard /> }.into_any())}
            {card(|it| it.editor.with(Option::is_some), || view! { <editor::EditorCard /> }.into_any())}
            {card(|it| it.scenario.with(lesson::mystery::is_on), || view! { <mystery::MysteryCard /> }.into_any())}
        </div>
    }
}
