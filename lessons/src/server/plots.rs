//! False alarms and missed cheats of both checks, against the spacing of the samples.

use navtrace_engine::geometry::{Place, Point};
use navtrace_engine::mesh::NavMesh;
use navtrace_engine::server::{Check, Player, SimulationOptions, seeded_walk, survey};
use navtrace_engine::trace::Trace;

use super::settings::{CHECKS, options};
use crate::lesson::{Axis, Plot, Series, seed};
use crate::text::Text;

/// The spacings that are tried, in tolerances. The classic check breaks at 2.
const SPACINGS: [f64; 7] = [0.5, 1.0, 1.5, 1.99, 2.1, 2.5, 3.0];
const WALKS: u32 = 5;
/// On a larger mesh the survey would hold the page up.
const MOST_TRIANGLES: usize = 5_000;
/// So it would on one that takes more seconds than this to cross.
const LONGEST_CROSSING: f64 = 60.0;

/// Seeded walks on the trace's mesh and network, by every kind of player.
pub(super) struct Survey {
    mesh: NavMesh,
    walks: Vec<[Place; 2]>,
    options: SimulationOptions,
    /// For each check and spacing so far, the percentages of false alarms and of missed cheats.
    measured: Vec<(Check, f64, [f64; 2])>,
}

impl Survey {
    pub(super) fn new(trace: &Trace) -> Option<Self> {
        let mesh = trace
            .world
            .mesh
            .as_ref()
            .filter(|mesh| mesh.triangles.len() <= MOST_TRIANGLES)?
            .linked()?;
        let walks =
            (0..WALKS).filter_map(|number| seeded_walk(&mesh, None, seed(&trace.scenario), number));
        let options = options(&trace.scenario);
        let stride = options.validator.speed.min(4.0 * options.validator.tolerance);
        let is_quick = mesh.bounds().extent() / stride <= LONGEST_CROSSING;
        is_quick.then_some(Self { walks: walks.collect(), options, measured: Vec::new(), mesh })
    }

    /// Measures up to `most` more points.
    pub(super) fn go_on(&mut self, most: usize) {
        let all = SPACINGS
            .iter()
            .flat_map(|spacing| Check::ALL.iter().map(move |check| (*check, spacing)));
        for (check, spacing) in all.skip(self.measured.len()).take(most) {
            let mut options = self.options;
            (options.validator.check, options.validator.spacing) =
                (check, spacing * options.validator.tolerance);
            let mut percent = |players: &[Player]| {
                let (mut walks, mut wrong) = (0, 0);
                for &player in players {
                    options.player = player;
                    let tally = survey(&self.mesh, &self.walks, options);
                    (walks, wrong) = (walks + tally.walks, wrong + tally.wrong);
                }
                100.0 * f64::from(wrong) / f64::from(walks)
            };
            let percents = [
                percent(&[Player::Honest]),
                percent(&[Player::WallWalk, Player::Speed, Player::Teleport]),
            ];
            self.measured.push((check, options.validator.spacing, percents));
        }
    }

    pub(super) fn plots(&self) -> Vec<Plot> {
        let titles = [
            Text::new("False alarms (% of honest walks)", "오탐 (정직한 이동의 %)"),
            Text::new("Missed cheats (%)", "놓친 부정행위 (%)"),
        ];
        let plot = |(which, title): (usize, Text)| {
            let series = Check::ALL.iter().zip(CHECKS).map(|(check, &(_, name))| {
                let own = self.measured.iter().filter(|(other, ..)| other == check);
                Series {
                    name,
                    points: own
                        .map(|&(_, spacing, percents)| Point::new(spacing, percents[which]))
                        .collect(),
                }
            });
            let axis = Axis::Other(Text::new("Sample spacing", "표본 간격"));
            Plot {
                title,
                axis,
                series: series.collect(),
                own: Check::ALL.iter().position(|&check| check == self.options.validator.check),
                cursor: Some(self.options.validator.spacing),
            }
        };
        titles.into_iter().enumerate().map(plot).collect()
    }
}
