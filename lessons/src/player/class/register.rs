//! The teacher's record of what was asked, and how the room answered. The server keeps none.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Count, Poll, Tally, Topic};
use crate::export::sheet;
use crate::lesson::letter;
use crate::text::Lang;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Register {
    /// A round's number is its place here, from 1.
    rounds: Vec<(Topic, Count)>,
    /// Whether the last takes votes.
    is_open: bool,
    /// By exercise, the most who had passed it.
    passed: BTreeMap<String, u32>,
}

impl Register {
    pub fn ask(&mut self, topic: Topic) {
        self.rounds.push((topic, Count::default()));
        self.is_open = true;
    }

    pub fn close(&mut self) {
        self.is_open = false;
    }

    /// The topic of the round that takes votes, and how many there are so far.
    pub fn open_round(&self) -> Option<(&Topic, u32)> {
        self.rounds.last().filter(|_| self.is_open).map(|(topic, count)| (topic, count.voters))
    }

    pub fn passed(&self, exercise: &str) -> u32 {
        self.passed.get(exercise).copied().unwrap_or(0)
    }

    /// Votes that were on their way as a round closed still count. A server that has been restarted
    /// knows of fewer than were counted, and must not wipe those out.
    pub fn hear(&mut self, tally: &Tally) {
        let is_latest = tally.round as usize == self.rounds.len();
        if let Some((_, count)) = self.rounds.last_mut().filter(|_| is_latest)
            && (self.is_open || tally.count.voters >= count.voters)
        {
            count.clone_from(&tally.count);
        }
        for (exercise, &passed) in &tally.passed {
            let most = self.passed.entry(exercise.clone()).or_default();
            *most = passed.max(*most);
        }
    }

    /// What the room is shown of `topic`, if it has been asked.
    pub fn poll(&self, topic: &Topic) -> Option<Poll> {
        let own = Vec::from_iter(self.rounds.iter().zip(1..).filter(|((it, _), _)| it == topic));
        let &(_, round) = own.last()?;
        let is_open = self.is_open && round as usize == self.rounds.len();
        let shown = own.iter().skip(own.len().saturating_sub(2)).filter(|_| !is_open);
        let results = shown.map(|((_, count), _)| count.clone()).collect();
        Some(Poll { topic: topic.clone(), round, is_open, results })
    }

    /// A row for each choice of each round, and one for each exercise.
    pub fn csv(&self, lang: Lang) -> Vec<u8> {
        let choices = self.rounds.iter().enumerate().flat_map(|(nth, (topic, count))| {
            let round = self.rounds[..=nth].iter().filter(|(other, _)| other == topic).count();
            topic.choices.iter().enumerate().map(move |(choice, name)| {
                [
                    topic.prompt.get(lang).to_owned(),
                    round.to_string(),
                    format!("{} {}", letter(choice), name.get(lang)).trim_end().to_owned(),
                    count.votes_for(choice).to_string(),
                    count.voters.to_string(),
                    topic.link.clone().unwrap_or_default(),
                ]
            })
        });
        let exercises = self.passed.iter().map(|(exercise, passed)| {
            let word = lang.pick("passed", "통과");
            [exercise, "", word, &passed.to_string(), "", ""].map(str::to_owned)
        });
        sheet(["question", "round", "choice", "votes", "voters", "link"], choices.chain(exercises))
    }
}
