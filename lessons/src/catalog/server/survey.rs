//! False alarms and missed cheats of both checks, against the spacing of the samples.

use std::collections::BTreeMap;

use navtrace_engine::geometry::Point;
use navtrace_engine::mesh::NavMesh;
use navtrace_engine::server::{Check, Player, SimulationOptions, seeded_walk, survey};

use crate::stages::server::plots::curve_names;

/// The spacings that are tried, in tolerances. The classic check breaks at 2.
const SPACINGS: [f64; 7] = [0.5, 1.0, 1.5, 1.99, 2.1, 2.5, 3.0];
const WALKS: u32 = 5;

/// Seeded walks on this mesh and network, by every kind of player.
pub(super) fn curves(
    mesh: &NavMesh,
    mut options: SimulationOptions,
    seed: u64,
) -> BTreeMap<String, Vec<Point>> {
    let walks: Vec<_> =
        (0..WALKS).filter_map(|number| seeded_walk(mesh, None, seed, number)).collect();
    let players: [&[Player]; 2] =
        [&[Player::Honest], &[Player::WallWalk, Player::Speed, Player::Teleport]];
    let mut curves = BTreeMap::new();
    for &check in Check::ALL {
        for (name, players) in curve_names(check).into_iter().zip(players) {
            let measure = |tolerances: f64| {
                let spacing = tolerances * options.validator.tolerance;
                (options.validator.check, options.validator.spacing) = (check, spacing);
                let (mut all, mut wrong) = (0, 0);
                for &player in players {
                    options.player = player;
                    let tally = survey(mesh, &walks, options);
                    (all, wrong) = (all + tally.walks, wrong + tally.wrong);
                }
                (all > 0).then(|| Point::new(spacing, 100.0 * f64::from(wrong) / f64::from(all)))
            };
            curves.insert(name, SPACINGS.into_iter().filter_map(measure).collect());
        }
    }
    curves
}
