//! The session, driven as the page drives it, with the browser played by [`Page`].

mod attending;
mod coding;
mod files;
mod maps;
mod restoring;
mod simulating;
mod teaching;
mod touching;
mod travelling;

use std::collections::VecDeque;

use navtrace_engine::geometry::Point;
use navtrace_engine::trace::{Scenario, SettingValue};
use navtrace_lessons::run::{Bench, Job, Link, NamedFile, Run};
use navtrace_lessons::session::{Batch, Command, Device, Effect, Failure, Part, SERVED, Session};
use navtrace_lessons::teach::Notebook;

/// What outlasts a reload.
#[derive(Clone, Default)]
struct Browser {
    device: Device,
    notebook: Notebook,
    /// The name and the contents of each file, by its batch's stamp.
    shelf: Vec<(u32, String, Vec<u8>)>,
    history: Vec<String>,
}

pub(super) struct Page {
    pub(super) session: Session,
    browser: Browser,
    worker: Bench,
    /// The effects that have yet to be performed.
    due: VecDeque<Effect>,
}

impl Page {
    pub(super) fn at(address: &str) -> Self {
        Self::open(Browser::default(), address)
    }

    fn open(browser: Browser, address: &str) -> Self {
        let session = Session::new(browser.device.clone(), address);
        let mut page = Self { session, browser, worker: Bench::default(), due: VecDeque::new() };
        page.send(Command::Stored(Some(page.browser.notebook.clone().into())));
        page.send(Command::Visit(address.to_owned()));
        page
    }

    fn serving(name: &str, bytes: &[u8], address: &str) -> Self {
        let device = Device { served: vec![name.to_owned()], ..Device::default() };
        let shelf = vec![(SERVED, name.to_owned(), bytes.to_vec())];
        Self::open(Browser { device, shelf, ..Browser::default() }, address)
    }

    fn address(&self) -> String {
        self.session.address().expect("the page has arrived").fitted().0.to_string()
    }

    fn reloaded(&self) -> Self {
        Self::open(self.browser.clone(), &self.address())
    }

    fn back(&mut self) {
        let address = self.browser.history.pop().expect("Back would leave the site");
        self.send(Command::Visit(address));
    }

    /// Sends a command, and waits for all that comes of it.
    pub(super) fn send(&mut self, command: Command) {
        self.send_and_hurry_on(command);
        while let Some(effect) = self.due.pop_front() {
            self.perform(effect).into_iter().for_each(|answer| self.send_and_hurry_on(answer));
        }
    }

    fn send_and_hurry_on(&mut self, command: Command) {
        self.due.extend(self.session.apply(command));
    }

    fn perform(&mut self, effect: Effect) -> Option<Command> {
        match effect {
            Effect::Fetch(part @ Part::Tour(name)) => {
                let text = std::fs::read_to_string(format!("lessons/tours/{name}.json")).unwrap();
                return Some(Command::Fetched(part, Ok(text)));
            }
            Effect::Record(job) => return Some(self.work(job)),
            Effect::Yield => return Some(Command::Resume),
            Effect::Store(entry) => self.browser.notebook.enter(entry),
            Effect::Push(address) => self.browser.history.push(address),
            Effect::Fetch(_) | Effect::Cancel | Effect::Download(_) | Effect::FillScreen(_) => {}
        }
        None
    }

    fn work(&mut self, job: Job) -> Command {
        let stamps = job.files.iter().flat_map(|files| &files.stamps);
        let found =
            stamps.flat_map(|&stamp| self.browser.shelf.iter().filter(move |it| it.0 == stamp));
        let found: Vec<_> = found.collect();
        if let Some(files) = job.files.as_ref().filter(|_| found.is_empty()) {
            return Command::Worked(Err(Failure::Missing(files.name.clone())));
        }
        let copy = |(_, name, bytes): &&(u32, String, Vec<u8>)| NamedFile {
            name: name.clone(),
            bytes: bytes.clone(),
        };
        let done = self.worker.work(&job, &|| Ok(found.iter().map(copy).collect()), &|_, _| {});
        Command::Worked(done.map(Box::new).map_err(Failure::Because))
    }

    fn shelve(&mut self, name: &str, bytes: &[u8]) -> Batch {
        let stamp = self.browser.shelf.len() as u32 + 1;
        self.browser.shelf.push((stamp, name.to_owned(), bytes.to_vec()));
        Batch { stamp, name: name.to_owned(), text: String::from_utf8(bytes.to_vec()).ok() }
    }

    fn open_file(&mut self, name: &str, bytes: &[u8]) {
        let batch = self.shelve(name, bytes);
        self.send(Command::Open(batch));
    }

    pub(super) fn set(&mut self, name: &str, value: &str) {
        let setting = self.session.lesson().setting(name).unwrap();
        let value: SettingValue = setting.parse(value).unwrap();
        self.send(Command::Set(setting.name, value));
    }

    fn press(&mut self, action: &str) {
        let index = self.session.lesson().actions.iter().position(|it| it.title.en == action);
        self.send(Command::Act(index.unwrap()));
    }

    fn choose(&mut self, lesson: &str) {
        self.send(Command::ChooseLesson(lesson.to_owned()));
    }

    pub(super) fn play(&mut self, seconds: f64) {
        (0..(seconds * 20.0).round() as usize).for_each(|_| self.send(Command::Frame(0.05)));
    }

    fn drag(&mut self, handle: &'static str, to: [f64; 2]) {
        self.send(Command::Drag { side: 0, handle, at: to.into() });
    }

    fn run(&self) -> &Run {
        self.session.run().expect("there is a run on screen")
    }

    fn scenario(&self) -> &Scenario {
        &self.session.setup().scenario
    }

    fn link(&self) -> Link {
        self.session.link().unwrap()
    }

    fn ends(&self) -> Option<[Point; 2]> {
        self.run().trace.world.ends()
    }

    fn files(&self) -> Vec<&str> {
        self.session.open_files().map(String::as_str).collect()
    }

    fn alert(&self) -> String {
        self.session.screen().alert.as_ref().map(ToString::to_string).unwrap_or_default()
    }

    /// The sentence and the figures of each side.
    fn words(&self) -> Vec<(String, Vec<String>)> {
        let sides = (0..2).filter_map(|side| self.session.view(side));
        sides.map(|(run, view)| (run.sentence(&view), view.headline())).collect()
    }
}

/// The trace file of a link's scenario.
fn trace_of(link: &str) -> Vec<u8> {
    super::record_link(link).trace.to_json_lines()
}
