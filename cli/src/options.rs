//! The flags of every command that reads a map.

use anyhow::Result;
use navtrace_engine::trace::Scenario;
use navtrace_lessons::lesson::map_options::{BLOCKED, FACES, ONLY, UP, WELD, naming};

#[derive(clap::Args)]
#[command(next_help_heading = "How to read the map")]
pub(crate) struct MapFlags {
    /// The axis of a 3D file's heights. Points are typed and printed in the file's own order
    #[arg(long, value_parser = ["y", "z"], ignore_case = true, value_name = "AXIS")]
    up: Option<String>,
    /// The node, group or layer that is the floor; may be repeated
    #[arg(long, value_name = "NAME")]
    only: Vec<String>,
    /// The layer of a Tiled map that is the walls; may be repeated
    #[arg(long, value_name = "NAME")]
    blocked: Vec<String>,
    /// Join edges of the floor that are within this distance, sideways and upwards
    #[arg(long, value_name = "D", value_parser = parse_distance, allow_negative_numbers = true)]
    weld: Option<f64>,
    /// Whether the faces of a level to bake look the right way
    #[arg(long, value_parser = ["kept", "flipped"], value_name = "HOW")]
    faces: Option<String>,
}

impl MapFlags {
    /// `scenario` with these options.
    pub(crate) fn put_in(&self, mut scenario: Scenario) -> Result<Scenario> {
        let weld = self.weld.map(|distance| distance.to_string());
        for (setting, text) in [(&UP, &self.up), (&WELD, &weld), (&FACES, &self.faces)] {
            if let Some(text) = text {
                setting.set(&mut scenario, setting.parse(text)?);
            }
        }
        for (setting, names) in [(&ONLY, &self.only), (&BLOCKED, &self.blocked)] {
            if !names.is_empty() {
                setting.set(&mut scenario, naming(names));
            }
        }
        Ok(scenario)
    }
}

pub(crate) fn parse_distance(text: &str) -> Result<f64, &'static str> {
    let distance = text.trim().parse().ok().filter(|it| (0.0..=1e6).contains(it));
    distance.ok_or("a distance is a number from 0 to 1000000, such as 0.05")
}
