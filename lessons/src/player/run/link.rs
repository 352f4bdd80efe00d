//! All that it takes to come back to a moment, as the part of a URL after `#`.

use std::fmt;

use navtrace_engine::debug::Anchor;
use navtrace_engine::formats::parse_places;
use navtrace_engine::geometry::Place;
use navtrace_engine::sorting::SortByNumber;
use navtrace_engine::trace::{Events, Scenario};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::{Annotations, Files, Script, Spot, Variant};
use crate::lesson::{Fault, Lesson, Setting, seed};
use crate::lesson::{letter, map_options, mystery};
use crate::messages::{self, quote};
use crate::text::{Lang, Message, count};
use crate::{CARDS, catalog, lesson_named};

const ESCAPED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b',').remove(b':').remove(b'@');

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Link {
    pub scenario: Scenario,
    /// The step to open paused on. Without one, the page runs live.
    pub step: Option<usize>,
    /// That step by type and occurrence, which still names it once a release has added events.
    pub anchor: Option<Anchor>,
    /// That step of a simulation, whose ticks have more events while something is selected.
    pub tick: Option<Spot>,
    pub script: Script,
    pub sources: Sources,
    pub annotations: Annotations,
    pub lang: Option<Lang>,
    /// What to compare the run with.
    pub versus: Option<Variant>,
    pub task: Option<Task>,
    /// How far the learner has got with a question, unless it is just being asked.
    pub answer: Option<Answer>,
    /// The name of one of our tours, or a packed one, and which stop of it, counted from 0. With no
    /// seed, the link leads to that stop's own scene.
    pub tour: Option<(String, usize)>,
    /// Whether to show only the stage, the sentence and the transport.
    pub is_embedded: bool,
    /// Whether it means the lesson's own map even where `navtrace serve` offers a file.
    pub is_unserved: bool,
    /// The code of the live class to join.
    pub class: Option<String>,
    /// Whether the student has wandered off from that class's teacher.
    pub is_away: bool,
}

/// The user's files that a link rests on, besides the map that its scenario names.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sources {
    /// The trace that is shown in place of a run of the scenario.
    pub trace: Option<String>,
    /// The stamps of that trace, or else of the map.
    pub stamps: Vec<u32>,
    /// The trace that is shown beside it.
    pub beside: Option<Files>,
}

impl Sources {
    /// The files of the map that `scenario` runs on.
    pub fn of_map(&self, scenario: &Scenario) -> Option<Files> {
        Some(Files { name: scenario.map.clone()?, stamps: self.stamps.clone() })
    }
}

/// Written `57:`, `57:AC` or `57:AC:shown`, or `none:` once there are no more questions.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Answer {
    /// The step at which the question was asked.
    pub step: Option<usize>,
    pub picked: Vec<usize>,
    pub is_shown: bool,
}

impl Answer {
    fn parse(text: &str) -> Option<Self> {
        let mut parts = text.split(':');
        let step = parts.next().filter(|&step| step != "none").map(str::parse).transpose().ok()?;
        let choice = |letter: u8| letter.is_ascii_uppercase().then(|| usize::from(letter - b'A'));
        let picked = parts.next().unwrap_or_default().bytes().map(choice).collect::<Option<_>>()?;
        Some(Self { step, picked, is_shown: parts.next() == Some("shown") })
    }

    fn write(&self) -> String {
        let picked: String = self.picked.iter().copied().map(letter).collect();
        let step = self.step.map_or("none".to_owned(), |step| step.to_string());
        format!("{step}:{picked}{}", if self.is_shown { ":shown" } else { "" })
    }
}

/// What the learner is set to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Predict,
    Draw,
}

impl Task {
    fn word(self) -> &'static str {
        ["predict", "draw"][self as usize]
    }
}

impl Link {
    /// A longer link is not read.
    pub const MOST_BYTES: usize = 1 << 16;

    /// A link to the live show.
    pub fn of(scenario: Scenario) -> Self {
        Self { scenario, ..Self::default() }
    }

    /// A link to the step that `anchor` names, such as `end`.
    pub fn to(scenario: Scenario, anchor: &str) -> Self {
        Self { scenario, anchor: Anchor::parse(anchor), ..Self::default() }
    }

    /// Whether it leads to a step, and not to the live show.
    pub fn is_paused(&self) -> bool {
        self.step.is_some() || self.anchor.is_some() || self.tick.is_some()
    }

    /// The file that its run comes from.
    pub fn file(&self) -> Option<&str> {
        self.sources.trace.as_deref().or(self.scenario.map.as_deref())
    }

    /// The name that a link gives its lesson, and its query.
    fn split(hash: &str) -> (&str, &str) {
        let path = hash.trim_start_matches(['#', '/']);
        let (name, query) = path.split_once('?').unwrap_or((path, ""));
        (name.trim_end_matches('/'), query)
    }

    /// The lesson that a link opens: the one that it names, or else the first.
    pub fn lesson_in(hash: &str) -> &'static str {
        catalog::names().find(|&name| name == Self::split(hash).0).unwrap_or(CARDS[0].name)
    }

    /// Reads as much of a link as makes sense, and says what did not.
    pub fn parse(hash: &str) -> (Self, Vec<Message>) {
        let (name, query) = Self::split(hash);
        let mut complaints = Vec::from_iter(lesson_named(name).err().filter(|_| !name.is_empty()));
        let mut link = Self { scenario: Scenario::new(Self::lesson_in(hash)), ..Self::default() };
        let Ok(lesson) = lesson_named(&link.scenario.lesson) else { return (link, complaints) };
        if query.len() > Self::MOST_BYTES {
            complaints.push(message!(
                "this link is too long: {found} characters, and the limit is {most}; ask for the file instead",
                "링크가 너무 깁니다. {found}자인데 한도는 {most}자입니다. 파일로 받아서 여세요",
                found = count(query.len()),
                most = count(Self::MOST_BYTES),
            ));
            return (link, complaints);
        }
        let mut pairs: Vec<_> = query.split('&').filter(|pair| !pair.is_empty()).collect();
        let qualifiers = ["at=", "tick=", "stop=", "before=", "beside-file="];
        pairs.sort_by_number(|pair| f64::from(qualifiers.iter().any(|key| pair.starts_with(key))));
        for pair in pairs {
            let (key, value) = pair.split_once('=').unwrap_or((pair, ""));
            complaints.extend(
                link.take(lesson, key, &percent_decode_str(value).decode_utf8_lossy()).err(),
            );
        }
        [link.scenario.from, link.scenario.to] = reordered_ends(&link.scenario);
        (link, complaints)
    }

    fn take(&mut self, lesson: &Lesson, key: &str, value: &str) -> Result<(), Message> {
        let invalid = || {
            let value = quote(value);
            message!(
                "`{key}` in the link cannot be `{value}`",
                "링크의 `{key}`에는 `{value}`[을/를] 쓸 수 없습니다"
            )
        };
        let place = || match parse_places(value).as_deref() {
            Ok(&[place]) => Ok(place),
            Ok(_) => Err(invalid()),
            Err(error) => Err(messages::read_error(error).about(key)),
        };
        let stamps = || {
            let stamps = value.split(',').map(|stamp| u32::from_str_radix(stamp, 16));
            stamps.collect::<Result<_, _>>().map_err(|_| invalid())
        };
        let scenario = &mut self.scenario;
        match key {
            "seed" => scenario.seed = Some(value.parse().map_err(|_| invalid())?),
            "problem" => scenario.problem = value.parse().map_err(|_| invalid())?,
            "from" => scenario.from = Some(place()?),
            "to" => scenario.to = Some(place()?),
            "add" => scenario.added.push(place()?.point),
            "map" => scenario.map = Some(value.to_owned()),
            "step" => self.step = Some(value.parse().map_err(|_| invalid())?),
            "at" | "tick" => {
                let (name, written_at) = value.split_once('@').unwrap_or((value, ""));
                // Someone who edits `step` by hand means that step.
                if written_at.parse().ok().is_none_or(|step| Some(step) == self.step) {
                    match key {
                        "at" => self.anchor = Some(Anchor::parse(name).ok_or_else(invalid)?),
                        _ => self.tick = Some(Spot::parse(name).ok_or_else(invalid)?),
                    }
                }
            }
            "moves" => self.script.moves = Script::read_moves(value).ok_or_else(invalid)?,
            "before" => {
                let (until, choices) = value.split_once(':').ok_or_else(invalid)?;
                let after = self.script.earlier.last().map_or(0, |&(until, _)| until);
                let until =
                    until.parse().ok().filter(|it| (after + 1..=Spot::LAST_TICK).contains(it));
                let mut earlier = lesson.essence(scenario);
                (earlier.settings, earlier.faults) = Default::default();
                for choice in choices.split('&').filter(|choice| !choice.is_empty()) {
                    let (key, value) = choice.split_once('=').ok_or_else(invalid)?;
                    choose(lesson, &mut earlier, key, value)?;
                }
                self.script.earlier.push((until.ok_or_else(invalid)?, earlier));
            }
            "trace" => self.sources.trace = Some(value.to_owned()),
            "file" => self.sources.stamps = stamps()?,
            "beside" => {
                self.sources.beside = Some(Files { name: value.to_owned(), stamps: Vec::new() });
            }
            "beside-file" => self.sources.beside.as_mut().ok_or_else(invalid)?.stamps = stamps()?,
            "answer" => self.answer = Some(Answer::parse(value).ok_or_else(invalid)?),
            "served" => self.is_unserved = value == "off",
            "class" => {
                let is_code =
                    value.len() <= 32 && value.bytes().all(|it| it.is_ascii_alphanumeric());
                let code = Some(value.to_ascii_lowercase()).filter(|it| is_code && !it.is_empty());
                self.class = Some(code.ok_or_else(invalid)?);
            }
            "away" => self.is_away = value == "on",
            "lang" => self.lang = Some(Lang::from_tag(value).ok_or_else(invalid)?),
            "vs" => self.versus = Some(Variant::parse(lesson, value)?),
            "task" => {
                let mut tasks = [Task::Predict, Task::Draw].into_iter();
                self.task = Some(tasks.find(|task| task.word() == value).ok_or_else(invalid)?);
            }
            "tour" => self.tour = Some((value.to_owned(), 0)),
            "stop" => {
                let number = value.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
                self.tour.as_mut().ok_or_else(invalid)?.1 = number.ok_or_else(invalid)?;
            }
            "embed" => self.is_embedded = !matches!(value, "off" | "0" | "false"),
            _ if Annotations::KEYS.contains(&key) => {
                self.annotations.take(lesson, key, value).ok_or_else(invalid)?;
            }
            _ => choose(lesson, scenario, key, value)?,
        }
        Ok(())
    }

    /// The step of `events` to open on, unless the link is to a live run.
    pub fn step_in(&self, events: &Events) -> Option<usize> {
        let anchored = self.anchor.as_ref().map(|anchor| anchor.step_in(events));
        let step = anchored.flatten().or(self.step).or(anchored.map(|_| 0))?;
        Some(step.min(events.len()))
    }

    /// As much of it as can be read again, and what had to be left out.
    pub fn fitted(mut self) -> (Self, Option<Message>) {
        let mut shortfall = self.tour.take_if(|(key, _)| key.len() > Self::MOST_BYTES / 2).map(|_| {
            message!(
                "This tour is too large for the address, so a reload leaves it. Keep its file.",
                "투어가 너무 커서 주소에 담지 못합니다. 새로 고치면 투어가 닫히니 파일을 보관하세요.",
            )
        });
        let mut last = self.script.last_tick();
        while last > 0 && self.to_string().len() > Self::MOST_BYTES {
            last = last * 7 / 8;
            self.script.drop_moves_after(last);
            self.script.earlier.retain(|&(until, _)| until <= last);
            shortfall = Some(message!(
                "The address is full, so a reload forgets your latest moves. To keep them, download the trace.",
                "주소가 가득 차서, 새로 고치면 최근의 움직임은 사라집니다. 남기려면 트레이스를 내려받으세요.",
            ));
        }
        (self, shortfall)
    }
}

/// Takes a fault, or the value of a setting.
fn choose(lesson: &Lesson, scenario: &mut Scenario, key: &str, value: &str) -> Result<(), Message> {
    if key == "fault" {
        lesson.fault(value)?.set(scenario, true);
    } else {
        let setting = lesson.setting(key)?;
        setting.set(scenario, setting.parse(value)?);
    }
    Ok(())
}

/// What [`choose`] reads.
fn choices(scenario: &Scenario) -> impl Iterator<Item = (&str, String)> {
    let settings = scenario.settings.iter().map(|(name, value)| (&name[..], Setting::write(value)));
    settings.chain(scenario.faults.iter().map(|name| ("fault", name.clone())))
}

/// A link has its ends in the order of the map's file. This turns either order into the other.
fn reordered_ends(scenario: &Scenario) -> [Option<Place>; 2] {
    [scenario.from, scenario.to].map(|end| Some(map_options::up(scenario).reorder(end?)))
}

pub(super) fn coordinates(place: Place) -> String {
    Vec::from(place).iter().map(f64::to_string).collect::<Vec<_>>().join(",")
}

impl fmt::Display for Link {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { scenario, step, anchor, tick, script, sources, versus, task, .. } = self;
        write!(out, "#/{}?seed={}", scenario.lesson, seed(scenario))?;
        let stamps = |key, stamps: &[u32]| {
            let written = Vec::from_iter(stamps.iter().map(|stamp| format!("{stamp:x}")));
            (!stamps.is_empty()).then(|| (key, written.join(",")))
        };

        let mut pairs: Vec<(&str, String)> = Vec::new();
        pairs.extend(scenario.map.clone().map(|name| ("map", name)));
        pairs.extend((scenario.problem > 0).then(|| ("problem", scenario.problem.to_string())));
        let [from, to] = reordered_ends(scenario);
        pairs.extend(from.map(|place| ("from", coordinates(place))));
        pairs.extend(to.map(|place| ("to", coordinates(place))));
        pairs.extend(scenario.added.iter().map(|&point| ("add", coordinates(point.into()))));
        pairs.extend(choices(scenario));
        pairs.extend(sources.trace.clone().map(|name| ("trace", name)));
        pairs.extend(stamps("file", &sources.stamps));
        if let Some(beside) = &sources.beside {
            pairs.push(("beside", beside.name.clone()));
            pairs.extend(stamps("beside-file", &beside.stamps));
        }
        pairs.extend(versus.as_ref().map(|variant| ("vs", variant.to_string())));
        pairs.extend(step.map(|step| ("step", step.to_string())));
        let written_at = step.map(|step| format!("@{step}")).unwrap_or_default();
        pairs.extend(anchor.as_ref().map(|anchor| ("at", format!("{anchor}{written_at}"))));
        pairs.extend(tick.map(|tick| ("tick", format!("{tick}{written_at}"))));
        pairs.extend(task.map(|task| ("task", task.word().to_owned())));
        pairs.extend(self.answer.as_ref().map(|answer| ("answer", answer.write())));
        pairs.extend(self.annotations.pairs());
        for (until, earlier) in &script.earlier {
            let choices = choices(earlier).map(|(key, value)| format!("{key}={value}"));
            pairs.push(("before", format!("{until}:{}", Vec::from_iter(choices).join("&"))));
        }
        pairs.extend((!script.moves.is_empty()).then(|| ("moves", script.write_moves())));
        if let Some((tour, stop)) = &self.tour {
            pairs.extend([("tour", tour.clone()), ("stop", (stop + 1).to_string())]);
        }
        pairs.extend(self.is_unserved.then(|| ("served", "off".to_owned())));
        pairs.extend(self.class.clone().map(|code| ("class", code)));
        pairs.extend(self.is_away.then(|| ("away", "on".to_owned())));
        pairs.extend(self.is_embedded.then(|| ("embed", "on".to_owned())));
        pairs.extend(self.lang.map(|lang| ("lang", lang.tag().to_owned())));
        pairs.iter().try_for_each(|(key, value)| {
            write!(out, "&{key}={}", utf8_percent_encode(value, ESCAPED))
        })
    }
}

impl Fault {
    /// The small scene on which this fault shows, with the fault on.
    pub fn scenario(&self, lesson: &Lesson) -> Scenario {
        let (Link { mut scenario, .. }, _) =
            Link::parse(&format!("{}?{}", lesson.name, self.scene));
        self.set(&mut scenario, true);
        scenario
    }
}

impl Lesson {
    /// The scene of the mystery of this number, if there is any fault to hide.
    pub fn mystery(&self, number: u16) -> Option<Scenario> {
        let (fault, code) = mystery::numbered(self, number)?;
        let mut scenario = fault.scenario(self);
        scenario.faults.clear();
        mystery::MYSTERY.set(&mut scenario, code);
        Some(scenario)
    }
}
