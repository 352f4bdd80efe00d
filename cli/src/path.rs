//! `navtrace path`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use navtrace_engine::cells::{Cells, MidpointOptions, midpoint_route};
use navtrace_engine::formats::read_queries;
use navtrace_engine::geometry::{Place, path_length};
use navtrace_engine::grid::{Algorithm, CostGrid, Options, Searcher};
use navtrace_engine::mesh::NavMesh;
use navtrace_engine::pipeline::{RouteOptions, centroid_route};
use navtrace_engine::polyanya::Polyanya;
use navtrace_engine::route::{NoRoute, locate_ends};
use navtrace_engine::trace::Silent;
use serde::Serialize;

use crate::files::{self, parse_place};
use crate::mesh::MapArguments;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[command(flatten)]
    map: MapArguments,
    /// The start: x,y; or x,z or x,y,z on a 3D map
    #[arg(long, value_name = "P", value_parser = parse_place, allow_hyphen_values = true, requires = "to")]
    #[arg(required_unless_present = "queries")]
    from: Option<Place>,
    /// The goal
    #[arg(long, value_name = "P", value_parser = parse_place, allow_hyphen_values = true, requires = "from")]
    to: Option<Place>,
    /// A .scen file, or rows that start with from x, from y, to x, to y
    #[arg(long, value_name = "FILE", conflicts_with_all = ["from", "to"])]
    queries: Option<PathBuf>,
    /// How to search
    #[arg(long, value_enum, default_value = "optimal")]
    search: Search,
    /// Print a line of JSON for each query
    #[arg(long)]
    json: bool,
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
}

#[derive(Serialize)]
#[serde(tag = "status", rename_all = "snake_case")]
enum Answer {
    Found { length: f64, points: Vec<Place> },
    Unreachable,
    OffMesh { which: &'static str },
}

impl From<Found> for Answer {
    fn from(result: Found) -> Self {
        match result {
            Ok(points) => {
                let length =
                    path_length(&points.iter().map(|place| place.point).collect::<Vec<_>>());
                Self::Found { length, points }
            }
            Err(NoRoute::Unreachable) => Self::Unreachable,
            Err(NoRoute::OffMesh(end)) => Self::OffMesh { which: end.word() },
        }
    }
}

pub(crate) fn run(arguments: Arguments) -> Result<()> {
    let queries: Vec<[Place; 2]> = match &arguments.queries {
        Some(path) => {
            let queries =
                read_queries(&files::read(path)?).with_context(|| path.display().to_string())?;
            queries.into_iter().map(|query| [query.from.into(), query.to.into()]).collect()
        }
        None => arguments.from.zip(arguments.to).map(Into::into).into_iter().collect(),
    };
    let Arguments { map, search, json, .. } = arguments;
    let report = Report { queries, json };
    match search {
        Search::Optimal => {
            let mesh = map.navmesh()?;
            let mut polyanya = Polyanya::new(&mesh);
            report.on_mesh(&mesh, |ends| Ok(polyanya.search(ends, &mut Silent)?.places))
        }
        Search::Centroid => {
            let (mesh, options) = (map.navmesh()?, RouteOptions::default());
            report.on_mesh(&mesh, |ends| {
                Ok(centroid_route(&mesh, ends, options, &mut Silent)?.places(&mesh))
            })
        }
        Search::Midpoint => {
            let (mesh, options) = (map.navmesh()?, MidpointOptions::default());
            let cells = Cells::new(&mesh, &mut Silent);
            report
                .on_mesh(&mesh, |ends| Ok(midpoint_route(&cells, ends, options, &mut Silent)?.path))
        }
        Search::Grid => report.on_grid(&map.grid()?, Algorithm::Astar),
        Search::Jps => report.on_grid(&map.grid()?, Algorithm::JumpPoint),
    }
}

type Found = Result<Vec<Place>, NoRoute>;

/// The queries, and how to print their answers.
struct Report {
    queries: Vec<[Place; 2]>,
    json: bool,
}

impl Report {
    fn on_mesh(self, mesh: &NavMesh, search: impl FnMut([Place; 2]) -> Found) -> Result<()> {
        self.print(Some(mesh), search)
    }

    fn on_grid(self, grid: &CostGrid, algorithm: Algorithm) -> Result<()> {
        let mut searcher = Searcher::new(grid, Options::new(algorithm));
        self.print(None, |ends| {
            let cells = searcher.search(ends.map(|end| end.point), &mut Silent).path?;
            Ok(cells.into_iter().map(|cell| grid.centre(cell).into()).collect())
        })
    }

    /// Where there is no path, a `mesh` shows what stands in the way.
    fn print(
        self,
        mesh: Option<&NavMesh>,
        mut search: impl FnMut([Place; 2]) -> Found,
    ) -> Result<()> {
        files::write(None, |out| {
            for ends in self.queries {
                let answer = Answer::from(search(ends));
                if self.json {
                    serde_json::to_writer(&mut *out, &answer)?;
                } else {
                    describe(&answer, mesh, ends, out)?;
                }
                writeln!(out)?;
            }
            Ok(())
        })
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
    out: &mut dyn Write,
) -> io::Result<()> {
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
                let (from, to) = (written(gap.from), written(gap.to));
                write!(
                    out,
                    ", whose narrowest gap is {}, from {from} to {to}",
                    rounded(gap.distance)
                )
            })
        }
        Answer::OffMesh { which } => {
            let end = ends[usize::from(*which == "to")];
            write!(out, "off the mesh: `{which}` {} is not on the floor", written(end))?;
            let Some(mesh) = mesh else { return Ok(()) };
            mesh.nearest_floor(end.point).map_or(Ok(()), |floor| {
                write!(
                    out,
                    "; the nearest floor is at {}",
                    written(mesh.place(floor.triangle, floor.point))
                )
            })
        }
    }
}
