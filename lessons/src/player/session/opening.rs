//! The user's files. The worker says what they hold; that makes a link, which is then followed.

use navtrace_engine::formats::Offer;
use navtrace_engine::trace::Scenario;

use super::{Dialog, Session, Touring};
use crate::edit::DRAWING;
use crate::lesson::map_options;
use crate::lesson_named;
use crate::messages::quote;
use crate::run::{Contents, Files, Link, Report, Sources, is_tour};
use crate::teach::Tour;
use crate::text::Message;

/// The stamp of the files that `navtrace serve FILE` offers.
pub const SERVED: u32 = 0;

/// Files that were handed over together. The browser holds their contents.
#[derive(Clone, Debug)]
pub struct Batch {
    pub stamp: u32,
    /// The name of the first.
    pub name: String,
    /// Its text, if it came alone and is small enough to be a tour.
    pub text: Option<String>,
}

impl Batch {
    fn files(&self) -> Files {
        Files { name: self.name.clone(), stamps: vec![self.stamp] }
    }
}

/// What files are being surveyed for.
pub(super) enum Purpose {
    Show,
    Compare,
    /// They are served, and this link names no file of its own.
    Serve(Box<Link>),
}

impl Session {
    /// The names of the files that the runs on screen come from.
    pub fn open_files(&self) -> impl Iterator<Item = &String> {
        self.report.names.iter().chain(self.settled.sources.beside.as_ref().map(|it| &it.name))
    }

    /// What there is to choose in the map that is open, if one is.
    pub fn offer(&self) -> Option<&Offer> {
        let is_open = self.settled.scenario.map.is_some() && self.settled.sources.trace.is_none();
        is_open.then_some(&self.report.offer)
    }

    pub(super) fn open(&mut self, batch: Batch) {
        self.screen.alert = None;
        match batch.text.as_deref().filter(|text| is_tour(text)).map(Tour::read) {
            Some(Ok(tour)) => self.start_own_tour(tour),
            Some(Err(message)) => self.alert(message.about(&batch.name)),
            None => self.survey(batch.files(), self.lesson().name, Purpose::Show),
        }
    }

    pub(super) fn open_beside(&mut self, batch: &Batch) {
        self.screen.alert = None;
        self.survey(batch.files(), self.lesson().name, Purpose::Compare);
    }

    pub(super) fn close_files(&mut self) {
        if self.report.names.is_empty() {
            return self.compare_with(None, None);
        }
        self.branch_off(Link::of(Scenario::new(self.lesson().name)));
    }

    /// Whether a link that has been visited is meant for the files that are served.
    pub(super) fn wants_served(&self, link: &Link) -> bool {
        let has_own_scene = link.file().is_some()
            || link.tour.is_some()
            || link.scenario.settings.contains_key(DRAWING.name);
        !(self.device.served.is_empty() || link.is_unserved || has_own_scene)
    }

    pub(super) fn open_served(&mut self, link: Link) {
        let files = Files { name: self.device.served[0].clone(), stamps: vec![SERVED] };
        self.survey(files, &link.scenario.lesson.clone(), Purpose::Serve(Box::new(link)));
    }

    pub(super) fn surveyed(&mut self, purpose: Purpose, mut report: Report) -> Result<(), Message> {
        let contents = report.contents.take().unwrap_or(Contents::Attachment);
        if let Some(link) = self.awaited_with(&report) {
            self.follow(link);
            return Ok(());
        }
        let is_told =
            matches!(&purpose, Purpose::Serve(link) if map_options::are_given(&link.scenario));
        if let Some(doubt) = report.doubt.take().filter(|_| !is_told)
            && !matches!(purpose, Purpose::Compare)
        {
            (self.screen.dialog, self.screen.doubt) = (Some(Dialog::Map), Some(doubt));
        }
        match (purpose, contents) {
            (Purpose::Compare, Contents::Traces(mut names)) => {
                let beside = names.pop().map(|name| Files { name, stamps: report.stamps });
                self.compare_with(None, beside);
            }
            (Purpose::Compare, _) => {
                return Err(message!(
                    "only a trace can be opened beside a run",
                    "나란히 열 수 있는 것은 트레이스뿐입니다"
                ));
            }
            (Purpose::Serve(link), contents) => {
                let link = self.served_link(*link, contents, report)?;
                self.follow(link);
            }
            (Purpose::Show, Contents::Attachment) => self.attach(report)?,
            (Purpose::Show, contents) => {
                self.set_out();
                self.offer_undo();
                let link = self.link_to_files(contents, report.stamps)?;
                let tour = self.tour.as_ref().map(Touring::place);
                self.follow(self.with_breakpoints(Link { tour, ..link }));
            }
        }
        Ok(())
    }

    /// The link that has been waiting for one of these files.
    fn awaited_with(&self, report: &Report) -> Option<Link> {
        let mut link = self.trail.awaited.clone()?;
        let is_here = |name: &str| report.names.iter().any(|own| own == name);
        let has_main = link.file().is_some_and(is_here);
        if has_main {
            link.sources.stamps.clone_from(&report.stamps);
        }
        let beside = link.sources.beside.as_mut().filter(|beside| is_here(&beside.name));
        let has_beside = beside.map(|beside| beside.stamps.clone_from(&report.stamps)).is_some();
        (has_main || has_beside).then_some(link)
    }

    /// Traces open at their end. A map that was open before opens where it was left.
    fn link_to_files(&self, contents: Contents, stamps: Vec<u32>) -> Result<Link, Message> {
        let mut link = match contents {
            Contents::Traces(names) => {
                let mut names = names.into_iter();
                let trace = names.next();
                let beside = names.next().map(|name| Files { name, stamps: stamps.clone() });
                let sources = Sources { trace, beside, ..Sources::default() };
                Link {
                    sources,
                    step: Some(usize::MAX),
                    ..Link::of(Scenario::new(self.lesson().name))
                }
            }
            // It is a drawing that the page saved, and its link will hold all of it.
            Contents::Map(_, scenario) if scenario.map.is_none() => {
                return Ok(Link::to(*scenario, "end"));
            }
            Contents::Map(name, scenario) => {
                let lesson = lesson_named(&scenario.lesson)?;
                self.trail.resume_on(&name, lesson).unwrap_or_else(|| Link::of(*scenario))
            }
            Contents::Attachment => return Err(needs_map()),
        };
        link.sources.stamps = stamps;
        Ok(link)
    }

    /// Puts `link` on the served map if its lesson can run there. If not, the first visit shows the
    /// files anyway, and a later one the lesson's own scene.
    fn served_link(
        &self,
        mut link: Link,
        contents: Contents,
        report: Report,
    ) -> Result<Link, Message> {
        let is_bare = link == Link::of(Scenario::new(&link.scenario.lesson));
        let is_first = self.runs.is_empty();
        match contents {
            Contents::Map(name, first)
                if report.takers.contains(&link.scenario.lesson) && !(is_bare && is_first) =>
            {
                if !map_options::are_given(&link.scenario) {
                    map_options::copy(&first, &mut link.scenario);
                }
                (link.scenario.map, link.sources.stamps) = (Some(name), report.stamps);
                Ok(link)
            }
            _ if !is_first => Ok(link),
            contents => {
                let opened = self.link_to_files(contents, report.stamps)?;
                let (step, anchor) =
                    (link.step.or(opened.step), link.anchor.or(opened.anchor.clone()));
                Ok(Link { step, anchor, ..opened })
            }
        }
    }

    /// Surveys the new files again, together with the map that is open.
    fn attach(&mut self, mut report: Report) -> Result<(), Message> {
        let map = self.settled.scenario.map.clone().filter(|map| self.report.names.contains(map));
        let name = map.filter(|_| self.settled.sources.trace.is_none()).ok_or_else(needs_map)?;
        report.stamps.extend(self.report.stamps.last());
        self.survey(Files { name, stamps: report.stamps }, self.lesson().name, Purpose::Show);
        Ok(())
    }

    /// Shows what can be shown of `link` without the file `name`, and keeps the link whole.
    pub(super) fn await_file(&mut self, link: Link, name: &str) {
        let mut stand_in = link.clone();
        if stand_in.sources.beside.take_if(|beside| beside.name == name).is_none() {
            stand_in =
                Link { tour: stand_in.tour, ..Link::of(Scenario::new(&link.scenario.lesson)) };
        }
        self.follow(stand_in);
        self.trail.awaited = Some(link);
        let name = quote(name);
        self.alert(message!(
            "This link is to a run on `{name}`. Open that file to see it.",
            "`{name}` 파일에서 실행한 링크입니다. 그 파일을 열면 이어서 볼 수 있습니다.",
        ));
    }
}

fn needs_map() -> Message {
    message!(
        "this file is no map; open it together with its map",
        "이 파일은 맵이 아닙니다. 맵 파일과 함께 여세요",
    )
}
