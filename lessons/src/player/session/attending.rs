//! A student in a live class: following the projector, wandering off, and voting.

use std::collections::BTreeSet;

use navtrace_engine::geometry::Point;

use super::{Command, Session};
use crate::class::{Board, Pick, Poll, Slide, Vote};
use crate::lesson_named;
use crate::run::Link;
use crate::teach::Entry;

/// A live show is left to its own clock while that is within so many seconds of the teacher's.
const DRIFT: f64 = 1.2;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Attendance {
    pub code: String,
    pub is_away: bool,
    pub poll: Option<Poll>,
    pub vote: Option<Vote>,
    pub passed: BTreeSet<String>,
}

/// How far the page has caught up with the projector.
#[derive(Default)]
pub(super) struct Mirror {
    slide: Option<Slide>,
    is_due: bool,
    /// The last link that was followed or gone to.
    shown: Option<Link>,
}

impl Command {
    /// Whether it is the student's own move, after which the teacher's would be in their way.
    fn is_wandering(&self) -> bool {
        match self {
            Self::Aim(_, camera) => camera.is_some(),
            Self::Steer(way) => *way != Point::ZERO,
            Self::Keep(entry) => matches!(entry, Entry::Code(_)),
            Self::Frame(_)
            | Self::Hold(_)
            | Self::Drop
            | Self::Visit(_)
            | Self::SaveTrace
            | Self::SetLang(_)
            | Self::OpenTab(_)
            | Self::OpenDialog(_)
            | Self::Explain(_)
            | Self::ShowWorking(_)
            | Self::Alert(_)
            | Self::ToggleProjector
            | Self::Resized { .. }
            | Self::Progress(_)
            | Self::Fetched(..)
            | Self::Worked(_)
            | Self::Grown
            | Self::Resume
            | Self::Compared(_)
            | Self::Stored(_)
            | Self::Class(_)
            | Self::Mirror(_) => false,
            _ => true,
        }
    }
}

/// What a live class tells the session.
pub enum ClassCommand {
    Board(Box<Board>),
    /// The server has this vote of the student's, as it may from before a reload.
    Counted(Vote),
    /// Picks a choice of the poll, or puts it back.
    Vote(usize),
    Passed(&'static str),
    Rejoin,
    Leave,
    /// Where the class tapped, for the teacher's stage.
    Heat(Vec<Point>),
}

impl Session {
    pub fn attendance(&self) -> &Option<Attendance> {
        &self.attendance
    }

    pub fn is_mirroring(&self) -> bool {
        self.attendance.as_ref().is_some_and(|it| !it.is_away)
    }

    /// What the teacher has zoomed in on, for as long as the student follows.
    pub fn window(&self) -> Option<[Point; 2]> {
        self.mirror.slide.as_ref().filter(|_| self.is_mirroring())?.window
    }

    /// Where the class tapped, once that has been revealed.
    pub fn heat(&self) -> &[Point] {
        match &self.attendance {
            Some(Attendance { poll: Some(poll), is_away: false, .. }) => poll.heat(),
            _ => &self.screen.heat,
        }
    }

    /// An address without a class is the student's own way, and does not take them out of theirs.
    pub(super) fn enrol(&mut self, link: &mut Link) {
        let (code, is_away) = (link.class.take(), std::mem::take(&mut link.is_away));
        let is_away = is_away || code.is_none();
        if let Some(code) =
            code.filter(|it| self.attendance.as_ref().is_none_or(|own| own.code != *it))
        {
            (self.attendance, self.mirror) =
                (Some(Attendance { code, ..Default::default() }), Mirror::default());
        }
        self.set_away(is_away);
    }

    fn set_away(&mut self, is_away: bool) {
        if let Some(attendance) = &mut self.attendance {
            (attendance.is_away, self.mirror.is_due, self.mirror.shown) = (is_away, true, None);
            self.revision.link += 1;
        }
    }

    /// Takes a command as a vote, or else notes whether it leaves the teacher. It gives back one
    /// that is still to be obeyed.
    pub(super) fn overhear(&mut self, command: Command) -> Option<Command> {
        if !self.is_mirroring() {
            return Some(command);
        }
        let is_polled = self.is_asking() && self.poll().is_some_and(|it| it.topic.link.is_some());
        let question =
            self.round.as_ref().and_then(|it| it.question.as_ref()).filter(|_| is_polled);
        match (question, command) {
            (Some(_), Command::Pick(choice)) => self.vote(choice, None),
            (Some(question), Command::Tap { at, reach, .. }) => {
                self.vote(question.pick(at, reach)?, Some(at))
            }
            (Some(_), Command::GoOn) => {}
            (_, command) => {
                if command.is_wandering() {
                    self.set_away(true);
                }
                return Some(command);
            }
        }
        None
    }

    fn poll(&self) -> Option<&Poll> {
        self.attendance.as_ref()?.poll.as_ref()
    }

    pub(super) fn attend(&mut self, command: ClassCommand) {
        match (command, &mut self.attendance) {
            (ClassCommand::Heat(taps), _) => self.screen.heat = taps,
            (_, None) => {}
            (ClassCommand::Board(board), Some(attendance)) => {
                let round = board.poll.as_ref().map(|poll| poll.round);
                attendance.vote.take_if(|vote| round.is_some_and(|round| round != vote.round));
                attendance.poll = board.poll;
                (self.mirror.slide, self.mirror.is_due) = (Some(board.slide), true);
            }
            (ClassCommand::Counted(vote), Some(attendance)) => {
                let is_current = attendance.poll.as_ref().is_some_and(|it| it.round == vote.round);
                if is_current && attendance.vote.is_none() {
                    attendance.vote = Some(vote);
                    self.show_vote();
                }
            }
            (ClassCommand::Vote(choice), _) => self.vote(choice, None),
            (ClassCommand::Passed(exercise), Some(it)) => _ = it.passed.insert(exercise.to_owned()),
            (ClassCommand::Rejoin, _) => {
                // Back leads to whatever the student was doing.
                self.push_history();
                self.set_away(false);
            }
            (ClassCommand::Leave, _) => (self.attendance, self.mirror) = Default::default(),
        }
    }

    fn vote(&mut self, choice: usize, tap: Option<Point>) {
        let question = self.round.as_ref().and_then(|round| round.question.as_ref());
        let middle = question.and_then(|it| it.place_of(choice)).filter(|_| self.is_mirroring());
        let Some(Attendance { poll: Some(poll), vote, .. }) = &mut self.attendance else { return };
        let mut picks = vote.clone().map_or(Vec::new(), |vote| vote.picks);
        let is_put_back = poll.topic.is_multiple && picks.iter().any(|it| it.choice == choice);
        picks.retain(|pick| pick.choice != choice && poll.topic.is_multiple);
        let at = tap.or(middle).filter(|_| poll.topic.link.is_some());
        picks.extend((!is_put_back).then_some(Pick { choice, at }));
        let new = Vote { round: poll.round, picks };
        if poll.admits(&new) {
            *vote = Some(new);
            self.show_vote();
        }
    }

    /// The stage marks the student's own picks, and not the teacher's.
    fn show_vote(&mut self) {
        if let Some(Attendance { poll: Some(poll), vote, is_away: false, .. }) = &self.attendance
            && let Some(round) = self.round.as_mut().filter(|_| poll.topic.link.is_some())
        {
            let count = round.question.as_ref().map_or(0, |question| question.choices.len());
            let picks = vote.iter().flat_map(|vote| &vote.picks).map(|pick| pick.choice);
            round.picked = picks.filter(|&choice| choice < count).collect();
        }
    }

    /// Goes to the latest slide, once whatever is being loaded has come.
    pub(super) fn catch_up_with_teacher(&mut self) {
        let is_free = self.loader.is_idle() && self.loader.deferred.is_none();
        let is_due = self.mirror.is_due && self.is_mirroring() && is_free;
        if let Some(slide) = self.mirror.slide.clone().filter(|_| is_due) {
            self.mirror.is_due = false;
            self.obey_or_fetch(Command::Mirror(slide));
            self.proceed();
            self.catch_up_with_teacher();
        }
    }

    pub(super) fn mirror(&mut self, slide: &Slide) {
        let Some(link) = Some(Link::parse(&slide.link).0).filter(|_| self.is_mirroring()) else {
            return;
        };
        self.revision.link += 1;
        self.screen.cameras = [None; 2];
        let shown = self.mirror.shown.replace(link.clone());
        let is_playing = slide.is_playing && !self.device.is_still;
        // A simulation that does not run here is shown at the teacher's tick.
        let clock = slide.clock.filter(|it| it.is_finite() && (is_playing || link.tick.is_none()));
        let is_live = clock.is_some();
        // A simulation that is live runs on by itself. A paused one may be at a tick not yet run.
        let lacks_tick = !is_live
            && shown.as_ref() != Some(&link)
            && link.tick.is_some_and(|tick| self.run().and_then(|it| it.step_of(tick)).is_none());
        if lacks_tick || shown.as_ref().map(scene_of) != Some(scene_of(&link)) {
            self.screen.alert = None;
            self.mirror.is_due = true;
            return self.follow(link);
        }
        let is_simulated = self.ticks().is_some();
        if shown.as_ref() != Some(&link)
            && !(is_live && is_simulated)
            && self.trail.awaited.is_none()
        {
            self.take_up(link);
        }
        if let Some(clock) = clock {
            self.set_live(true);
            self.playhead.is_playing = is_playing;
            let slack = if is_playing { DRIFT } else { 0.0 };
            let is_recorded = !is_simulated || self.run().is_some_and(|it| clock < it.duration());
            if is_recorded && (self.playhead.clock - clock).abs() > slack {
                self.set_clock(clock.max(0.0));
            }
        }
        self.show_vote();
    }
}

/// A link without where in its runs it stands.
fn scene_of(link: &Link) -> Link {
    let Link { mut scenario, versus, sources, script, .. } = link.clone();
    let simulated = lesson_named(&scenario.lesson).ok().and_then(|lesson| lesson.simulation);
    simulated.inspect(|it| _ = scenario.settings.remove(it.seconds.name));
    Link { scenario, versus, sources, script, ..Link::default() }
}
