//! A scene that is small enough to edit, and to travel in a link.

use std::fmt;

use navtrace_engine::formats::limits::safe_coordinate;
use navtrace_engine::geometry::Portal;
use navtrace_engine::geometry::{Bounds, Point, Ring};
use navtrace_engine::map::{Map, PortalList, Room};
use navtrace_engine::trace::{Scenario, SettingValue, World};
use serde_json::json;

use crate::lesson::{Setting, map_options};
use crate::messages::quote;
use crate::text::{Message, Text, count};

/// Takes the place of the lesson's own map.
pub static DRAWING: Setting = Setting::written(
    "drawing",
    Text::new("A scene drawn in the editor", "편집기로 그린 장면"),
    "room:0,0,9,0,9,9_4,2,6,2,6,4",
    |text| Drawing::parse(text).map(drop),
);

/// What the pieces of a drawing are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    Room,
    Points,
    Portals,
}

impl Medium {
    pub fn word(self) -> &'static str {
        ["room", "points", "portals"][self as usize]
    }

    /// Whether its frame, or a piece, may have so many corners.
    fn admits(self, corners: usize) -> bool {
        [corners >= 3, corners == 1, corners == 2][self as usize]
    }
}

/// Written `room:0,0,9,0,9,9_4,2,6,2,6,4`: the medium, the frame, and each piece.
#[derive(Clone, Debug, PartialEq)]
pub struct Drawing {
    pub medium: Medium,
    /// A room's boundary, or the start and the goal of portals. Points have none.
    pub frame: Ring,
    pub pieces: Vec<Ring>,
}

impl Drawing {
    pub const MOST_CORNERS: usize = 1_000;

    /// The drawing that a scenario runs on.
    pub fn of(scenario: &Scenario) -> Option<Self> {
        Self::parse(&DRAWING.word(scenario)).ok()
    }

    /// The map of a run, with its numbers rounded to keep links short.
    pub fn copy_of(world: &World) -> Option<Self> {
        let map = if let Some(room) = &world.room {
            Map::Room(room.clone())
        } else if !world.points.is_empty() {
            Map::Points(world.points.iter().take(Self::MOST_CORNERS + 1).copied().collect())
        } else {
            let [start, goal] = world.ends().filter(|_| !world.portals.is_empty())?;
            Map::Portals(PortalList { start, goal, portals: world.portals.clone() })
        };
        let mut drawing = Self::of_map(&map)?;
        let rounder = drawing.rounder();
        let corners = drawing.pieces.iter_mut().flatten().chain(&mut drawing.frame);
        corners.for_each(|corner| *corner = rounder(*corner));
        (drawing.corners().count() <= Self::MOST_CORNERS).then_some(drawing)
    }

    /// Has `scenario` run on this drawing, and on nothing else.
    pub fn put_in(&self, scenario: &mut Scenario) {
        DRAWING.set(scenario, SettingValue::Choice(self.to_string()));
        map_options::leave_map(scenario);
        scenario.added.clear();
    }

    pub(super) fn corners(&self) -> impl Iterator<Item = Point> {
        self.pieces.iter().flatten().chain(&self.frame).copied()
    }

    pub(super) fn bounds(&self) -> Bounds {
        Bounds::around(self.corners())
    }

    /// Rounds a point to between a ten-thousandth and a thousandth of the drawing.
    pub(super) fn rounder(&self) -> impl Fn(Point) -> Point + use<> {
        let extent = Some(self.bounds().extent()).filter(|it| it.is_normal()).unwrap_or(10.0);
        let per_unit = libm::exp10((3.0 - libm::log10(extent).floor()).clamp(0.0, 15.0));
        // Adding zero turns −0 into 0.
        let round = move |value: f64| (value * per_unit).round() / per_unit + 0.0;
        move |point| Point::new(round(point.x), round(point.y))
    }

    pub fn parse(text: &str) -> Result<Self, Message> {
        let damaged = |part: &str| {
            let part = quote(part);
            message!(
                "the drawing is damaged at `{part}`; perhaps its link was cut short",
                "그린 장면이 `{part}`에서 손상되었습니다. 링크가 중간에 잘린 것 같습니다",
            )
        };
        let (word, rings) = text.split_once(':').ok_or_else(|| damaged(text))?;
        let mut media = [Medium::Room, Medium::Points, Medium::Portals].into_iter();
        let medium = media.find(|medium| medium.word() == word).ok_or_else(|| damaged(word))?;
        let ring = |ring: &str| {
            let numbers = ring.split(',').map(|number| safe_coordinate(number.parse().ok()?));
            let numbers: Vec<f64> = numbers.collect::<Option<_>>()?;
            let (pairs, []) = numbers.as_chunks::<2>() else { return None };
            medium.admits(pairs.len()).then(|| pairs.iter().copied().map(Point::from).collect())
        };
        let pieces = rings.split('_').map(|part| ring(part).ok_or_else(|| damaged(part)));
        let mut pieces: Vec<Ring> = pieces.collect::<Result<_, _>>()?;
        let frame = if medium == Medium::Points { Vec::new() } else { pieces.remove(0) };
        let drawing = Self { medium, frame, pieces };
        if drawing.corners().count() > Self::MOST_CORNERS {
            return Err(Self::too_large());
        }
        Ok(drawing)
    }

    pub fn too_large() -> Message {
        message!(
            "a drawing is a room, points or portals, with at most {most} corners",
            "그릴 수 있는 것은 정점 {most}개 이하의 방, 점, 문입니다",
            most = count(Self::MOST_CORNERS),
        )
    }

    pub fn map(&self) -> Map {
        let Self { medium, frame, pieces } = self.clone();
        match medium {
            Medium::Room => Map::Room(Room { boundary: frame, obstacles: pieces }),
            Medium::Points => Map::Points(pieces.concat()),
            Medium::Portals => {
                let portals = pieces.iter().map(|ends| Portal { left: ends[0], right: ends[1] });
                Map::Portals(PortalList {
                    start: frame[0],
                    goal: frame[1],
                    portals: portals.collect(),
                })
            }
        }
    }

    /// The map file that holds it, with the `scenario` that it was drawn for.
    pub fn file(&self, scenario: &Scenario) -> String {
        let Self { medium, frame, pieces } = self;
        let mut file = match medium {
            Medium::Room => json!({ "boundary": frame, "obstacles": pieces }),
            Medium::Points => json!({ "points": pieces.concat() }),
            Medium::Portals => json!({ "start": frame[0], "goal": frame[1], "portals": pieces }),
        };
        let mut scenario = scenario.clone();
        self.put_in(&mut scenario);
        scenario.settings.remove(DRAWING.name);
        file["scenario"] = json!(scenario);
        format!("{file}\n")
    }

    pub(crate) fn of_map(map: &Map) -> Option<Self> {
        let (medium, frame, pieces) = match map {
            Map::Room(room) => (Medium::Room, room.boundary.clone(), room.obstacles.clone()),
            Map::Points(points) => {
                (Medium::Points, Vec::new(), points.iter().map(|&point| vec![point]).collect())
            }
            Map::Portals(PortalList { start, goal, portals }) => {
                let pieces = portals.iter().map(|portal| vec![portal.left, portal.right]);
                (Medium::Portals, vec![*start, *goal], pieces.collect())
            }
            _ => return None,
        };
        Some(Self { medium, frame, pieces })
    }
}

impl fmt::Display for Drawing {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let rings = [&self.frame].into_iter().filter(|frame| !frame.is_empty()).chain(&self.pieces);
        let ring = |ring: &Ring| {
            ring.iter()
                .map(|corner| format!("{},{}", corner.x, corner.y))
                .collect::<Vec<_>>()
                .join(",")
        };
        write!(out, "{}:{}", self.medium.word(), rings.map(ring).collect::<Vec<_>>().join("_"))
    }
}
