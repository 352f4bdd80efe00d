//! How the room answered: a bar for each choice, and a column for each round.

use leptos::prelude::*;
use navtrace_lessons::class::{Count, Poll};
use navtrace_lessons::lesson::{Worth, letter};
use navtrace_lessons::text::{Lang, Message};

use crate::player::Player;

#[component]
pub(super) fn Bars(poll: Memo<Option<Poll>>) -> impl IntoView {
    let player = Player::here();
    move || {
        let (Poll { topic, results, .. }, lang) = (poll.get()?, player.lang.get());
        // They are marked only once the answer has been shown.
        let round = player.round.get().filter(|it| it.is_answered && topic.link.is_some());
        let question = round.and_then(|round| round.question);
        let is_right = |choice: usize| {
            let choice = question.as_ref().and_then(|question| question.choices.get(choice));
            choice.is_some_and(|choice| choice.worth != Worth::Wrong)
        };
        let row = |(choice, name): (usize, &Message)| {
            let bar = |count: &Count| {
                let votes = count.votes_for(choice);
                let share = format!(
                    "--share: {}%",
                    100 * u64::from(votes) / u64::from(count.voters.max(1))
                );
                view! { <td><span style=share>{votes}</span></td> }
            };
            view! {
                <tr class:right=is_right(choice)>
                    <th scope="row"><b>{letter(choice)}{is_right(choice).then_some(" ✓")}</b>" "{name.get(lang).to_owned()}</th>
                    {results.iter().map(bar).collect_view()}
                </tr>
            }
        };
        let heads =
            headings(results.len(), lang).iter().map(|&it| view! { <th scope="col">{it}</th> });
        Some(view! {
            <table class="bars" aria-label=lang.pick("Results", "투표 결과")>
                <thead hidden={results.len() < 2}><tr><td />{heads.collect_view()}</tr></thead>
                <tbody>{topic.choices.iter().take(26).enumerate().map(row).collect_view()}</tbody>
            </table>
        })
    }
}

fn headings(rounds: usize, lang: Lang) -> &'static [&'static str] {
    &lang.pick(&["Before", "After"], &["처음", "다시"])[..rounds.min(2)]
}
