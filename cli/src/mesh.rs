//! `navtrace mesh`.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use navtrace_engine::formats::{Up, write_obj};
use navtrace_engine::map::{CostGrid, Map};
use navtrace_engine::mesh::NavMesh;
use navtrace_engine::polymesh::PolyMesh;
use navtrace_engine::trace::{BareMesh, Scenario};
use navtrace_lessons::lesson::{Source, map_options};
use navtrace_lessons::text::{Message, count};
use serde::Serialize;

use crate::options::MapFlags;
use crate::trace::apply_settings;
use crate::{files, warn};

/// A map, and how to get its navmesh.
#[derive(clap::Args)]
pub(crate) struct MapArguments {
    /// A navmesh, a room, a grid or a Tiled map; with --bake, a level's triangles
    map: PathBuf,
    /// The agent's radius; a navmesh is shrunk by it once more [default: 0, or 0.6 with --bake]
    #[arg(long, value_name = "R", allow_negative_numbers = true)]
    radius: Option<f64>,
    /// Bake the navmesh from the map's triangles, as Recast does
    #[arg(long)]
    bake: bool,
    /// Change a setting of the lesson `bake`, such as cell-size or climb
    #[arg(long, value_name = "NAME=VALUE", requires = "bake")]
    set: Vec<String>,
    #[command(flatten)]
    flags: MapFlags,
}

impl MapArguments {
    /// The axis of the file's heights.
    pub(crate) fn up(&self) -> Result<Up> {
        Ok(map_options::up(&self.scenario()?))
    }

    pub(crate) fn source(&self) -> Result<Source> {
        files::read_map(&self.map, &self.scenario()?)
    }

    /// The radius by which a lesson gets the same navmesh, unless it was baked.
    pub(crate) fn radius(&self) -> Option<f64> {
        (!self.bake).then(|| self.radius.unwrap_or(0.0))
    }

    /// How to read the map, and how to bake it.
    pub(crate) fn scenario(&self) -> Result<Scenario> {
        if !self.bake {
            return self.flags.put_in(Scenario::new("navmesh"));
        }
        let mut scenario = Scenario::new("bake");
        let radius = self.radius.map(|radius| format!("radius={radius}"));
        apply_settings(radius.as_slice(), &mut scenario)?;
        apply_settings(&self.set, &mut scenario)?;
        self.flags.put_in(scenario)
    }

    /// What an engine saved in `source`, unless another navmesh is to be made from it.
    pub(crate) fn polygons<'a>(&self, source: &'a Source) -> Option<&'a Arc<PolyMesh>> {
        let is_as_saved = !self.bake && self.radius.is_none_or(|radius| radius == 0.0);
        source.polygons().filter(|_| is_as_saved)
    }

    pub(crate) fn navmesh_of(&self, source: &Source) -> Result<NavMesh> {
        if !self.bake {
            return navmesh(source, self.radius.unwrap_or(0.0));
        }
        Ok(noted(source, source.baked(&self.scenario()?)?))
    }

    /// The map as cells, for the searches that use no navmesh.
    pub(crate) fn grid(&self) -> Result<CostGrid> {
        ensure!(
            !self.bake && self.radius.is_none_or(|radius| radius == 0.0),
            "a grid search moves from cell to cell, so --radius and --bake do not apply to it"
        );
        let source = self.source()?;
        let Map::Grid(grid) = &source.map else {
            bail!(
                "{} is not a grid. A grid search needs a Moving AI map, or a Tiled map of whole \
                 tiles; --search optimal takes any floor",
                source.name
            );
        };
        let grid = CostGrid::try_from(grid).with_context(|| source.name.clone())?;
        Ok(noted(&source, (grid, Vec::new())))
    }
}

/// A map's own navmesh, or its exact one.
pub(crate) fn navmesh(source: &Source, radius: f64) -> Result<NavMesh> {
    Ok(noted(source, source.navmesh(radius)?))
}

pub(crate) fn noted<T>(source: &Source, (built, remarks): (T, Vec<Message>)) -> T {
    for remark in source.notes.iter().chain(&remarks) {
        warn(format_args!("note: {}: {remark}", source.name));
    }
    built
}

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[command(flatten)]
    map: MapArguments,
    /// Print the mesh as JSON
    #[arg(long)]
    json: bool,
    /// Write the mesh to this file: JSON if it ends in .json, or with --json unless it ends in .obj; else OBJ
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    mesh: BareMesh,
    area: f64,
    pieces: usize,
    #[serde(flatten)]
    saved: Option<Saved>,
}

/// What an engine's file holds besides.
#[derive(Clone, Copy, Serialize)]
struct Saved {
    polygons: usize,
    links: usize,
}

pub(crate) fn run(Arguments { map, json, output }: Arguments) -> Result<()> {
    let source = map.source()?;
    let mesh = map.navmesh_of(&source)?;
    let saved = map
        .polygons(&source)
        .map(|saved| Saved { polygons: saved.floor().count(), links: saved.jumps().count() });
    let write_json = |path| {
        let mut bare = BareMesh::from(&mesh);
        bare.vertices.iter_mut().for_each(|vertex| *vertex = source.up().reorder(*vertex));
        let report = Report { mesh: bare, area: mesh.area(), pieces: mesh.piece_count(), saved };
        files::write(path, |out| {
            serde_json::to_writer(&mut *out, &report)
                .map_err(Into::into)
                .and_then(|()| writeln!(out))
        })
    };
    if let Some(path) = output.as_deref() {
        let ends_in = |ending| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending));
        if ends_in("json") || (json && !ends_in("obj")) {
            return write_json(Some(path));
        }
        files::write(Some(path), |out| out.write_all(write_obj(&mesh, source.up()).as_bytes()))?;
        if path.as_os_str() == "-" {
            return Ok(());
        }
    }
    if json {
        return write_json(None);
    }
    let saved = saved.map_or_else(String::new, |Saved { polygons, links }| {
        format!("\npolygons   {}\nlinks      {}", count(polygons), count(links))
    });
    files::print(format_args!(
        "vertices   {}\ntriangles  {}\narea       {}\npieces     {}{saved}",
        count(mesh.vertices().len()),
        count(mesh.triangles().len()),
        crate::path::rounded(mesh.area()),
        count(mesh.piece_count()),
    ))
}
