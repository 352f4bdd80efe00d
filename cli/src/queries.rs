//! The starts and goals that a command is asked about.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use navtrace_engine::formats::{Up, read_queries};
use navtrace_engine::geometry::Place;
use navtrace_engine::mesh::NavMesh;

use crate::files::{self, parse_place};
use crate::options::parse_distance;
use crate::warn;

#[derive(clap::Args)]
pub(crate) struct QueryArguments {
    /// The start: x,y; or on a 3D map, two numbers for the highest floor or three for the nearest
    #[arg(long, value_name = "P", value_parser = parse_place, allow_hyphen_values = true, requires = "to")]
    #[arg(required_unless_present = "queries")]
    from: Option<Place>,
    /// The goal
    #[arg(long, value_name = "P", value_parser = parse_place, allow_hyphen_values = true, requires = "from")]
    to: Option<Place>,
    /// A .scen file, or a table with a start and a goal in each row
    #[arg(long, value_name = "FILE", conflicts_with_all = ["from", "to"])]
    queries: Option<PathBuf>,
    /// Move an end that is off the floor onto it, if that is no further than this
    #[arg(long, value_name = "D", value_parser = parse_distance, allow_negative_numbers = true)]
    snap: Option<f64>,
}

impl QueryArguments {
    /// The ends of each query on `mesh`, whose file has this axis `up`.
    pub(crate) fn on_mesh(&self, mesh: &NavMesh, up: Up) -> Result<Vec<[Place; 2]>> {
        self.ends(Some(mesh), up, |end, within| mesh.snap(end, within))
    }

    /// The same on any map. `snap` finds the floor within a distance of an end.
    pub(crate) fn ends(
        &self,
        mesh: Option<&NavMesh>,
        up: Up,
        snap: impl Fn(Place, f64) -> Option<Place>,
    ) -> Result<Vec<[Place; 2]>> {
        let typed = self.from.zip(self.to).map(|(from, to)| [from, to].map(|it| up.reorder(it)));
        let mut queries = match &self.queries {
            Some(path) => read(path, mesh.map(|mesh| (mesh, up)))?,
            None => Vec::from_iter(typed),
        };
        if let Some(within) = self.snap {
            queries.iter_mut().flatten().for_each(|end| *end = snap(*end, within).unwrap_or(*end));
        }
        Ok(queries)
    }
}

/// The ends in a file of queries. `floors` is the map's navmesh, and its file's axis of heights.
pub(crate) fn read(path: &Path, floors: Option<(&NavMesh, Up)>) -> Result<Vec<[Place; 2]>> {
    let name = path.display();
    let queries = read_queries(&files::read(path)?, floors).with_context(|| name.to_string())?;
    queries.note.inspect(|note| warn(format_args!("note: {name}: {note}")));
    Ok(queries.all.into_iter().map(|query| query.ends).collect())
}
