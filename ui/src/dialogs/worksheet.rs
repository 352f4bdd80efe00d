//! The run's questions on paper, with their key on a page of its own.

use leptos::html::Canvas;
use leptos::prelude::*;
use navtrace_engine::geometry::Point;
use navtrace_lessons::lesson::{Question, letter};
use navtrace_lessons::run::{Link, Marks, Run};
use navtrace_lessons::scene::{Scene, Style};
use navtrace_lessons::session::Command;
use navtrace_lessons::text::Lang;

use super::address::base;
use crate::player::Player;
use crate::stage::Painter;
use crate::widgets::{Button, IconButton, icon};

const QUESTIONS: usize = 6;
const PICTURE: Point = Point::new(440.0, 290.0);
/// Enough pixels for a printer.
const RATIO: f64 = 3.0;

fn exercises(player: Player, lang: Lang) -> Vec<(Question, Scene)> {
    let Some(mut run) = untrack(|| player.run(Run::recording)).map(Run::new) else {
        return Vec::new();
    };
    let scenario = player.scenario.get_untracked();
    let pictured = run.worksheet(QUESTIONS, &scenario).into_iter().map(|question| {
        run.seek(question.step);
        let marks = Marks { question: Some((&question, &[])), ..Marks::default() };
        let camera = question.camera(run.whole(PICTURE));
        let picture = run.picture(&run.still(&scenario, lang), camera, Style::PAPER, marks);
        (question, picture)
    });
    pictured.collect()
}

#[component]
pub(super) fn Worksheet() -> impl IntoView {
    let player = Player::here();
    let title = move || player.lesson().title.get(player.lang.get());
    let sheets = move || {
        player.runs_changed.track();
        let lang = player.lang.get();
        let exercises = exercises(player, lang);
        let key = exercises.iter().map(|(question, _)| {
            let reason = |choice: usize| view! { <li>{letter(choice)}": "{question.choices[choice].why.get(lang).to_owned()}</li> };
            view! { <li><b>{question.key(lang)}</b><ul>{(0..question.choices.len()).map(reason).collect_view()}</ul></li> }
        });
        let key = key.collect_view();
        let nothing = exercises.is_empty().then(|| {
            player.words(
                "This run has nothing to ask. Try another scene.",
                "이 실행에는 낼 문제가 없습니다. 다른 장면을 골라 보세요.",
            )
        });
        let link = untrack(|| {
            player.read(|run, view| {
                format!(
                    "{}{}",
                    base(player),
                    Link { step: None, anchor: None, tick: None, ..run.link(view) }
                )
            })
        });
        view! {
            <article class="sheet">
                <h1>{title}<small>{player.words("Name", "이름")}</small></h1>
                {nothing}
                <ol class="exercises">{exercises.into_iter().map(|(question, picture)| exercise(&question, picture, lang)).collect_view()}</ol>
            </article>
            <article class="sheet">
                <h1>{title}" · "{player.words("Answer key", "정답과 풀이")}</h1>
                <ol class="key">{key}</ol>
                <p class="source-link">{link}</p>
            </article>
        }
    };
    view! {
        <main class="worksheet">
            <nav>
                <Button class="primary" outline=icon::PRINT name=player.words("Print", "인쇄") press=|| _ = window().print() />
                <IconButton outline=icon::CLOSE name=player.words("Close", "닫기") press=move || player.send(Command::OpenDialog(None)) />
            </nav>
            {sheets}
        </main>
    }
}

fn exercise(question: &Question, picture: Scene, lang: Lang) -> impl IntoView + use<> {
    let canvas = NodeRef::<Canvas>::new();
    canvas.on_load(move |canvas| {
        if let Some(mut painter) = Painter::new(canvas) {
            painter.fit(PICTURE, RATIO);
            painter.paint(&picture.shapes);
        }
    });
    let choices = question.choices.iter().enumerate();
    let choices = choices.map(|(index, choice)| view! { <span><b>{letter(index)}</b>" "{choice.name.get(lang).to_owned()}</span> });
    view! {
        <li>
            <p>{question.prompt.get(lang).to_owned()}</p>
            <canvas node_ref=canvas role="img" aria-label=lang.pick("The scene", "장면") />
            <p class="boxes">{choices.collect_view()}</p>
        </li>
    }
}
