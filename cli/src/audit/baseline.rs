//! What one bake gave, to hold the next to.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use navtrace_engine::detour::Outcome;
use navtrace_engine::formats::{Up, decode_text};
use navtrace_engine::geometry::Place;
use navtrace_engine::inspect::{Report, Trip};
use navtrace_engine::trace::{Scenario, SettingValue};
use navtrace_lessons::catalog::audit;
use navtrace_lessons::text::{apart, count, place};
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::Links;
use crate::{Finding, files};

const FORMAT: &str = "navtrace-audit";
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
pub(super) struct Baseline {
    format: String,
    version: u32,
    /// The search and its filter. How to read a map is said anew with each map.
    pub(super) settings: BTreeMap<String, SettingValue>,
    routes: Vec<Route>,
}

/// Its ends are in the order of the map's own file.
#[derive(Clone, Serialize, Deserialize)]
struct Route {
    from: Place,
    to: Place,
    status: String,
    length: f64,
}

impl Route {
    fn of(trip: &Trip, up: Up) -> Self {
        let [from, to] = trip.ends.map(|end| up.reorder(end));
        Self { from, to, status: trip.outcome.word().to_owned(), length: trip.length() }
    }

    fn is_found(&self) -> bool {
        self.status == Outcome::Found.word()
    }

    /// What has become of it, unless it is as it was.
    fn change(&self, now: &Self, tolerance: f64) -> Option<&'static str> {
        let slack = self.length * (tolerance / 100.0 + 1e-9);
        match (self.is_found(), now.is_found()) {
            (true, false) => Some("lost"),
            (false, true) => Some("gained"),
            (true, true) if now.length > self.length + slack => Some("longer"),
            (true, true) if now.length < self.length - slack => Some("shorter"),
            _ => None,
        }
    }
}

impl Baseline {
    pub(super) fn of(report: &Report, scenario: &Scenario, up: Up) -> Self {
        let mut settings = scenario.settings.clone();
        settings.retain(|name, _| audit::LESSON.settings.iter().any(|it| it.name == name));
        let routes = report.trips.iter().map(|trip| Route::of(trip, up)).collect();
        Self { format: FORMAT.to_owned(), version: VERSION, settings, routes }
    }

    pub(super) fn read(path: &Path) -> Result<Self> {
        let bytes = files::read(path)?;
        let read = || {
            let saved: Self = serde_json::from_str(&decode_text(&bytes))
                .context("this is not what `audit --save` writes")?;
            ensure!(saved.format == FORMAT, "this is not what `audit --save` writes");
            ensure!(saved.version <= VERSION, "it needs a newer release of navtrace");
            let is_known = |it: &Route| Outcome::ALL.iter().any(|all| all.word() == it.status);
            if let Some(nth) = saved.routes.iter().position(|route| !is_known(route)) {
                bail!("route {} has a status that is not known", nth + 1);
            }
            let mut scenario = Scenario::new(audit::LESSON.name);
            scenario.settings.clone_from(&saved.settings);
            audit::LESSON.validate(&scenario)?;
            Ok(saved)
        };
        read().with_context(|| path.display().to_string())
    }

    /// A route to a line, so that a game's review shows which have changed.
    pub(super) fn write(&self, path: &Path) -> Result<()> {
        let text = serde_json::to_string(self)?.replace(r#"{"from""#, "\n{\"from\"");
        files::write(Some(path), |out| writeln!(out, "{text}"))
    }

    pub(super) fn ends(&self, up: Up) -> Vec<[Place; 2]> {
        self.routes.iter().map(|it| [it.from, it.to].map(|end| up.reorder(end))).collect()
    }

    pub(super) fn compare(&self, report: &Report, up: Up, links: &Links) -> Result<Finding> {
        let tolerance = links.arguments.tolerance;
        let pairs = self.routes.iter().zip(&report.trips);
        let changes = Vec::from_iter(pairs.filter_map(|(before, trip)| {
            let now = Route::of(trip, up);
            Some((before.change(&now, tolerance)?, before, now, links.to(trip.ends)))
        }));
        let compared = self.routes.iter().filter(|route| route.is_found()).count();
        if compared == 0 && changes.is_empty() {
            return Ok(Finding::NoVerdict("none of the saved routes ever got there".to_owned()));
        }

        files::write(None, |out| {
            if links.arguments.json {
                let changes = changes.iter().map(|(change, before, now, link)| {
                    json!({
                        "change": change, "from": now.from, "to": now.to, "status": now.status,
                        "length": now.length, "length_before": before.length, "link": link,
                    })
                });
                let (changes, routes) = (Vec::from_iter(changes), self.routes.len());
                let same = changes.is_empty();
                let all = json!({ "same": same, "routes": routes, "compared": compared, "changes": changes });
                return writeln!(out, "{all}");
            }
            for (change, before, now, link) in &changes {
                let [was, is] = apart([before.length, now.length]);
                let [was, is] = [(*before, was), (now, is)]
                    .map(|(it, length)| if it.is_found() { length } else { it.status.clone() });
                writeln!(
                    out,
                    "{change}: {} → {}, was {was}, is {is}",
                    place(now.from),
                    place(now.to)
                )?;
                link.iter().try_for_each(|link| writeln!(out, "  {link}"))?;
            }
            writeln!(
                out,
                "{} of {} saved routes were lost, gained, or changed by over {tolerance}%; {} had a length to compare",
                count(changes.len()),
                count(self.routes.len()),
                count(compared),
            )
        })?;
        Ok(if changes.is_empty() { Finding::Nothing } else { Finding::Something })
    }
}
