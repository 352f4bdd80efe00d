//! Decides whether a player can be where they say they are.

use super::Track;
use crate::cells::Sight;
use crate::geometry::{Bounds, Place};
use crate::mesh::{Location, NavMesh, TriangleId};
use crate::polyanya::find_path;
use crate::trace::{fields, words};

words! {
    /// How a location is checked.
    #[cfg_attr(not(feature = "internals"), non_exhaustive)]
    pub enum Check {
        /// Against the path's segments, the player's speed, and the walls.
        Strict = "strict",
        /// Against the nearest sample of the path, and nothing else.
        Classic = "classic",
    }
}

words! {
    /// Why a location is refused.
    #[cfg_attr(not(feature = "internals"), non_exhaustive)]
    pub enum Offence {
        /// It is too far from the path.
        OffPath = "off_path",
        /// It is further than the player can have walked.
        TooFast = "too_fast",
        /// It is inside a wall, or near enough only by going through one.
        ThroughWall = "through_wall",
    }
}

fields! {
    /// What a [`Validator`] allows. Lengths are in the mesh's units, and times in seconds.
    #[derive(Copy)]
    #[non_exhaustive]
    pub struct ValidatorOptions {
        /// How to check.
        pub check: Check,
        /// How far from the path a player may be.
        pub tolerance: f64,
        /// How far apart the path's samples are.
        pub spacing: f64,
        /// How far a player walks in a second, seen from above.
        pub speed: f64,
        /// How much longer one packet may take to arrive than another.
        pub jitter: f64,
        /// The longest wait between packets in which a player may have gone on walking.
        pub silence: f64,
    }
}

impl Default for ValidatorOptions {
    fn default() -> Self {
        Self {
            check: Check::Strict,
            tolerance: 1.4,
            spacing: 1.0,
            speed: 3.5,
            jitter: 0.1,
            silence: 1.0,
        }
    }
}

impl ValidatorOptions {
    /// How far a player may be ahead of their time. Late packets that arrive in a bunch need it.
    fn slack(self) -> f64 {
        self.tolerance.max(self.speed * self.jitter)
    }
}

fields! {
    /// The answer to a claim, and the numbers that decided it.
    #[derive(Copy)]
    #[non_exhaustive]
    pub struct Verdict {
        /// Why it is refused, if it is.
        pub offence: Option<Offence>,
        /// Where the server now has the player. After an offence, send them there.
        pub position: Place,
        /// The sample, or point of the path, that it was measured to.
        pub nearest: Option<Place>,
        /// How far it is from there.
        pub distance: f64,
        /// How far it is from the last accepted position: round any wall, if there is a way.
        pub walked: f64,
        /// How far the player can have walked. The classic check sets no limit.
        pub allowed: f64,
    }
}

fields! {
    /// Checks the movement of one player. Every call must be given the same mesh.
    ///
    /// ```
    /// use navtrace_engine::{NavMesh, Offence, Place, Validator, ValidatorOptions};
    ///
    /// let corners = [(0.0, 0.0), (30.0, 0.0), (30.0, 9.0), (0.0, 9.0)].map(|(x, z)| Place::new(x, 0.0, z));
    /// let mesh = NavMesh::from_triangles(&corners, &[[0, 1, 2], [0, 2, 3]]).unwrap();
    /// let at = |x| Place::new(x, 0.0, 1.0);
    /// let mut player = Validator::new(&mesh, 0.0, at(1.0), ValidatorOptions::default()).unwrap();
    ///
    /// player.on_move(&mesh, 0.0, at(1.0), at(21.0));
    /// assert_eq!(player.on_location(&mesh, 0.5, at(2.7)).offence, None);
    ///
    /// let teleport = player.on_location(&mesh, 0.6, at(15.0));
    /// assert_eq!((teleport.offence, teleport.position), (Some(Offence::TooFast), at(2.7)));
    /// ```
    pub struct Validator {
        /// What it allows.
        options: ValidatorOptions,
        /// The last accepted position.
        position: Place,
        /// The slot of the triangle that the strict check last had the player in.
        triangle: u32,
        /// When that position was claimed.
        time: f64,
        /// How far the player could then still have walked.
        credit: f64,
        /// The path that the player should be on, unless it is unknown.
        track: Option<Track>,
    }
}

impl Validator {
    /// For a player whom the server has put at `position`, unless there is no floor near it.
    pub fn new(
        mesh: &NavMesh,
        time: f64,
        position: Place,
        options: ValidatorOptions,
    ) -> Option<Self> {
        let floor = floor_near(mesh, position, options.tolerance, None)?;
        let (position, triangle) = (mesh.place(floor.triangle, floor.point), floor.triangle.0);
        let track = Some(Track::through([position]));
        Some(Self { options, position, triangle, time, credit: options.slack(), track })
    }

    /// The last accepted position.
    pub fn position(&self) -> Place {
        self.position
    }

    /// The path that the player should be on.
    #[doc(hidden)]
    pub fn track(&self) -> Option<&Track> {
        self.track.as_ref()
    }

    /// At `time` the player says that they set off from `start` for `target`.
    ///
    /// The classic check believes the start. The strict one checks it like any other location.
    pub fn on_move(&mut self, mesh: &NavMesh, time: f64, start: Place, target: Place) -> Verdict {
        self.track = None;
        let verdict = self.on_location(mesh, time, start);
        self.plan(mesh, self.position, target);
        verdict
    }

    /// Expects the player on the path from `start` to `target`, or where they are if there is none.
    ///
    /// This moves nobody, so it suits a move packet that later locations have overtaken.
    pub fn plan(&mut self, mesh: &NavMesh, start: Place, target: Place) {
        let on_floor = |place| {
            let floor = floor_near(mesh, place, self.options.tolerance, None)?;
            Some(mesh.place(floor.triangle, floor.point))
        };
        let found = || Track::find(mesh, on_floor(start)?, on_floor(target)?);
        self.track = Some(found().unwrap_or_else(|| Track::through([self.position])));
    }

    /// The player is following a move packet that has not arrived, so their path is unknown.
    pub fn forget_path(&mut self) {
        self.track = None;
    }

    /// At `time`, by the server's clock, the player says that they are at `claimed`.
    pub fn on_location(&mut self, mesh: &NavMesh, time: f64, claimed: Place) -> Verdict {
        let verdict = match self.options.check {
            Check::Classic => self.check_classic(claimed),
            Check::Strict => self.check_strict(mesh, time, claimed),
        };
        self.position = verdict.position;
        // Past the end of a partial path, there is nothing to measure to.
        let is_at_end =
            |track: &Track| gap(track.at(track.length()), self.position) <= self.options.tolerance;
        self.track.take_if(|track| track.is_partial && is_at_end(track));
        verdict
    }

    fn check_classic(&self, claimed: Place) -> Verdict {
        let samples = self.track.iter().flat_map(|track| track.samples(self.options.spacing));
        let verdict = self.measure(claimed, samples.map(|(_, sample)| sample));
        let position = match verdict.offence {
            Some(_) => verdict.nearest.unwrap_or(self.position),
            None => claimed,
        };
        Verdict { position, ..verdict }
    }

    /// The player earns distance with time and spends it by moving, but can save only a little.
    /// So many small gains add up to an offence, as surely as one large one.
    fn check_strict(&mut self, mesh: &NavMesh, time: f64, claimed: Place) -> Verdict {
        let ValidatorOptions { speed, silence, .. } = self.options;
        let allowed = self.credit + speed * (time - self.time).max(0.0).min(silence);
        let feet = self.track.iter().flat_map(|track| track.feet(claimed));
        let verdict = Verdict { allowed, ..self.measure(claimed, feet) };
        if verdict.offence.is_some() {
            return verdict;
        }
        if verdict.walked > allowed {
            return Verdict { offence: Some(Offence::TooFast), ..verdict };
        }
        match self.way_to(mesh, claimed) {
            Some((floor, walked)) if walked <= allowed => {
                self.credit = (allowed - walked).min(self.options.slack());
                (self.time, self.triangle) = (time.max(self.time), floor.triangle.0);
                Verdict { position: mesh.place(floor.triangle, floor.point), walked, ..verdict }
            }
            way => {
                let walked = way.map_or(verdict.walked, |(_, walked)| walked);
                Verdict { offence: Some(Offence::ThroughWall), walked, ..verdict }
            }
        }
    }

    /// The verdict by the distance to the nearest of `candidates` alone.
    fn measure(&self, claimed: Place, candidates: impl Iterator<Item = Place>) -> Verdict {
        let nearest = candidates.min_by(|&a, &b| gap(a, claimed).total_cmp(&gap(b, claimed)));
        let distance = nearest.map_or(0.0, |nearest| gap(nearest, claimed));
        let is_near =
            distance <= self.options.tolerance && claimed.xyz().iter().all(|n| n.is_finite());
        Verdict {
            offence: (!is_near).then_some(Offence::OffPath),
            position: self.position,
            nearest,
            distance,
            walked: self.position.point.distance(claimed.point),
            allowed: f64::INFINITY,
        }
    }

    /// The floor at `claimed`, and the length of the shortest way there.
    fn way_to(&self, mesh: &NavMesh, claimed: Place) -> Option<(Location, f64)> {
        let from = Location { triangle: TriangleId(self.triangle), point: self.position.point };
        let straight = |to: Place| {
            let sight = Sight::towards(mesh, from, to);
            sight.is_clear.then(|| (sight.end, from.point.distance(to.point)))
        };
        straight(claimed).or_else(|| {
            let guess = Place { height: claimed.height.or(self.position.height), ..claimed };
            let floor =
                floor_near(mesh, guess, self.options.tolerance, Some(mesh.piece(from.triangle)))?;
            let to = mesh.place(floor.triangle, floor.point);
            straight(to).or_else(|| Some((floor, find_path(mesh, self.position, to).ok()?.length)))
        })
    }

    /// Whether its triangle is one of `mesh`. That of an edited checkpoint need not be.
    pub(super) fn fits(&self, mesh: &NavMesh) -> bool {
        (self.triangle as usize) < mesh.triangles().len()
    }
}

/// The distance from above, or in height if that is more.
pub(super) fn gap(a: Place, b: Place) -> f64 {
    a.point.distance(b.point).max(a.height_gap(b))
}

/// The nearest floor within `reach` of `place`, on one `piece` if that is given.
pub(super) fn floor_near(
    mesh: &NavMesh,
    place: Place,
    reach: f64,
    piece: Option<u32>,
) -> Option<Location> {
    let near = mesh.index().near(Bounds::around([place.point]).grown(reach));
    let near = near
        .into_iter()
        .map(TriangleId)
        .filter(|&id| piece.is_none_or(|piece| mesh.piece(id) == piece));
    let floors = near
        .map(|id| mesh.nearest_in(id, place.point))
        .map(|at| (at, mesh.place(at.triangle, at.point)));
    // Height counts for little, or a player whose origin is at the hip would slide up every slope.
    let rank = |floor: Place| {
        let height = if place.height.is_some() {
            0.1 * floor.height_gap(place)
        } else {
            -1e-9 * floor.xyz()[1]
        };
        floor.point.distance(place.point) + height
    };
    let floors =
        floors.filter(|&(_, floor)| gap(floor, place) <= reach.max(1e-9 * mesh.bounds().extent()));
    floors.min_by(|a, b| rank(a.1).total_cmp(&rank(b.1))).map(|(at, _)| at)
}
