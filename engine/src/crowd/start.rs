//! Where the player and the enemies start.

use super::slots::ring;
use super::{Arena, CrowdError, Footing, Settings};
use crate::geometry::{Place, Point, signed_area};
use crate::random::Random;

/// Enemies start about this many radii apart, or as near as they must to fit.
const SPACINGS: [f64; 2] = [3.8, 2.2];

/// Where a run starts.
#[derive(Clone, Debug, PartialEq)]
pub struct Start {
    /// The player.
    pub player: Place,
    /// Each enemy.
    pub agents: Vec<Place>,
    /// Whether the enemies are on another island than the player.
    pub is_cut_off: bool,
}

impl Start {
    /// The enemies in a loose pack around `camp`, on its floor and its island.
    ///
    /// Without a `player`, it stands in the roomiest part of the map. Without a `camp`, that is off
    /// to one side.
    pub fn pack(
        arena: &mut Arena,
        player: Option<Place>,
        camp: Option<Place>,
        settings: &Settings,
    ) -> Result<Self, CrowdError> {
        settings.validate()?;
        let player = player.or_else(|| roomiest(arena)).and_then(|place| arena.stand(place));
        let player = player.ok_or(CrowdError::NoFloor)?;
        let camp = match camp {
            Some(camp) => (camp.point, arena.stand(camp).ok_or(CrowdError::NoFloor)?),
            None => {
                let point = one_side(arena, player, settings);
                (point, arena.land(point, Some(player)).unwrap_or(player))
            }
        };

        // Seen from above, a place beside the camp may be on another storey.
        let in_sight = arena.mesh().heights().map(|_| true).into_iter().chain([false]);
        let mut agents = Vec::new();
        for (in_sight, spacing) in in_sight.flat_map(|it| SPACINGS.map(|spacing| (it, spacing))) {
            let spacing = spacing * settings.radius;
            let suits = |at: Footing| {
                let is_apart = at.point.distance(player.point) > spacing;
                is_apart && arena.joins(at, camp.1) && (!in_sight || arena.sees(camp.1, at))
            };
            if agents.len() < settings.agents {
                let points = scatter(arena, camp.0, spacing, settings);
                let floors = points.filter_map(|point| arena.snap(point, 0.0, Some(camp.1)));
                let places = floors.filter(|&at| suits(at)).map(|at| arena.place(at));
                agents = places.take(settings.agents).collect();
            }
        }
        if agents.len() < settings.agents {
            return Err(CrowdError::NoRoom(agents.len()));
        }
        // A game's list of enemies is in no useful order.
        let mut random = Random::new(settings.seed, 1);
        for last in (1..agents.len()).rev() {
            agents.swap(last, random.below(last + 1));
        }
        Ok(Self { player: arena.place(player), agents, is_cut_off: !arena.joins(camp.1, player) })
    }
}

/// Rings of points around `camp`, each shaken by less than would make two agents touch.
fn scatter(
    arena: &Arena,
    camp: Point,
    spacing: f64,
    settings: &Settings,
) -> impl Iterator<Item = Point> + use<> {
    let mut random = Random::new(settings.seed, 0);
    let shake = (spacing - 2.0 * settings.radius) / 3.0;
    let reach = arena.mesh().bounds().including(camp).size().length();
    let rings =
        (1..=(reach / spacing) as usize).map(move |at| ring(camp, spacing * at as f64, 6 * at));
    let points = [camp].into_iter().chain(rings.flatten()).take(50 * settings.agents + 20_000);
    points.map(move |point| {
        point + Point::new(random.between(-shake, shake), random.between(-shake, shake))
    })
}

/// The middle of the triangle with the widest inscribed circle, in the largest piece of floor.
fn roomiest(arena: &Arena) -> Option<Place> {
    let mesh = arena.mesh();
    let mut areas = vec![0.0; mesh.piece_count()];
    for id in mesh.ids() {
        areas[mesh.piece(id) as usize] += signed_area(&mesh.corners(id));
    }
    let rank = |&id: &_| {
        let [a, b, c] = mesh.corners(id);
        let perimeter = a.distance(b) + b.distance(c) + c.distance(a);
        (areas[mesh.piece(id) as usize], signed_area(&[a, b, c]) / perimeter)
    };
    let best = mesh.ids().reduce(|best, id| if rank(&id) > rank(&best) { id } else { best });
    best.map(|id| mesh.place(id, mesh.centroid(id)))
}

/// A place well outside the formation, but not a long walk away.
fn one_side(arena: &mut Arena, player: Footing, settings: &Settings) -> Point {
    let far = 2.8 * settings.outer_radius();
    let rings = [1.0, 0.75, 0.5, 0.25].map(|share| ring(player.point, -far * share, 16));
    let is_handy = |&point: &Point| {
        let at = arena.snap(point, 0.0, Some(player));
        at.is_some_and(|at| arena.distance(player, at) < 1.5 * far)
    };
    rings.into_iter().flatten().find(is_handy).unwrap_or(player.point)
}
