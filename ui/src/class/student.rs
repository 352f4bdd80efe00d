//! A student's card: whether they follow, the way back, and their vote.

use leptos::prelude::*;
use leptos::task::spawn_local;
use navtrace_lessons::class::{Board, Letter, News, Sender, Vote};
use navtrace_lessons::lesson::letter;
use navtrace_lessons::session::{ClassCommand, Command};
use navtrace_lessons::text::{Lang, Message};

use super::bars::Bars;
use super::line::{Line, Module};
use crate::player::Player;
use crate::prose::with_code;
use crate::widgets::{Button, IconButton, aria, icon};
use crate::{browser, files};

#[component]
pub(crate) fn StudentCard() -> impl IntoView {
    let player = Player::here();
    let code = Memo::new(move |_| Some(player.attendance.read().as_ref()?.code.clone()));
    move || code.get().map(|code| view! { <Attending code /> })
}

#[component]
fn Attending(code: String) -> impl IntoView {
    let player = Player::here();
    let tell = move |command| player.send(Command::Class(command));
    let own = Memo::new(move |_| player.attendance.get().unwrap_or_default());
    let poll = Memo::new(move |_| own.read().poll.clone());
    let is_away = Memo::new(move |_| own.read().is_away);
    let counted = RwSignal::new(None);
    let line = listen(player, code, counted);

    let state = move || {
        let lang = player.lang.get();
        let vote = own.read().vote.clone().filter(|vote| !vote.picks.is_empty());
        let is_open = poll.read().as_ref().is_some_and(|poll| poll.is_open);
        match (line.trouble.get(), vote) {
            (Some(why), _) => return with_code(why.get(lang)).into_any(),
            (_, vote @ Some(_)) if is_open && vote == counted.get() => {
                lang.pick("✓ Your vote is counted.", "✓ 투표했습니다.")
            }
            (_, Some(_)) if is_open => lang.pick("Sending your vote…", "투표를 보내는 중…"),
            _ if is_open => lang.pick("Vote now", "지금 투표하세요"),
            _ if is_away.get() => lang.pick("On your own", "혼자 보는 중"),
            _ => lang.pick("Following the teacher", "선생님을 따라가는 중"),
        }
        .into_any()
    };
    let choice = move |(choice, name): (usize, Message)| {
        let is_picked =
            move || own.read().vote.iter().flat_map(|it| &it.picks).any(|it| it.choice == choice);
        view! {
            <button class="button" aria-pressed=aria(is_picked) on:click=move |_| tell(ClassCommand::Vote(choice))>
                <kbd>{letter(choice)}</kbd>" "{(!name.get(Lang::En).is_empty()).then(|| view! { <small>{move || name.get(player.lang.get()).to_owned()}</small> })}
            </button>
        }
    };
    // A question about the stage means nothing on another stage.
    let shown = Memo::new(move |_| {
        poll.get()
            .filter(|poll| !is_away.get() || poll.topic.link.is_none())
            .map(|it| (it.topic, it.is_open))
    });
    let question = move || {
        let (topic, is_open) = shown.get()?;
        let prompt = topic.link.is_none().then(|| view! { <p class="prompt">{move || topic.prompt.get(player.lang.get()).to_owned()}</p> });
        let choices = topic.choices.into_iter().take(26).enumerate().map(choice);
        Some((
            prompt,
            match is_open {
                true => view! { <div class="choices">{choices.collect_view()}</div> }.into_any(),
                false => view! { <Bars poll /> }.into_any(),
            },
        ))
    };
    view! {
        <section class="card class" class:following=move || !is_away.get() class:polled=move || shown.with(Option::is_some) aria-label=move || player.words("Class", "수업").get()>
            <header>
                <p class="state" class:away=is_away class:cut=move || line.trouble.with(Option::is_some) aria-live="polite">{state}</p>
                <Show when=move || is_away.get()>
                    <Button class="primary" name=player.words("Follow the teacher", "선생님 따라가기") press=move || tell(ClassCommand::Rejoin) />
                </Show>
                <IconButton outline=icon::CLOSE name=player.words("Leave the class", "수업에서 나가기") press=move || tell(ClassCommand::Leave) />
            </header>
            {question}
        </section>
    }
}

/// Hands the session each board once its files are here, and tells the server of each vote.
fn listen(player: Player, code: String, counted: RwSignal<Option<Vote>>) -> Line {
    let line = Line::new();
    let answers = Memo::new(move |_| player.attendance.get().map(|it| (it.vote, it.passed)));
    Effect::new(move || answers.with(|_| line.send()));
    let (seen, latest) = (StoredValue::new(0), StoredValue::new(None::<Board>));
    let is_fetching = StoredValue::new(false);

    spawn_local(async move {
        let Some(module) = Module::fetch().await else { return };
        let device = module.device() as u64;
        let write = move || {
            let (vote, passed) = answers.get().unwrap_or_default();
            Letter { from: Sender::Student { device, vote, passed }, seen: seen.get_value() }
        };
        line.open(
            &module.clone(),
            &code.clone(),
            write,
            move |News { edition, board, vote, .. }| {
                seen.set_value(edition);
                let is_unsent = vote.is_none() && counted.get().is_some();
                counted.set(vote.clone());
                let is_new = board.map(|board| latest.set_value(Some(board))).is_some();
                let (module, code) = (module.clone(), code.clone());
                if is_unsent {
                    // The server has been restarted, or there is a new round.
                    line.send();
                }
                spawn_local(async move {
                    if is_new
                        && is_fetching.try_update_value(|it| std::mem::replace(it, true))
                            == Some(false)
                    {
                        while let Some(board) = latest.try_get_value().flatten() {
                            if board.files.iter().all(|it| !files::of_batch(it.stamp).is_empty()) {
                                player.send(Command::Class(ClassCommand::Board(board.into())));
                                break;
                            }
                            if fetch_files(&module, &code, &board).await.is_none() {
                                browser::sleep(0.3).await;
                            }
                        }
                        is_fetching.try_set_value(false);
                    }
                    vote.into_iter()
                        .for_each(|it| player.send(Command::Class(ClassCommand::Counted(it))));
                });
            },
        );
    });
    line
}

async fn fetch_files(module: &Module, code: &str, board: &Board) -> Option<()> {
    for batch in board.files.chunk_by(|a, b| a.stamp == b.stamp) {
        let mut fetched = Vec::new();
        for file in batch {
            fetched.push(module.get(code, &file.id, &file.name).await?);
        }
        files::hold(batch[0].stamp, fetched);
    }
    Some(())
}
