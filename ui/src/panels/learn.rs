//! The ways to learn a lesson and to teach it, with how far the user has got in each.

use std::collections::BTreeMap;

use leptos::prelude::*;
use navtrace_lessons::catalog::exercise_for;
use navtrace_lessons::edit::DRAWING;
use navtrace_lessons::lesson::Lesson;
use navtrace_lessons::lesson::mystery;
use navtrace_lessons::session::{Command, Tab};
use navtrace_lessons::teach::{Notebook, Score, Tour};

use crate::coach;
use crate::player::Player;
use crate::widgets::{Button, Icon, icon};

type Page = fn(&Notebook) -> &BTreeMap<String, Score>;

#[component]
pub(super) fn Learn(lesson: &'static Lesson) -> impl IntoView {
    let player = Player::here();
    let tile = move |outline,
                     name: Signal<&'static str>,
                     score: Option<(Page, &'static str)>,
                     start: Box<dyn Fn() + Send + Sync>| {
        let score = move || {
            let (page, key) = score?;
            let Score { got, of } = *page(&player.notebook.read()).get(key)?;
            Some(format!("{got}/{of}"))
        };
        let press = move |_| {
            // On a phone, the card that comes takes the panel's place.
            player.send(Command::OpenTab(crate::browser::is_wide().then_some(Tab::Code)));
            start();
        };
        view! { <button class="button" on:click=press><Icon outline /><span>{name}</span><small>{score}</small></button> }
    };
    let tour = move |outline, name, key: &'static str| {
        tile(
            outline,
            name,
            Some((|it| &it.tours, key)),
            Box::new(move || player.send(Command::StartTour(key))),
        )
    };
    let last_drawing =
        Memo::new(move |_| player.notebook.read().drawings.get(lesson.name).cloned());
    let words = move |en, ko| player.words(en, ko);
    view! {
        <div class="tiles">
            {Tour::names().any(|name| name == lesson.name).then(|| tour(icon::TOUR, words("Tour", "둘러보기"), lesson.name))}
            {exercise_for(lesson.name).map(|link| tile(icon::CODE, words("Write it yourself", "직접 짜 보기"), None, Box::new(move || player.send(Command::Follow(link.clone())))))}
            {lesson.quiz.is_some().then(|| tile(icon::QUESTION, words("Predict", "맞혀 보기"), Some((|it| &it.predictions, lesson.name)), Box::new(move || player.send(Command::Predict))))}
            {mystery::is_offered(lesson).then(|| tile(icon::SEARCH, words("Mystery fault", "숨은 버그"), Some((|it| &it.mysteries, lesson.name)), Box::new(move || coach::new_mystery(player))))}
            {lesson.has(&DRAWING).then(|| tile(icon::PENCIL, words("Draw", "직접 그리기"), None, Box::new(move || player.send(Command::StartDrawing))))}
            {move || last_drawing.get().map(|link| tile(icon::UNDO, words("My last drawing", "지난번 그림"), None, Box::new(move || player.send(Command::Follow(link.clone())))))}
        </div>
        <h2>{words("For a class", "수업에서")}</h2>
        <div class="tiles">
            {tour(icon::PROJECTOR, words("Lecture", "강의"), "lecture")}
            {tour(icon::BOOKMARK, words("Homework", "숙제"), "homework")}
            {lesson.quiz.is_some().then(|| tile(icon::PRINT, words("Worksheet", "학습지"), None, Box::new(move || player.send(Command::Worksheet))))}
            {tile(icon::ADD, words("Make a tour", "투어 만들기"), None, Box::new(move || player.send(Command::OpenTab(Some(Tab::Author)))))}
            <Show when=move || player.tour.with(Option::is_some)>
                <Button outline=icon::PENCIL name=words("Edit this tour", "이 투어 고치기") press=move || player.send(Command::EditTour) />
            </Show>
        </div>
    }
}
