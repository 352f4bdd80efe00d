//! How often a check is wrong, over many seeded walks.

use super::{FRAME_RATE, Player, Simulation, SimulationOptions, Track};
use crate::geometry::Place;
use crate::mesh::NavMesh;
use crate::trace::Silent;

/// A walk is given up after a minute, since a network may lose everything.
const MOST_FRAMES: u32 = 3600;

/// How many walks mattered, and on how many of those the check was wrong.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Every honest walk; or every cheat that was corrected, or gained more than can be explained.
    pub walks: u32,
    /// The honest walks that were corrected; or the cheats that were not.
    pub wrong: u32,
}

/// Simulates each of `walks`, and counts false alarms if the player is honest, or else missed cheats.
///
/// A cheat's gain is the length of the path less what an honest player walks in the same time.
/// The tolerance and the network's jitter explain a little of it.
pub fn survey(mesh: &NavMesh, walks: &[[Place; 2]], options: SimulationOptions) -> Tally {
    let speed = options.validator.speed;
    let explained = options.validator.tolerance + speed * options.link.jitter;
    let mut tally = Tally::default();
    for (&ends, seed) in walks.iter().zip(0..) {
        let Some(mut run) = Simulation::new(mesh, ends, seed, options) else { continue };
        let mut walking = 1.0;
        while !run.is_at_rest() && run.corrected == 0 && run.frame() < MOST_FRAMES {
            run.tick(mesh, &[], &mut Silent);
            walking += f64::from(u8::from(!run.client.is_idle()));
        }
        let length = Track::find(mesh, ends[0], ends[1]).map_or(0.0, |track| track.length());
        let has_gained = length - speed * walking / FRAME_RATE > explained;
        let (is_honest, is_corrected) = (options.player == Player::Honest, run.corrected > 0);
        if is_honest || is_corrected || has_gained {
            tally.walks += 1;
            tally.wrong += u32::from(is_honest == is_corrected);
        }
    }
    tally
}
