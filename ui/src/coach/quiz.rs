//! The choices of a question as buttons, and the score.

use leptos::prelude::*;
use navtrace_lessons::lesson::{Worth, letter};
use navtrace_lessons::say;
use navtrace_lessons::session::{Command, Session};
use navtrace_lessons::teach::Score;
use navtrace_lessons::text::Lang;

use crate::player::Player;
use crate::widgets::{Button, IconButton, aria, icon};

#[component]
pub(super) fn QuizCard() -> impl IntoView {
    let player = Player::here();
    let round = Memo::new(move |_| player.round.get().unwrap_or_default());
    let shown = Memo::new(move |_| round.read().on(player.step.get()).cloned());
    let is_over = Memo::new(move |_| round.read().question.is_none());

    let score = move || {
        let Score { got, of } = *player.notebook.read().predictions.get(player.lesson().name)?;
        Some(say!(player.lang.get(), "{got} of {of} right", "{of}문제 중 {got}개 정답"))
    };
    let action = Signal::derive(move || {
        let lang = player.lang.get();
        match (player.is_asking.get(), round.read().picked.is_empty()) {
            _ if is_over.get() && player.peek(Session::has_next_stop) => {
                lang.pick("On with the tour", "둘러보기 계속")
            }
            _ if is_over.get() => lang.pick("New questions", "새 문제"),
            (true, true) => lang.pick("Show the answer", "정답 보기"),
            (true, false) => lang.pick("Check", "확인"),
            (false, _) => lang.pick("Next question", "다음 문제"),
        }
    });

    let choices = move || {
        let question = shown.get().filter(|question| question.is_spatial())?;
        let choices = question.choices.into_iter().enumerate().map(|(index, choice)| {
            let is_picked = move || round.read().picked.contains(&index);
            let mark = move || match (round.read().is_answered, choice.worth) {
                (false, _) => "",
                (true, Worth::Wrong) => if is_picked() { "×" } else { "" },
                (true, _) => "✓",
            };
            view! {
                <button class="button" aria-pressed=aria(is_picked) aria-disabled=aria(move || round.read().is_answered) on:click=move |_| player.send(Command::Pick(index))>
                    <kbd>{letter(index)}</kbd>
                    " "
                    {(!choice.name.get(Lang::En).is_empty()).then(|| view! { <small>{move || choice.name.get(player.lang.get()).to_owned()}</small> })}
                    <b>{mark}</b>
                </button>
            }
        });
        Some(choices.collect_view())
    };
    view! {
        <section class="card quiz" aria-label=move || player.words("Predict", "맞혀 보기").get()>
            <div class="choices">{choices}</div>
            <header>
                <p>{move || is_over.get().then(|| player.words("No more to ask here. ", "여기에는 남은 문제가 없습니다. "))}{score}</p>
                <Button class="primary" name=action press=move || player.send(Command::GoOn) />
                <IconButton outline=icon::CLOSE name=player.words("Stop predicting", "맞혀 보기 끝내기") press=move || player.send(Command::StopPredicting) />
            </header>
        </section>
    }
}
