//! The flags that a game passes to its engine's search.

use anyhow::{Result, ensure};
use navtrace_engine::polymesh::PolyMesh;
use navtrace_engine::trace::Scenario;
use navtrace_lessons::catalog::detour::{COSTS, EXCLUDE, FLAGS, NODES, REACH};

use crate::warn;

#[derive(clap::Args)]
#[command(next_help_heading = "For --search detour and godot")]
pub(crate) struct FilterFlags {
    /// What a unit of distance costs in an area; may be repeated
    #[arg(long, value_name = "AREA=COST")]
    cost: Vec<String>,
    /// An area that may not be entered; may be repeated
    #[arg(long, value_name = "AREA")]
    exclude: Vec<String>,
    /// A polygon needs one of these flags or layers [default: any; in Godot, layer 1]
    #[arg(long, value_name = "N")]
    flags: Option<u32>,
    /// The size of Detour's pool of nodes [default: 2048]
    #[arg(long, value_name = "N")]
    nodes: Option<u32>,
    /// How far Detour looks for floor beside an end, and half as far as it looks up [default: 2]
    #[arg(long, value_name = "D", allow_negative_numbers = true)]
    reach: Option<f64>,
}

impl FilterFlags {
    /// Gives `scenario` those that were typed. Only an engine's search heeds them.
    pub(crate) fn put_in(&self, scenario: &mut Scenario, is_heeded: bool) -> Result<()> {
        let typed = [
            (&COSTS, self.cost.join(",")),
            (&EXCLUDE, self.exclude.join(",")),
            (&FLAGS, self.flags.iter().map(u32::to_string).collect()),
            (&NODES, self.nodes.iter().map(u32::to_string).collect()),
            (&REACH, self.reach.iter().map(f64::to_string).collect()),
        ];
        for (setting, text) in typed.into_iter().filter(|(_, text)| !text.is_empty()) {
            ensure!(
                is_heeded,
                "--cost, --exclude, --flags, --nodes and --reach need --search detour or godot"
            );
            setting.set(scenario, setting.parse(&text)?);
        }
        Ok(())
    }
}

/// A search on foot must not pass for the game's, where the game has more to go by.
pub(crate) fn warn_if_ignored(polygons: Option<&PolyMesh>) {
    if polygons.is_some_and(PolyMesh::has_areas_or_links) {
        warn(
            "note: this search goes by distance on foot, and the map has areas or off-mesh links; \
             --search detour or godot counts them",
        );
    }
}
