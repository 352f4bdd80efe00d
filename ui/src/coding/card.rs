//! Run and Judge, what came of them, and the ways to keep the code.

use std::rc::Rc;

use leptos::prelude::*;
use leptos::task::spawn_local;
use navtrace_judge::{Case, Exercise, Language, Progress, Verdict, judge, starter};
use navtrace_lessons::catalog::code::{self, Attempt};
use navtrace_lessons::run::Link;
use navtrace_lessons::say;
use navtrace_lessons::session::{ClassCommand, Command, Tab};
use navtrace_lessons::text::{Lang, count};

use super::Desk;
use super::sandbox::Sandbox;
use crate::player::Player;
use crate::prose::with_code;
use crate::widgets::{Button, icon};

/// The judging of one text.
#[derive(Clone, PartialEq)]
struct Hearing {
    exercise: Exercise,
    text: String,
    state: Result<Verdict, Progress>,
}

#[component]
pub(crate) fn ExerciseCard() -> impl IntoView {
    let player = Player::here();
    let desk = Desk(player);
    let hearing = RwSignal::new(None::<Hearing>);
    let sandbox = StoredValue::new_local(None::<Rc<Sandbox>>);
    let stop = move || _ = sandbox.try_update_value(|it| it.take().inspect(|it| it.close()));
    on_cleanup(stop);
    // A verdict is on the text that was judged, and on no other.
    let state = Memo::new(move |_| {
        hearing
            .get()
            .filter(|it| it.exercise == desk.exercise() && it.text == desk.text())
            .map(|it| it.state)
    });

    let hear = move || {
        stop();
        player.send(Command::Alert(None));
        let Some(mut scenario) = desk.commit() else { return };
        let (exercise, text) = untrack(|| (desk.exercise(), desk.text()));
        let tell =
            move |state| _ = hearing.try_set(Some(Hearing { exercise, text: text.clone(), state }));
        tell(Err(Progress::Trying(0)));
        spawn_local(async move {
            let own = match Sandbox::new(&scenario).await {
                Ok(own) => Rc::new(own),
                Err(why) => {
                    hearing.try_set(None);
                    return player.complain(why);
                }
            };
            sandbox.try_set_value(Some(own.clone()));
            let is_current = || {
                sandbox.try_with_value(|it| it.as_ref().is_some_and(|it| Rc::ptr_eq(it, &own)))
                    == Some(true)
            };
            let report = |progress| {
                if is_current() && !matches!(progress, Progress::Trying(passed) if passed % 50 > 0)
                {
                    tell(Err(progress));
                }
            };
            let verdict =
                judge(exercise, async |case: &Case| own.ask(case, false).await, &report).await;
            if !is_current() {
                return;
            }
            stop();
            verdict
                .case()
                .filter(|_| verdict.has_run())
                .inspect(|case| code::set_case(&mut scenario, case));
            if matches!(verdict, Verdict::Right { .. }) {
                player.send(Command::Class(ClassCommand::Passed(exercise.word())));
            }
            tell(Ok(verdict));
            if state.get_untracked().is_some() {
                player.send(Command::Run(Box::new(scenario)));
            }
        });
    };

    let choose = move |event| {
        let chosen = Exercise::named(&event_target_value(&event)).map(code::scenario);
        chosen.into_iter().for_each(|it| player.send(Command::Follow(Link::of(it).to_string())));
    };
    let option = move |&exercise: &Exercise| {
        view! { <option value=exercise.word() prop:selected=move || desk.exercise() == exercise>{player.text(code::title(exercise))}</option> }
    };
    let summary = move || {
        let (lang, exercise) = (player.lang.get(), desk.exercise());
        let (class, words) = match state.get()? {
            Err(Progress::Trying(n)) => (
                "",
                say!(
                    lang,
                    "Trying case {n} of {all}…",
                    "{all}개 중 {n}번째 입력 시험 중…",
                    all = exercise.case_count()
                ),
            ),
            Err(Progress::Shrinking(n)) => (
                "",
                say!(
                    lang,
                    "It fails. Shrinking: {parts}…",
                    "틀린 입력을 줄이는 중: {parts}…",
                    parts = parts(exercise, n, lang)
                ),
            ),
            Ok(right @ Verdict::Right { .. }) => {
                ("right", format!("✓ {}", code::verdict_words(exercise, &right).get(lang)))
            }
            Ok(failure) => ("wrong", failure_words(&failure, lang)),
        };
        Some(view! { <p class=format!("verdict {class}")>{words}</p> })
    };
    view! {
        <section class="card exercise" aria-label=move || player.words("Exercise", "연습 문제").get()>
            <header>
                <select aria-label=move || player.words("Exercise", "연습 문제").get() on:change=choose>{Exercise::ALL.iter().map(option).collect_view()}</select>
                <Button outline=icon::PLAY name=player.words("Run", "실행") press=move || desk.run() />
                <Button class="primary" outline=icon::SEARCH name=player.words("Judge", "채점") press=hear />
            </header>
            <div aria-live="polite">{summary}</div>
            <Trouble />
        </section>
    }
}

fn parts(exercise: Exercise, n: usize, lang: Lang) -> String {
    let s = if n == 1 { "" } else { "s" };
    match exercise {
        Exercise::Funnel => say!(lang, "{n} portal{s}", "문 {n}개"),
        Exercise::Astar | Exercise::Delaunay => say!(lang, "{n} point{s}", "점 {n}개"),
        Exercise::Grid => say!(lang, "{n} cell{s}", "칸 {n}개"),
        Exercise::TwoBone => say!(lang, "small numbers", "작은 수"),
    }
}

fn failure_words(verdict: &Verdict, lang: Lang) -> String {
    let Some(case) = verdict.case().filter(|_| verdict.has_run()) else {
        return say!(
            lang,
            "× It does not run, so no case was tried.",
            "× 실행되지 않아서 아무 입력도 시험하지 못했습니다."
        );
    };
    let (nth, parts) = (count(verdict.passed() + 1), parts(case.exercise(), case.parts(), lang));
    match verdict {
        Verdict::Wrong { .. } => say!(
            lang,
            "× Wrong on case {nth}, shrunk to {parts}.",
            "× {nth}번째 입력에서 틀렸습니다. 줄인 입력: {parts}"
        ),
        _ => say!(
            lang,
            "× Broken on case {nth}, which has {parts} here.",
            "× {nth}번째 입력에서 멈췄습니다. 지금 입력: {parts}"
        ),
    }
}

/// What is wrong with the run on screen, and the ways to find out why.
#[component]
fn Trouble() -> impl IntoView {
    let player = Player::here();
    let trouble = Memo::new(move |_| {
        let found = player.run(|run| {
            let (view, alarm) = (run.plain_view(), run.alarms.first()?);
            let attempt = Attempt::of(&view);
            Some((
                alarm.words.clone(),
                attempt.flaw.is_some(),
                attempt.culprit_step(&view),
                run.end(),
            ))
        });
        found.flatten()
    });
    move || {
        let (words, is_wrong, culprit, end) = trouble.get()?;
        let to_culprit = move |step| {
            let press = move || {
                player.send(Command::OpenTab(Some(Tab::Code)));
                player.go_to(step);
            };
            view! { <Button name=player.words("The line that made it", "이 값을 만든 줄로") press /> }
        };
        let to_ours = |ours| {
            let link = Link::to(ours, "end").to_string();
            view! { <Button name=player.words("Our own run", "navtrace의 실행 보기") press=move || player.send(Command::Follow(link.clone())) /> }
        };
        let ours = player.scenario.with_untracked(code::our_run).filter(|_| is_wrong);
        Some(view! {
            <p class="trouble" class:told=move || player.step.get() == end role=(!is_wrong).then_some("alert")>{move || with_code(words.get(player.lang.get()))}</p>
            <div class="leads">{culprit.map(to_culprit)}{ours.map(to_ours)}</div>
        })
    }
}

#[component]
pub(super) fn Files() -> impl IntoView {
    let player = Player::here();
    let desk = Desk(player);
    let save = move || {
        untrack(|| {
            player.download(&format!("{}.ts", desk.exercise().word()), desk.text().as_bytes())
        })
    };
    let earlier = Memo::new(move |_| {
        let own = desk.with(|_, draft| {
            Vec::from_iter(
                draft.iter().flat_map(|it| it.earlier.iter().chain([&it.text])).rev().cloned(),
            )
        });
        let shown = desk.text();
        Vec::from_iter(own.into_iter().filter(|text| *text != shown))
    });
    let restore = move |event| {
        let select: web_sys::HtmlSelectElement = event_target(&event);
        let text = select
            .value()
            .parse()
            .ok()
            .and_then(|index: usize| earlier.read_untracked().get(index).cloned());
        select.set_value("");
        desk.replace(
            text.unwrap_or_else(|| starter(untrack(|| desk.exercise()), Language::TypeScript)),
        );
    };
    let option = move |(index, text): (usize, String)| {
        let words = say!(
            player.lang.get(),
            "My earlier code {nth} ({n} lines)",
            "이전 코드 {nth} ({n}줄)",
            nth = index + 1,
            n = text.lines().count()
        );
        view! { <option value=index.to_string()>{words}</option> }
    };
    let prompt = player.words("Go back to…", "되돌리기…");
    view! {
        <h2>{player.words("Your file", "내 파일")}</h2>
        <div class="leads">
            <Button outline=icon::SAVE name=player.words("Save the code", "코드 저장") press=save />
            <select aria-label=move || prompt.get() on:change=restore>
                <option value="" hidden>{prompt}</option>
                {move || earlier.get().into_iter().enumerate().map(option).collect_view()}
                <option value="starter">{player.words("The starter", "시작 코드")}</option>
            </select>
        </div>
    }
}
