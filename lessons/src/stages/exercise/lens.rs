//! Ways to see a variable that holds only numbers: as points, cells, portals or triangles.

use navtrace_engine::geometry::{Point, centroid};
use navtrace_engine::trace::{Scenario, SettingValue};
use navtrace_judge::{Case, Exercise, read_index, read_number};
use serde_json::Value as Json;

use super::Attempt;
use super::picture::square;
use crate::lesson::{Effect, Setting, View};
use crate::messages::{json_point, quote};
use crate::scene::Sketch;
use crate::stages::program::{Local, draw_point_list, hue, points_in};
use crate::text::{Text, num};

pub(crate) static SHOW: Setting = Setting::written(
    "show",
    Text::new("How variables are shown", "변수를 그리는 방법"),
    "open:points,g:values",
    |_| Ok(()),
)
.with(Effect::Picture);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lens {
    /// By the value's own shape.
    Auto,
    Points,
    Cells,
    Portals,
    Triangles,
    /// A number for each point or cell, written beside it.
    Values,
    Hidden,
}

impl Lens {
    pub fn word(self) -> &'static str {
        ["auto", "points", "cells", "portals", "triangles", "values", "hidden"][self as usize]
    }

    pub fn title(self) -> Text {
        match self {
            Self::Auto => Text::new("Show as…", "그리기…"),
            Self::Points => Text::new("Points", "점"),
            Self::Cells => Text::new("Cells", "칸"),
            Self::Portals => Text::new("Portals", "문"),
            Self::Triangles => Text::new("Triangles", "삼각형"),
            Self::Values => Text::new("A value each", "자리마다 값"),
            Self::Hidden => Text::new("Hidden", "숨기기"),
        }
    }

    /// Those that mean something in an exercise.
    pub fn all(exercise: Exercise) -> &'static [Self] {
        match exercise {
            Exercise::Funnel => &[Self::Auto, Self::Portals, Self::Hidden],
            Exercise::Astar => &[Self::Auto, Self::Points, Self::Values, Self::Hidden],
            Exercise::Grid => &[Self::Auto, Self::Cells, Self::Values, Self::Hidden],
            Exercise::Delaunay => &[Self::Auto, Self::Points, Self::Triangles, Self::Hidden],
            Exercise::TwoBone => &[Self::Auto, Self::Hidden],
        }
    }

    /// The one that `scenario` has for the variable `name`.
    pub fn on(name: &str, exercise: Exercise, scenario: &Scenario) -> Self {
        let written = SHOW.word(scenario);
        let word = written.split(',').find_map(|pair| pair.strip_prefix(name)?.strip_prefix(':'));
        Self::all(exercise)
            .iter()
            .copied()
            .find(|lens| Some(lens.word()) == word)
            .unwrap_or(Self::Auto)
    }

    /// The setting, and its value, that puts this one on the variable `name`.
    pub fn put_on(self, name: &str, scenario: &Scenario) -> (&'static str, SettingValue) {
        let (written, own) = (SHOW.word(scenario), format!("{name}:{}", self.word()));
        let others = written
            .split(',')
            .filter(|pair| pair.split_once(':').is_some_and(|(it, _)| it != name));
        let pairs = Vec::from_iter(others.chain((self != Self::Auto).then_some(own.as_str())));
        (SHOW.name, SettingValue::Choice(pairs.join(",")))
    }
}

/// What a collection has in it, each with its key: a position, or a `Map`'s or an object's own.
fn entries(value: &Json) -> Vec<(Json, &Json)> {
    match (value.get("items").unwrap_or(value), &value["$"]) {
        (Json::Array(pairs), class) if class == "Map" => {
            pairs.iter().map(|it| (it[0].clone(), &it[1])).collect()
        }
        (Json::Array(items), _) => (0..).map(Json::from).zip(items).collect(),
        (Json::Object(fields), _) => {
            fields.iter().map(|(key, it)| (key.as_str().into(), it)).collect()
        }
        _ => Vec::new(),
    }
}

/// The things that a value names: itself, its items, a `Map`'s keys, or the places that are `true`.
fn members(value: &Json) -> Vec<Json> {
    let entries = entries(value);
    match value {
        _ if value["$"] == "Map" => entries.into_iter().map(|(key, _)| key).collect(),
        _ if entries.iter().any(|(_, it)| it.is_boolean()) => {
            entries.into_iter().filter(|(_, it)| *it == true).map(|(key, _)| key).collect()
        }
        _ if value.is_array() || value["$"] == "Set" => {
            entries.into_iter().map(|(_, it)| it.clone()).collect()
        }
        // A heap of the program's own keeps its items in an array.
        _ if let Some((_, list)) = entries.iter().find(|(_, it)| it.is_array()) => members(list),
        _ => vec![value.clone()],
    }
}

/// The index that a number, a key or a node of a search stands for.
fn index_in(item: &Json) -> Option<usize> {
    let field = ["node", "index", "id", "i", "vertex"].iter().find_map(|key| item.get(key));
    read_index(field.unwrap_or(item)).or_else(|| item.as_str()?.parse().ok())
}

/// Where the thing is that `item` names.
fn place_of(case: &Case, item: &Json) -> Option<Point> {
    let keyed = || {
        let (x, y) = item.as_str()?.split_once([',', ':', ' '])?;
        Some(Point::new(x.trim().parse().ok()?, y.trim().parse().ok()?))
    };
    match case {
        Case::Grid(maze) => {
            let cell = json_point(item.get("at").unwrap_or(item)).or_else(keyed);
            cell.or_else(|| Some(maze.cell(index_in(item)?)))
                .filter(|&it| maze.is_wall(it).is_some())
        }
        _ => case.points().get(index_in(item)?).copied(),
    }
}

/// Each place that a table has a value for. A grid's may be a table of rows.
fn tabled<'a>(case: &Case, table: &'a Json) -> Vec<(Point, &'a Json)> {
    let rows = entries(table);
    if matches!(case, Case::Grid(_))
        && table.is_array()
        && rows.iter().all(|(_, row)| row.is_array())
    {
        let row = |(y, (_, row)): (u32, (Json, &'a Json))| {
            (0u32..).zip(entries(row)).map(move |(x, (_, it))| (Point::new(x.into(), y.into()), it))
        };
        return (0..).zip(rows).flat_map(row).collect();
    }
    rows.into_iter().filter_map(|(key, value)| Some((place_of(case, &key)?, value))).collect()
}

/// Draws a variable as the user chose to see it, and says whether there is no more to do.
pub(crate) fn draw_through_lens(
    view: &View,
    Local { name, value, .. }: &Local,
    sketch: &mut Sketch,
) -> bool {
    let Some(case) = &Attempt::of(view).case else { return false };
    let colour = hue(name);
    let places = || Vec::from_iter(members(value).iter().filter_map(|it| place_of(case, it)));
    match (Lens::on(name, case.exercise(), view.scenario), case) {
        (Lens::Auto, _) if is_input(case, name, value) => {}
        (Lens::Auto, Case::Grid(_)) if let Some(cells) = points_in(value) => {
            sketch.polygons(cells.iter().map(|&cell| square(cell, 0.86))).fill(colour.fade(0.2));
            return false;
        }
        (Lens::Auto, _) => return false,
        (Lens::Points, _) => draw_point_list(sketch, name, &places(), false),
        (Lens::Cells, _) => {
            let mut cells = Vec::from_iter(
                tabled(case, value).into_iter().filter(|(_, it)| *it == true).map(|(at, _)| at),
            );
            if cells.is_empty() {
                cells = place_of(case, value)
                    .filter(|_| !value.is_array())
                    .map_or_else(places, |cell| vec![cell]);
            }
            sketch.polygons(cells.iter().map(|&cell| square(cell, 0.8))).tint(colour, 0.3, 1.4);
            cells.last().inspect(|&&cell| _ = sketch.label(cell, quote(name), colour));
        }
        (Lens::Portals, Case::Funnel(strip)) => {
            for portal in members(value).iter().filter_map(|it| strip.portals.get(index_in(it)?)) {
                sketch.glowing(&[portal.left, portal.right], colour, 2.6);
                sketch.label(portal.left.lerp(portal.right, 0.5), quote(name), colour);
            }
        }
        (Lens::Triangles, _) => {
            let corners = |triangle: &Json| {
                let corners = entries(triangle).into_iter().filter(|(key, _)| key != "$").take(3);
                let corners = corners.map(|(_, it)| json_point(it).or_else(|| place_of(case, it)));
                <[Point; 3]>::try_from(corners.collect::<Option<Vec<_>>>()?).ok()
            };
            let is_one = value[0].is_number();
            let triangles = Vec::from_iter(
                if is_one { vec![value.clone()] } else { members(value) }
                    .iter()
                    .filter_map(corners),
            );
            triangles
                .iter()
                .for_each(|triangle| _ = sketch.polygon(triangle).tint(colour, 0.16, 1.6));
            triangles
                .last()
                .inspect(|&&it| _ = sketch.label(centroid(it), quote(name), colour).centred());
        }
        (Lens::Values, _) => {
            for (at, value) in tabled(case, value) {
                let Some(number) = read_number(value).filter(|it| it.is_finite()) else { continue };
                match case {
                    Case::Grid(_) => sketch.label(at, num(number), colour).minor().centred(),
                    _ => {
                        sketch.label(at, format!("{} {}", quote(name), num(number)), colour).minor()
                    }
                };
            }
        }
        (Lens::Portals | Lens::Hidden, _) => {}
    }
    true
}

/// Whether a variable is an argument as it was given, which the stage shows already.
fn is_input(case: &Case, name: &str, value: &Json) -> bool {
    (value.is_array() || ["start", "goal", "root", "target"].contains(&name))
        && case.arguments().contains(value)
}
