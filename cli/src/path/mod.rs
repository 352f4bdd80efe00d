//! `navtrace path`.

mod engine;

use std::io::{self, Write};

use anyhow::Result;
use navtrace_engine::cells::{Cells, MidpointOptions, midpoint_route};
use navtrace_engine::detour::Preset;
use navtrace_engine::formats::Up;
use navtrace_engine::geometry::{Place, path_length};
use navtrace_engine::grid::{Algorithm, CostGrid, Options, Searcher};
use navtrace_engine::mesh::NavMesh;
use navtrace_engine::pipeline::{RouteOptions, centroid_route};
use navtrace_engine::polyanya::Polyanya;
use navtrace_engine::route::{NoRoute, locate_ends};
use navtrace_engine::trace::Silent;
use serde::Serialize;

use crate::files;
use crate::filter::{FilterFlags, warn_if_ignored};
use crate::mesh::MapArguments;
use crate::queries::QueryArguments;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[command(flatten)]
    queries: QueryArguments,
    /// How to search
    #[arg(long, value_enum, default_value = "optimal")]
    search: Search,
    /// Print a line of JSON for each query
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    map: MapArguments,
    #[command(flatten)]
    filter: FilterFlags,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Search {
    /// The true shortest path, by Polyanya
    Optimal,
    /// A* over centroids, then the funnel
    Centroid,
    /// A* over cells, then side midpoints straightened by line of sight
    Midpoint,
    /// A* between the cells of a grid, in eight ways and without cutting corners
    Grid,
    /// Jump point search, which finds a path as short as `grid` does
    Jps,
    /// Detour's own search, exactly, with costs and off-mesh links
    Detour,
    /// Godot 4's, as its source has it
    Godot,
}

#[derive(Serialize)]
#[serde(tag = "status", rename_all = "snake_case")]
enum Answer {
    Found { length: f64, points: Vec<Place> },
    Unreachable,
    OffMesh { which: &'static str },
}

impl Answer {
    fn new(result: Found, up: Up) -> Self {
        match result {
            Ok(points) => {
                let length =
                    path_length(&points.iter().map(|place| place.point).collect::<Vec<_>>());
                Self::Found {
                    length,
                    points: points.into_iter().map(|it| up.reorder(it)).collect(),
                }
            }
            Err(NoRoute::Unreachable) => Self::Unreachable,
            Err(NoRoute::OffMesh(end)) => Self::OffMesh { which: end.word() },
        }
    }
}

pub(crate) fn run(arguments: Arguments) -> Result<()> {
    let Arguments { map, queries, search, json, filter } = arguments;
    let mut terms = map.scenario()?;
    filter.put_in(&mut terms, matches!(search, Search::Detour | Search::Godot))?;
    let on_foot = || {
        let source = map.source()?;
        warn_if_ignored(source.polygons().map(AsRef::as_ref));
        map.navmesh_of(&source)
    };
    let report = Report { queries, up: map.up()?, json };
    match search {
        Search::Optimal => {
            let mesh = on_foot()?;
            let mut polyanya = Polyanya::new(&mesh);
            report.on_mesh(&mesh, |ends| Ok(polyanya.search(ends, &mut Silent)?.places))
        }
        Search::Centroid => {
            let (mesh, options) = (on_foot()?, RouteOptions::default());
            report.on_mesh(&mesh, |ends| {
                Ok(centroid_route(&mesh, ends, options, &mut Silent)?.places(&mesh))
            })
        }
        Search::Midpoint => {
            let (mesh, options) = (on_foot()?, MidpointOptions::default());
            let cells = Cells::new(&mesh, &mut Silent);
            report
                .on_mesh(&mesh, |ends| Ok(midpoint_route(&cells, ends, options, &mut Silent)?.path))
        }
        Search::Grid => report.on_grid(&map.grid()?, Algorithm::Astar),
        Search::Jps => report.on_grid(&map.grid()?, Algorithm::JumpPoint),
        Search::Detour => engine::answer(&report, &map, terms, Preset::Detour),
        Search::Godot => engine::answer(&report, &map, terms, Preset::Godot),
    }
}

type Found = Result<Vec<Place>, NoRoute>;

/// The queries, and how to print their answers.
struct Report {
    queries: QueryArguments,
    /// Points are printed in the order of the map's own file.
    up: Up,
    json: bool,
}

impl Report {
    fn on_mesh(self, mesh: &NavMesh, search: impl FnMut([Place; 2]) -> Found) -> Result<()> {
        self.print(self.queries.on_mesh(mesh, self.up)?, Some(mesh), search)
    }

    fn on_grid(self, grid: &CostGrid, algorithm: Algorithm) -> Result<()> {
        let mut searcher = Searcher::new(grid, Options::new(algorithm));
        let snap = |end: Place, within| grid.snap(end.point, within).map(Place::from);
        self.print(self.queries.ends(None, self.up, snap)?, None, |ends| {
            let cells = searcher.search(ends.map(|end| end.point), &mut Silent).path?;
            Ok(cells.into_iter().map(|cell| grid.centre(cell).into()).collect())
        })
    }

    /// Where there is no path, a `mesh` shows what stands in the way.
    fn print(
        &self,
        queries: Vec<[Place; 2]>,
        mesh: Option<&NavMesh>,
        mut search: impl FnMut([Place; 2]) -> Found,
    ) -> Result<()> {
        files::write(None, |out| {
            queries.into_iter().try_for_each(|ends| {
                self.line(&Answer::new(search(ends), self.up), mesh, ends, out)
            })
        })
    }

    fn line(
        &self,
        answer: &Answer,
        mesh: Option<&NavMesh>,
        ends: [Place; 2],
        out: &mut dyn Write,
    ) -> io::Result<()> {
        if self.json {
            serde_json::to_writer(&mut *out, answer)?;
        } else {
            describe(answer, mesh, ends, self.up, out)?;
        }
        writeln!(out)
    }
}

/// Nine significant digits, which hides the noise in the last of a float's.
pub(crate) fn rounded(number: f64) -> f64 {
    format!("{number:.8e}").parse().unwrap_or(number)
}

fn written(place: Place) -> String {
    let numbers: Vec<_> =
        Vec::from(place).into_iter().map(|number| rounded(number).to_string()).collect();
    format!("({})", numbers.join(", "))
}

fn describe(
    answer: &Answer,
    mesh: Option<&NavMesh>,
    ends: [Place; 2],
    up: Up,
    out: &mut dyn Write,
) -> io::Result<()> {
    let in_file = |place| written(up.reorder(place));
    match answer {
        Answer::Found { length, points } => {
            let points: Vec<_> = points.iter().copied().map(written).collect();
            write!(out, "length {}: {}", rounded(*length), points.join(" → "))
        }
        Answer::Unreachable => {
            write!(out, "unreachable: the ends are on two islands")?;
            let Some(mesh) = mesh else { return Ok(()) };
            let pieces =
                locate_ends(mesh, ends).ok().map(|ends| ends.map(|end| mesh.piece(end.triangle)));
            pieces.and_then(|[from, to]| mesh.narrowest_gap(from, to)).map_or(Ok(()), |gap| {
                let (from, to) = (in_file(gap.from), in_file(gap.to));
                write!(
                    out,
                    ", whose narrowest gap is {}, from {from} to {to}",
                    rounded(gap.distance)
                )
            })
        }
        Answer::OffMesh { which } => {
            let end = ends[usize::from(*which == "to")];
            write!(out, "off the mesh: `{which}` {} is not on the floor", in_file(end))?;
            let Some(mesh) = mesh else { return Ok(()) };
            mesh.nearest_floor(end.point).map_or(Ok(()), |floor| {
                write!(
                    out,
                    "; the nearest floor is at {}",
                    in_file(mesh.place(floor.triangle, floor.point))
                )
            })
        }
    }
}
