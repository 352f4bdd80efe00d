//! The cards that stand over the panels while there is a task at hand.

mod editor;
mod mystery;
mod quiz;
mod tour;
mod welcome;

use leptos::prelude::*;
use leptos::task::spawn_local;
use navtrace_lessons::lesson;

pub(crate) use self::mystery::new_mystery;
use crate::player::Player;
use crate::{parts, storage};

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
            <ClassCards />
            {card(|it| it.is_welcoming.get(), || view! { <welcome::WelcomeCard /> }.into_any())}
            {card(|it| it.tour.with(Option::is_some), || view! { <tour::TourCard /> }.into_any())}
            {card(|it| it.lesson().setting(lesson::CODE_SETTING).is_ok(), || parts::coding_at_hand().map(|it| (it.card)()).into_any())}
            {card(|it| it.round.with(Option::is_some), || view! { <quiz::QuizCard /> }.into_any())}
            {card(|it| it.editor.with(Option::is_some), || view! { <editor::EditorCard /> }.into_any())}
            {card(|it| it.scenario.with(lesson::mystery::is_on), || view! { <mystery::MysteryCard /> }.into_any())}
        </div>
    }
}

#[component]
fn ClassCards() -> impl IntoView {
    let player = Player::here();
    let is_wanted = Memo::new(move |was_wanted| {
        was_wanted == Some(&true)
            || storage::secret().is_some()
            || player.attendance.with(Option::is_some)
    });
    let class = RwSignal::new(None::<&parts::Class>);
    Effect::new(move || {
        if is_wanted.get() {
            spawn_local(async move {
                class.set(parts::class().await.map_err(|why| player.complain(why)).ok())
            });
        }
    });
    move || class.get().map(|class| untrack(class.cards))
}
