//! What goes between the server and the pages, as JSON.

use std::collections::{BTreeMap, BTreeSet};

use navtrace_engine::geometry::Point;
use serde::{Deserialize, Serialize};

use crate::text::Message;

/// What the server's secret is traded for. The code is public, and the key is the teacher's alone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Admission {
    pub code: String,
    pub key: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Letter {
    pub from: Sender,
    /// The edition of the board that the sender has.
    #[serde(default)]
    pub seen: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Sender {
    Teacher {
        key: String,
        /// Without one, the board stays as it is.
        board: Option<Box<Board>>,
        #[serde(default)]
        is_over: bool,
    },
    Student {
        /// A random number, which stands for a browser and says nothing of its user.
        device: u64,
        /// Without one, any vote that was counted stays.
        vote: Option<Vote>,
        /// The exercises that the judge has called right.
        #[serde(default)]
        passed: BTreeSet<String>,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reply {
    News(Box<News>),
    Refused(Message),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct News {
    pub edition: u64,
    /// For a student who has not seen this edition.
    pub board: Option<Board>,
    /// The student's vote, as it is counted.
    pub vote: Option<Vote>,
    /// For the teacher.
    pub tally: Option<Tally>,
}

/// All that the class is shown.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Board {
    pub slide: Slide,
    pub poll: Option<Poll>,
    /// Those that the slide's link rests on.
    #[serde(default)]
    pub files: Vec<SharedFile>,
}

/// What is on the projector.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Slide {
    pub link: String,
    /// Two corners of what the teacher has zoomed in on.
    pub window: Option<[Point; 2]>,
    /// The seconds into the live show, if it is live.
    pub clock: Option<f64>,
    pub is_playing: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SharedFile {
    /// Its name on the server.
    pub id: String,
    pub stamp: u32,
    pub name: String,
}

/// A question that can be put to the room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Topic {
    /// The link to its step, if it is about one. A tour's vote is the same wherever it comes up.
    pub link: Option<String>,
    pub prompt: Message,
    pub choices: Vec<Message>,
    pub is_multiple: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Poll {
    pub topic: Topic,
    /// The number of its latest round, among all of the class's.
    pub round: u32,
    pub is_open: bool,
    /// Of its last two rounds. There are none while it is open.
    pub results: Vec<Count>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Vote {
    pub round: u32,
    pub picks: Vec<Pick>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pick {
    pub choice: usize,
    /// Where on the stage.
    pub at: Option<Point>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Count {
    pub voters: u32,
    pub by_choice: Vec<u32>,
    pub taps: Vec<Point>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub present: u32,
    pub round: u32,
    pub count: Count,
    /// By exercise.
    pub passed: BTreeMap<String, u32>,
    /// The ids of the files that the server has.
    pub files: Vec<String>,
}

impl Poll {
    /// Whether `vote` is one that a page could have made for this round.
    pub fn admits(&self, Vote { round, picks }: &Vote) -> bool {
        let Topic { choices, is_multiple, .. } = &self.topic;
        let chosen = BTreeSet::from_iter(picks.iter().map(|pick| pick.choice));
        (self.is_open && *round == self.round)
            && (chosen.len() == picks.len() && (*is_multiple || picks.len() <= 1))
            && chosen.last().is_none_or(|&last| last < choices.len())
            && picks.iter().filter_map(|pick| pick.at).all(Point::is_finite)
    }

    /// Where the class tapped in the latest round that is over.
    pub fn heat(&self) -> &[Point] {
        self.results.last().map_or(&[], |count| &count.taps)
    }
}

impl Count {
    /// A heat map of more taps would look the same.
    const MOST_TAPS: usize = 600;

    pub fn of<'a>(votes: impl Iterator<Item = &'a Vote>) -> Self {
        let mut count = Self::default();
        for Vote { picks, .. } in votes.filter(|vote| !vote.picks.is_empty()) {
            count.voters += 1;
            for &Pick { choice, at } in picks {
                count.by_choice.resize(count.by_choice.len().max(choice + 1), 0);
                count.by_choice[choice] += 1;
                count.taps.extend(at.filter(|_| count.taps.len() < Self::MOST_TAPS));
            }
        }
        count
    }

    pub fn votes_for(&self, choice: usize) -> u32 {
        self.by_choice.get(choice).copied().unwrap_or(0)
    }
}
