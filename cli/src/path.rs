//! `navtrace path`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use navtrace_engine::cells::{Cells, MidpointOptions, midpoint_route};
use navtrace_engine::formats::read_queries;
use navtrace_engine::geometry::{Place, path_length};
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
}

#[derive(Serialize)]
#[serde(tag = "status", rename_all = "snake_case")]
enum Answer {
    Found { length: f64, points: Vec<Place> },
    Unreachable,
    OffMesh { which: &'static str },
}

impl From<Result<Vec<Place>, NoRoute>> for Answer {
    fn from(result: Result<Vec<Place>, NoRoute>) -> Self {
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
    let mesh = arguments.map.navmesh()?;
    let (mut polyanya, mut cells) = (None, None);
    files::write(None, |out| {
        for ends in queries {
            let answer = Answer::from(match arguments.search {
                Search::Optimal => {
                    let search = polyanya.get_or_insert_with(|| Polyanya::new(&mesh));
                    search.search(ends, &mut Silent).map(|path| path.places)
                }
                Search::Midpoint => {
                    let cells = cells.get_or_insert_with(|| Cells::new(&mesh, &mut Silent));
                    midpoint_route(cells, ends, MidpointOptions::default(), &mut Silent)
                        .map(|route| route.path)
                }
                Search::Centroid => {
                    centroid_route(&mesh, ends, RouteOptions::default(), &mut Silent)
                        .map(|route| route.places(&mesh))
                }
            });
            if arguments.json {
                serde_json::to_writer(&mut *out, &answer)?;
            } else {
                describe(&answer, &mesh, ends, out)?;
            }
            writeln!(out)?;
        }
        Ok(())
    })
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
    mesh: &NavMesh,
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
