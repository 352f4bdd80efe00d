//! The teacher's card: who is here, what is asked, and how the room answered.

use leptos::prelude::*;
use navtrace_lessons::class::{Admission, Register};
use navtrace_lessons::say;
use navtrace_lessons::session::{ClassCommand, Command, Dialog, Session};

use super::bars::Bars;
use super::broadcast::broadcast;
use super::podium::Podium;
use crate::player::Player;
use crate::prose::with_code;
use crate::widgets::{Button, IconButton, icon};

#[component]
pub(crate) fn TeacherCard() -> impl IntoView {
    let podium = Podium::here();
    let admission = podium.admission.clone();
    Effect::new(move || podium.keep());
    move || admission.get().map(|admission| view! { <Teaching admission /> })
}

#[component]
fn Teaching(admission: Admission) -> impl IntoView {
    let (player, podium) = (Player::here(), Podium::here());
    let (register, present) = (RwSignal::from(podium.register), RwSignal::from(podium.present));
    let topic = Memo::new(move |_| {
        player.round.track();
        player.tour.track();
        player.of_view(Session::topic)
    });
    let poll = Memo::new(move |_| register.read().poll(topic.read().as_ref()?));
    // To move on is to close the vote. A page that is still loading has not moved.
    Effect::new(move || {
        let is_left = register
            .read()
            .open_round()
            .is_some_and(|(open, _)| Some(open) != topic.read().as_ref());
        if is_left && player.of_runs(Session::slide).is_some() {
            register.update(Register::close);
        }
    });
    Effect::new(move || {
        let taps = poll.read().as_ref().map_or(Vec::new(), |poll| poll.heat().to_vec());
        player.send(Command::Class(ClassCommand::Heat(taps)));
    });
    on_cleanup(move || {
        request_animation_frame(move || player.send(Command::Class(ClassCommand::Heat(Vec::new()))))
    });
    let line = broadcast(player, admission, poll, move |tally| {
        present.maybe_update(|old| std::mem::replace(old, tally.present) != tally.present);
        register.maybe_update(|register| {
            let before = register.clone();
            register.hear(tally);
            *register != before
        });
    });

    let ask = move || topic.get_untracked().into_iter().for_each(|it| register.write().ask(it));
    let out_of = move |n: u32, what: Signal<&'static str>| {
        view! { <p class="counter"><b>{n}</b>" / "{move || present.get().max(n)}" "{what}</p> }
    };
    let voters = Memo::new(move |_| register.read().open_round().map_or(0, |(_, voters)| voters));
    let is_open = Memo::new(move |_| poll.read().as_ref().map(|poll| poll.is_open));
    let question = move || {
        let topic = topic.get()?;
        let prompt = topic.link.is_none().then(|| view! { <p class="prompt">{move || topic.prompt.get(player.lang.get()).to_owned()}</p> });
        let controls = match is_open.get() {
            None => view! { <div class="row"><Button class="primary" outline=icon::QUESTION name=player.words("Put it to the room", "학생들에게 묻기") press=ask /></div> }.into_any(),
            Some(true) => view! {
                <div class="row">
                    {move || out_of(voters.get(), player.words("answered", "응답"))}
                    <Button class="primary" name=player.words("Reveal", "결과 공개") press=move || register.update(Register::close) />
                </div>
            }.into_any(),
            Some(false) => view! {
                <Bars poll />
                <div class="row"><Button name=player.words("Discuss and vote again", "토론하고 다시 투표") press=ask /></div>
            }.into_any(),
        };
        Some((prompt, controls))
    };
    let passed = move || {
        let passed = register.read().passed(&player.of_view(Session::exercise)?);
        Some(view! { <div class="row">{out_of(passed, player.words("have passed", "통과"))}</div> })
    };
    let state = move || match line.trouble.get() {
        Some(why) => with_code(why.get(player.lang.get())).into_any(),
        None => say!(player.lang.get(), "Class · {n} here", "수업 중 · {n}명", n = present.get())
            .into_any(),
    };
    let save = move || {
        player.download("class.csv", &register.read_untracked().csv(player.lang.get_untracked()))
    };
    view! {
        <section class="card class" aria-label=move || player.words("Class", "수업").get()>
            <header>
                <p class="state" class:cut=move || line.trouble.with(Option::is_some)>{state}</p>
                <IconButton outline=icon::SAVE name=player.words("Download the tallies", "집계 내려받기") press=save />
                <IconButton outline=icon::QR name=player.words("Show the way in", "참여 QR 코드 보기") press=move || player.send(Command::OpenDialog(Some(Dialog::Join))) />
            </header>
            {question}
            {passed}
        </section>
    }
}
