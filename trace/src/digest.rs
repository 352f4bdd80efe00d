//! A snapshot of a run that is too long to read: a fingerprint of each stage, and a short mark for
//! each event. The fingerprint shows that something changed, and the marks show where.
//!
//! ```text
//! scenario {"lesson":"bake","seed":2}
//! # erode          7 events  5d0c1f27a6e9b384
//! #     1 k3Zq0aPxe7Lm4u
//! ```

use std::fmt::Write;

use crate::snapshot::WIDTH;
use crate::{Events, Record, Snapshot, Trace, WorldData, snapshot_text};

const LETTERS: &[u8] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const MARKS_A_LINE: usize = (WIDTH - 20) / 2;

/// The events by stage. A stage that comes round again is `funnel-2`.
pub fn stage_runs(events: &Events) -> Vec<(String, Vec<Record<'_>>)> {
    let records: Vec<_> = events.iter().collect();
    let mut seen = Vec::new();
    let named = records.chunk_by(|a, b| a.kind.stage() == b.kind.stage()).map(|run| {
        let stage = run[0].kind.stage().unwrap_or(run[0].kind.name);
        seen.push(stage);
        let name = match seen.iter().filter(|&&other| other == stage).count() {
            1 => stage.to_owned(),
            nth => format!("{stage}-{nth}"),
        };
        (name, run.to_vec())
    });
    named.collect()
}

/// The digest of the stages that are `wanted`.
pub fn digest_text(trace: &Trace<impl WorldData>, wanted: &dyn Fn(&str) -> bool) -> String {
    let mut text = snapshot_text(trace, std::iter::empty());
    for (stage, records) in stage_runs(&trace.events).iter().filter(|(stage, _)| wanted(stage)) {
        let _ = writeln!(
            text,
            "# {stage:<10} {:>5} events  {:016x}",
            records.len(),
            digest(records.iter().copied())
        );
        for (line, first) in records.chunks(MARKS_A_LINE).zip((1..).step_by(MARKS_A_LINE)) {
            let _ =
                writeln!(text, "# {first:>5} {}", String::from_iter(line.iter().flat_map(mark)));
        }
    }
    text
}

/// A fingerprint (FNV-1a) of every bit of these events.
pub fn digest<'a>(events: impl Iterator<Item = Record<'a>>) -> u64 {
    let bytes = events.flat_map(|record| serde_json::to_vec(&record).unwrap_or_default());
    bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    })
}

/// Two letters, so one changed event in 3,844 keeps its mark.
fn mark(record: &Record) -> [char; 2] {
    let (number, base) = ((digest([*record].into_iter()) >> 32) as usize, LETTERS.len());
    [number / base, number].map(|digit| LETTERS[digit % base].into())
}

impl Snapshot {
    /// The name of each stage that it is a digest of, and the marks of that stage's events.
    pub fn digests(&self) -> Vec<(&str, String)> {
        let mut stages: Vec<(&str, String)> = Vec::new();
        for entry in &self.entries {
            match (&entry.text.split_whitespace().collect::<Vec<_>>()[..], stages.last_mut()) {
                (&["#", stage, _, "events", _], _) => stages.push((stage, String::new())),
                (&["#", _, marks], Some((_, all))) => *all += marks,
                _ => {}
            }
        }
        stages
    }

    /// The first event at which two digests part: its stage, and its index there.
    pub fn first_changed_mark<'a>(&'a self, other: &Self) -> Option<(&'a str, usize)> {
        let mut pairs = self.digests().into_iter().zip(other.digests());
        let ((stage, ours), (_, theirs)) = pairs.find(|(ours, theirs)| ours != theirs)?;
        let same = ours.bytes().zip(theirs.bytes()).take_while(|(a, b)| a == b).count();
        Some((stage, same / 2))
    }
}
