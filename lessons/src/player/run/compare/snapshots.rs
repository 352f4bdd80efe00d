//! Two snapshots, between which every change counts. They are compared as text, so that no
//! tolerance, order or unreadable line can hide one.

use navtrace_engine::trace::{Entry, Snapshot, Trace, stage_runs};

use super::{Comparison, Verdict};
use crate::messages::plain;
use crate::messages::quote;
use crate::text::{Message, count};

impl Comparison {
    /// `traces` are the two as they are shown, if they can be. A digest is shown over a fresh run.
    pub fn of_snapshots(
        names @ [a, b]: [&str; 2],
        [old, new]: [&Snapshot; 2],
        traces: [Option<&Trace>; 2],
    ) -> Self {
        let pairs = old.entries.iter().zip(&new.entries);
        let same = pairs.take_while(|(old, new)| old.text == new.text).count();
        let entries = [old, new].map(|snapshot| snapshot.entries.get(same));
        let compared = old.entries[..same].iter().filter(|entry| !entry.is_header()).count();
        if entries == [None, None] {
            let lines = count(compared);
            return match compared {
                0 => Self::withheld(message!(
                    "Neither {a} nor {b} holds an event.",
                    "{a}에도 {b}에도 이벤트가 없습니다."
                )),
                _ => Self {
                    verdict: Verdict::Same,
                    compared,
                    words: message!(
                        "All {lines} entries of the two snapshots are alike, to the letter.",
                        "두 스냅숏의 항목 {lines}개가 글자 하나까지 같습니다.",
                    ),
                },
            };
        }

        let changed = traces
            .into_iter()
            .rev()
            .flatten()
            .find_map(|trace| first_changed_event(old, new, trace));
        let (steps, words) = match changed {
            Some((step, words)) => ([step; 2], words),
            None => {
                let events = old.entries[..same].iter().filter(|entry| entry.is_event()).count();
                let step = |side: usize| {
                    let own = usize::from(entries[side].is_some_and(Entry::is_event));
                    traces[side].map_or(0, |trace| trace.origin.lead_in) + events + own
                };
                ([step(0), step(1)], change(names, entries))
            }
        };
        Self { verdict: Verdict::Different(steps), compared: compared + 1, words }
    }
}

/// The step of a run at which two digests of it part.
fn first_changed_event(old: &Snapshot, new: &Snapshot, run: &Trace) -> Option<(usize, Message)> {
    let (stage, index) = old.first_changed_mark(new)?;
    let (_, records) = stage_runs(&run.events).into_iter().find(|(name, _)| name == stage)?;
    let step = records[0].step + index.min(records.len());
    let (nth, now) = (count(index + 1), plain(run.events.at_step(step)?));
    let words = message!(
        "The first event to change is number {nth} of the stage {stage}. In the run it is now {now}.",
        "처음으로 바뀐 이벤트는 {stage} 단계의 {nth}번째입니다. 지금 실행에서는 이렇습니다: {now}",
    );
    Some((step, words))
}

fn change([a, b]: [&str; 2], entries: [Option<&Entry>; 2]) -> Message {
    let [Some(old), Some(new)] = entries else {
        let (has, lacks) = if entries[0].is_some() { (a, b) } else { (b, a) };
        let Some(Entry { line, text }) = entries[0].or(entries[1]) else {
            return Message::joined([]);
        };
        let text = quote(text.trim());
        return message!(
            "{has} goes on at line {line} with {text}, which {lacks} lacks.",
            "{has}의 {line}번째 줄부터는 {lacks}에 없는 내용입니다: {text}",
        );
    };
    // From the start of the word that differs, or just before the difference in a long one.
    let same = old.text.char_indices().zip(new.text.chars()).take_while(|((_, a), b)| a == b);
    let same = same.last().map_or(0, |((at, letter), _)| at + letter.len_utf8());
    let word = old.text[..same].rfind(' ').map_or(0, |space| space + 1);
    let start = old.text.ceil_char_boundary(word.max(same.saturating_sub(20)));
    let [ours, theirs] = [old, new].map(|Entry { text, .. }| {
        let end = text[same..]
            .find(' ')
            .filter(|&at| at > 0 || start < same)
            .map_or(text.len(), |at| same + at);
        let cut = if start > word { "…" } else { "" };
        format!("“{cut}{}”", quote(&text[start..end]))
    });
    let (line, kind) = (old.line, quote(old.text.split_whitespace().next().unwrap_or_default()));
    message!(
        "Line {line} ({kind}) has {ours} in {a}, and {theirs} in {b}.",
        "{line}번째 줄({kind})이 다릅니다. {a}: {ours} / {b}: {theirs}",
    )
}
