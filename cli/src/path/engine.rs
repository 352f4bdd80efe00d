//! `path --search detour` and `godot`: what the game gets, and why.

use std::io::{self, Write};

use anyhow::Result;
use navtrace_engine::detour::{Preset, Route, Searcher, polygons_of};
use navtrace_engine::geometry::{Place, path_length};
use navtrace_engine::polymesh::{PolyMesh, widened};
use navtrace_engine::trace::{Scenario, SettingValue, Silent};
use navtrace_lessons::catalog::detour::{Cause, PRESET, Teller, fidelity, options, unknown_areas};
use navtrace_lessons::text::Lang;
use serde::Serialize;

use super::{Report, rounded, written};
use crate::mesh::MapArguments;
use crate::{files, warn};

#[derive(Serialize)]
struct Answer {
    status: &'static str,
    length: f64,
    points: Vec<Place>,
    /// The file's polygon refs.
    corridor: Vec<u64>,
    cost: f64,
}

pub(super) fn answer(
    report: &Report,
    map: &MapArguments,
    mut terms: Scenario,
    preset: Preset,
) -> Result<()> {
    let source = map.source()?;
    let triangles = map.navmesh_of(&source)?;
    let mesh = &map.polygons(&source).cloned().unwrap_or_else(|| polygons_of(&triangles).into());
    terms.map = Some(source.name.clone());
    PRESET.set(&mut terms, SettingValue::Choice(preset.word().to_owned()));
    warn(format_args!("note: this search is {}", fidelity(preset, mesh).en));
    unknown_areas(&options(&terms), mesh).inspect(|it| warn(format_args!("note: {it}")));

    let queries = report.queries.on_mesh(&triangles, report.up)?;
    let mut searcher = Searcher::new(mesh, options(&terms));
    let teller = Teller { mesh: Some(mesh), scenario: &terms, lang: Lang::En };
    files::write(None, |out| {
        queries.into_iter().try_for_each(|ends| match searcher.search(ends, &mut Silent) {
            Ok(route) => {
                let answer = Answer::new(&route, widened(searcher.cost(&route)), mesh, report);
                if report.json {
                    return writeln!(out, "{}", serde_json::to_string(&answer)?);
                }
                let causes = searcher.why(&route);
                answer.describe(causes.iter().map(|cause| teller.cause(cause)), out)
            }
            Err(end) => {
                let answer = super::Answer::OffMesh { which: end.word() };
                report.line(&answer, Some(&triangles), ends, out)
            }
        })
    })
}

impl Answer {
    fn new(route: &Route, cost: f64, mesh: &PolyMesh, report: &Report) -> Self {
        let places = Vec::from_iter(route.path.iter().map(|&at| mesh.place(at)));
        Self {
            status: route.outcome().word(),
            length: path_length(&Vec::from_iter(places.iter().map(|place| place.point))),
            points: places.into_iter().map(|place| report.up.reorder(place)).collect(),
            corridor: route.corridor().map(|id| mesh[id].reference).collect(),
            cost,
        }
    }

    fn describe(&self, causes: impl Iterator<Item = Cause>, out: &mut dyn Write) -> io::Result<()> {
        let points = Vec::from_iter(self.points.iter().copied().map(written)).join(" → ");
        let (status, length) = (self.status, rounded(self.length));
        writeln!(out, "{status}, length {length}, cost {}: {points}", self.cost)?;
        for Cause { title, words, remedy } in causes {
            // The command draws nothing.
            writeln!(out, "  {}: {}", title.en, words.replace("dashed", "other"))?;
            remedy.iter().try_for_each(|remedy| writeln!(out, "    {remedy}"))?;
        }
        Ok(())
    }
}
