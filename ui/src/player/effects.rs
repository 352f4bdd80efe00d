//! Does what the session asks of the browser, and sends back the answers.

use std::time::Duration;

use leptos::prelude::{WriteValue, set_timeout};
use leptos::task::spawn_local;
use navtrace_lessons::run::{Errand, Job};
use navtrace_lessons::session::{Command, Effect};

use super::Player;
use crate::{address, browser, parts, storage, worker};

/// The seconds for which the session may work before the page gets to paint.
const SLICE: f64 = 0.03;

pub(super) fn perform(player: Player, effect: Effect) {
    match effect {
        Effect::Fetch(part) => spawn_local(async move {
            let outcome = parts::fetch(&part).await;
            player.send(Command::Fetched(part, outcome));
        }),
        Effect::Record(Job { errand: Errand::Execute(scenario), .. }) => spawn_local(async move {
            let outcome = match parts::coding().await {
                Ok(coding) => (coding.execute)(scenario).await,
                Err(message) => Err(message.into()),
            };
            player.send(Command::Worked(outcome.map(Box::new)));
        }),
        Effect::Record(job) => spawn_local(async move {
            let outcome = match parts::tools().await {
                Ok(tools) => (tools.work)(player, job).await,
                Err(message) => Err(message.into()),
            };
            player.send(Command::Worked(outcome.map(Box::new)));
        }),
        Effect::Download(trace) => spawn_local(async move {
            if let Ok(tools) = parts::tools().await {
                let name = format!("{}.jsonl", trace.scenario.lesson);
                player.download(&name, &(tools.write_trace)(&trace));
            }
        }),
        Effect::Cancel => {
            worker::cancel();
            parts::coding_at_hand().inspect(|coding| (coding.cancel)());
        }
        Effect::Yield => set_timeout(move || resume(player), Duration::ZERO),
        Effect::Store(entry) => player.send(Command::Stored(storage::enter(entry).map(Box::new))),
        Effect::Push(link) => address::push(&link),
        Effect::FillScreen(is_on) => browser::fill_screen(is_on),
    }
}

fn resume(player: Player) {
    let deadline = browser::seconds() + SLICE;
    loop {
        let effects = player.session.write_value().apply(Command::Resume);
        if !matches!(effects[..], [Effect::Yield]) || browser::seconds() > deadline {
            return player.publish(effects);
        }
    }
}
