//! `navtrace audit`.

mod baseline;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use navtrace_engine::formats::Up;
use navtrace_engine::geometry::Place;
use navtrace_engine::inspect::{FindingEvent, InspectionEnd, Level, Report, Search, inspect};
use navtrace_engine::trace::{Detail, Events, Recorder, Scenario, SettingValue};
use navtrace_lessons::catalog::audit::{self, ROUTES, SEARCH};
use navtrace_lessons::catalog::detour::unknown_areas;
use navtrace_lessons::lesson::map_options;
use navtrace_lessons::run::Link;
use navtrace_lessons::text::Lang;
use serde_json::{Value as Json, json};

use self::baseline::Baseline;
use crate::filter::{FilterFlags, warn_if_ignored};
use crate::mesh::MapArguments;
use crate::progress::Progress;
use crate::{Finding, files, queries, warn};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// Try these routes, and not a sample: a .scen file, or a start and a goal in each row
    #[arg(long, value_name = "FILE", conflicts_with_all = ["routes", "seed", "against"])]
    queries: Option<PathBuf>,
    /// How to search [default: the engine's own, or else optimal]
    #[arg(long, value_parser = Vec::from_iter(Search::ALL.iter().map(|it| it.word())))]
    search: Option<String>,
    /// How many routes to sample [default: 200]
    #[arg(long, value_name = "N", conflicts_with = "against")]
    routes: Option<u32>,
    /// Decides which [default: 2]
    #[arg(long, value_name = "N", conflicts_with = "against")]
    seed: Option<u64>,
    /// Write the routes and their lengths, for a later --against
    #[arg(long, value_name = "FILE", conflicts_with = "against")]
    save: Option<PathBuf>,
    /// Try the routes that were saved, with the same search, and name each that has changed
    #[arg(long, value_name = "FILE")]
    against: Option<PathBuf>,
    /// By how many percent a length may change unnoticed
    #[arg(long, value_name = "PERCENT", default_value = "1", value_parser = crate::options::parse_distance)]
    tolerance: f64,
    /// The page that the links open. `navtrace serve MAP` serves it here
    #[arg(long, value_name = "URL", default_value = "http://127.0.0.1:8737/")]
    site: String,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    map: MapArguments,
    #[command(flatten)]
    filter: FilterFlags,
}

pub(crate) fn run(arguments: Arguments) -> Result<Finding> {
    let Arguments { map, json, .. } = &arguments;
    let baseline = arguments.against.as_deref().map(Baseline::read).transpose()?;
    let (source, up) = (map.source()?, map.up()?);
    let mesh = &map.navmesh_of(&source)?;
    let level = Level { mesh, polygons: map.polygons(&source).map(AsRef::as_ref) };

    let mut scenario = arguments.scenario(baseline.as_ref(), level)?;
    scenario.map = Some(source.name.clone());
    let plan = audit::plan_of(&scenario);
    let unknown = level.polygons.and_then(|it| unknown_areas(&plan.options, it));
    unknown.inspect(|it| warn(format_args!("note: {it}")));
    let given = arguments.queries.as_deref().map(|it| queries::read(it, Some((mesh, up))));
    let given = given.transpose()?.or_else(|| Some(baseline.as_ref()?.ends(up)));
    ensure!(given.as_ref().is_none_or(|it| !it.is_empty()), "there are no routes to try");

    let report = {
        let progress = Progress::new();
        let show = |_, share| progress.show("routes", share);
        let detail = Detail { stage_budget: 0, ..Detail::default() };
        inspect(
            level,
            &plan,
            given,
            &mut Recorder::new(Events::default(), detail).reporting_to(&show),
        )
    };
    let links = Links { arguments: &arguments, scenario: &scenario, search: report.search };
    if let Some(baseline) = baseline {
        return baseline.compare(&report, up, &links);
    }
    if let Some(path) = &arguments.save {
        Baseline::of(&report, &scenario, up).write(path)?;
    }
    files::print(if *json {
        as_json(&report, up, &links).to_string()
    } else {
        in_words(&report, up, &links)
    })?;
    Ok(Finding::Nothing)
}

impl Arguments {
    /// What was typed, over what was saved.
    fn scenario(&self, baseline: Option<&Baseline>, level: Level) -> Result<Scenario> {
        let mut scenario = Scenario::new(audit::LESSON.name);
        scenario.settings.extend(baseline.into_iter().flat_map(|it| it.settings.clone()));
        scenario.seed = self.seed;
        map_options::copy(&self.map.scenario()?, &mut scenario);
        if let Some(routes) = self.routes {
            ROUTES.set(&mut scenario, ROUTES.parse(&routes.to_string())?);
        }
        let own = audit::plan_of(&scenario).search.unwrap_or(level.own_search());
        let search = self.search.as_deref().unwrap_or(own.word());
        SEARCH.set(&mut scenario, SettingValue::Choice(search.to_owned()));

        let is_engines = [Search::Detour, Search::Godot].iter().any(|it| it.word() == search);
        warn_if_ignored(level.polygons.filter(|_| !is_engines));
        self.filter.put_in(&mut scenario, is_engines)?;
        Ok(scenario)
    }
}

struct Links<'a> {
    arguments: &'a Arguments,
    scenario: &'a Scenario,
    search: Search,
}

impl Links<'_> {
    /// The page, on one route. No link can say that its map must be baked first.
    fn to(&self, ends: [Place; 2]) -> Option<String> {
        let (mut scenario, radius) = (self.scenario.clone(), self.arguments.map.radius()?);
        audit::RADIUS.set(&mut scenario, SettingValue::Number(radius));
        let link = Link::to(audit::replay(&scenario, self.search, ends), "end");
        Some(format!("{}{link}", self.arguments.site))
    }
}

fn in_words(report: &Report, up: Up, links: &Links) -> String {
    let who = audit::search_name(report.search, Lang::En);
    let mut lines = vec![format!("By {who}. {}", audit::summary(&report.totals, Lang::En))];
    for finding in &report.findings {
        lines.push(format!("- {}", audit::finding_words(finding, report.search, up, Lang::En)));
        lines.extend(
            audit::ends_of(finding).and_then(|it| links.to(it)).map(|it| format!("  {it}")),
        );
    }
    lines.join("\n")
}

fn as_json(report: &Report, up: Up, links: &Links) -> Json {
    let findings = report.findings.iter().map(|finding| {
        let mut json = match *finding {
            FindingEvent::Detour { from, to, cost, least, .. } => json!({
                "kind": "detour", "from": up.reorder(from), "to": up.reorder(to),
                "cost": cost, "least": least,
            }),
            FindingEvent::Island { from, to, area, gap, .. } => json!({
                "kind": "island", "from": up.reorder(from), "to": up.reorder(to),
                "area": area, "gap": gap,
            }),
            FindingEvent::Sliver { at, length, width, .. } => {
                json!({ "kind": "sliver", "at": up.reorder(at), "length": length, "width": width })
            }
        };
        json["why"] = audit::finding_words(finding, report.search, up, Lang::En).into();
        json["link"] = audit::ends_of(finding).and_then(|ends| links.to(ends)).into();
        json
    });
    let InspectionEnd::End { routes, found, detours, islands, slivers } = report.totals;
    json!({
        "search": report.search.word(), "routes": routes, "found": found, "detours": detours,
        "islands": islands, "slivers": slivers, "findings": Vec::from_iter(findings),
    })
}
