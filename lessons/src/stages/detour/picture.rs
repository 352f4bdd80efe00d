//! The picture of the search, and the things in it that can be tapped.

use navtrace_engine::detour::{DetourEvent, DetourState, NodeId, NodeState, Preset};
use navtrace_engine::geometry::{Bounds, Point, ring_holds, signed_area};
use navtrace_engine::polymesh::{PolyMesh, PolygonId, from_above};
use navtrace_engine::trace::Subject;

use super::{Teller, filter_of, preset};
use crate::lesson::{Layer, Things, View, nearest};
use crate::scene::{Sketch, ink};
use crate::stages::plan::polygons::{grouped, outline, searched, shown};
use crate::stages::search::{costs, passed_over};
use crate::text::num;

/// Past so many nodes, their tree would hide the map.
const MOST_NODES_DRAWN: usize = 3_000;
const MOST_AREAS_NAMED: usize = 12;

/// Where a new node of `polygon` sits, in words.
pub(super) fn seat(view: &View, polygon: PolygonId) -> &'static str {
    let search = view.state::<DetourState>();
    let from = search.current.and_then(|node| search.node(node)).map(|node| node.polygon);
    let link = searched(view).zip(from).and_then(|(mesh, from)| {
        mesh.polygons.get(from.index())?.link_to(polygon).map(|link| (link.edge, link.side))
    });
    let (en, ko) = match link {
        Some((None, _)) => ("at the end of an off-mesh link", "오프메시 링크의 끝"),
        _ if preset(view) == Preset::Godot => {
            ("at the nearest point of the portal", "문에서 가장 가까운 점")
        }
        Some((_, Some(_))) => {
            ("at the midpoint of a portal on a tile’s border", "타일 경계에 있는 문의 중점")
        }
        _ => ("at the midpoint of the portal", "문(포털)의 중점"),
    };
    view.lang.pick(en, ko)
}

pub(super) fn draw_search(view: &View, event: Option<DetourEvent>, sketch: &mut Sketch) {
    let search = view.state::<DetourState>();
    let at = |node: NodeId| search.node(node).map_or(Point::UNKNOWN, |node| node.at);
    let those = |is_closed| {
        let nodes = search.nodes().map(|(_, node)| node).take(MOST_NODES_DRAWN);
        nodes.filter(move |node| node.is_closed == is_closed)
    };
    let floor = |node: NodeState| outline(view, node.polygon);
    sketch.polygons(those(true).map(floor)).fill(ink::CLOSED.fade(0.34));
    sketch.polygons(those(false).map(floor)).fill(ink::OPEN.fade(0.14));
    let ways = those(true).chain(those(false)).filter_map(|it| Some([at(it.parent?), it.at]));
    sketch.lines(ways).stroke(ink::CHALK.fade(0.4), 1.0);
    sketch.dots(those(true).map(|node| node.at), 2.2).fill(ink::MUTED);
    sketch.dots(those(false).map(|node| node.at), 3.2).fill(ink::SHADOW).stroke(ink::OPEN, 1.6);
    let branch = |node| Vec::from_iter(search.branch(node).map(|node| node.at));
    if let Some(current) = search.current {
        sketch.polygons(search.node(current).map(floor)).tint(ink::FOCUS, 0.25, 2.0);
        sketch.polyline(&branch(current)).stroke(ink::CHALK, 2.0);
    }
    match event.filter(|_| !view.is_asking && !view.is_live) {
        Some(DetourEvent::Snap { asked, at, polygon, .. }) => {
            sketch.polygon(outline(view, polygon)).tint(ink::FOCUS, 0.25, 2.0);
            sketch.arrow(asked.point, at.point).stroke(ink::FOCUS, 2.0);
        }
        Some(DetourEvent::Expand { node, g, h, f, .. }) => {
            sketch.dot(at(node), 4.5).fill(ink::FOCUS);
            sketch.label(at(node), costs([g, h, f], 1.0), ink::FOCUS).aside();
        }
        Some(
            DetourEvent::Open { polygon, parent, at: seat, distance, rate, g, .. }
            | DetourEvent::Improve { polygon, parent, at: seat, distance, rate, g, .. },
        ) => {
            sketch.polygon(outline(view, polygon)).tint(ink::OPEN, 0.25, 2.0);
            sketch.arrow(at(parent), seat.point).stroke(ink::OPEN, 2.2);
            sketch.dot(seat.point, 4.5).fill(ink::OPEN);
            sketch.label(seat.point, format!("g {}", num(g)), ink::OPEN).major();
            let step = format!("{} × {}", num(distance), num(rate));
            sketch.label(at(parent).lerp(seat.point, 0.5), step, ink::CHALK).minor();
        }
        Some(DetourEvent::Pass { node, parent, at: seat, g, best, .. }) => {
            sketch.polyline(&branch(node)).stroke(ink::OPEN, 2.0);
            sketch.line(at(parent), seat.point).dashed(ink::BAD, 2.0);
            sketch.cross_mark(at(parent).lerp(seat.point, 0.5), 4.0).stroke(ink::BAD, 2.2);
            sketch.label(seat.point, passed_over(g, best), ink::BAD).aside();
        }
        Some(DetourEvent::Barred { polygon } | DetourEvent::NoRoom { polygon, .. }) => {
            sketch.outline(&outline(view, polygon), 8.0).dashed(ink::BAD, 2.2);
        }
        _ => {}
    }
}

/// The name and the cost of each area, on its largest polygon. What the filter bars is dark.
pub(crate) struct AreaNames;

impl Layer for AreaNames {
    fn draw(&self, view: &View, sketch: &mut Sketch) {
        let Some(mesh) = searched(view).filter(|_| !view.is_asking) else { return };
        let floor = shown(view, mesh, sketch.camera.visible()).unwrap_or_default();
        let (filter, teller) = (filter_of(&view.trace.scenario), Teller::of(view));
        let barred = floor.iter().filter(|&&id| !filter.admits(mesh, id));
        sketch
            .polygons(barred.map(|&id| mesh.outline(id)))
            .fill(ink::SHADOW.fade(0.6))
            .dotted(ink::BAD, 1.2);

        let areas = grouped(&floor, |id| mesh[id].area);
        for (&area, here) in areas.iter().take(MOST_AREAS_NAMED).filter(|_| areas.len() > 1) {
            let size = |id: &&PolygonId| signed_area(&mesh.outline(**id)).abs();
            let Some(&largest) = here.iter().max_by(|a, b| size(a).total_cmp(&size(b))) else {
                continue;
            };
            let price = match filter.excluded.contains(&area) {
                true => view.lang.pick("excluded", "제외").to_owned(),
                false => format!("×{}", num(filter.rate(mesh, area).into())),
            };
            let name = format!("{} {price}", teller.area(area));
            sketch.label(from_above(mesh.middle(largest)), name, ink::MUTED).centred().minor();
        }
    }
}

/// The nodes, and the polygons under them.
pub(crate) struct Polygons;

impl Things for Polygons {
    fn pick(&self, view: &View, at: Point, reach: f64) -> Option<Subject> {
        let (mesh, search) = (searched(view)?, view.state::<DetourState>());
        let nodes = search.nodes().filter(|_| search.corridor.is_empty());
        nearest(nodes.map(|(id, node)| (id, node.at.distance(at))), 0.5 * reach)
            .or_else(|| highest_at(view, mesh, at).map(Subject::from))
    }

    fn outline(&self, view: &View, subject: Subject) -> Option<Vec<Point>> {
        match NodeId::of(subject) {
            Some(node) => Some(vec![view.state::<DetourState>().node(node)?.at]),
            None => Some(outline(view, PolygonId::of(subject)?)),
        }
    }

    fn why(&self, view: &View, subject: Subject) -> Option<(String, usize)> {
        let Some(id) = PolygonId::of(subject) else { return view.latest_word_on(subject) };
        let mesh = searched(view)?;
        let polygon = mesh.polygons.get(id.index())?;
        let words = say!(
            view.lang,
            "Its ref is {reference} and its flags are {flags}. It is in {area}, where a unit of distance costs {rate}.",
            "ref는 {reference}, 플래그는 {flags}입니다. {area}에 속하고 거리 1에 비용 {rate}[이/가] 듭니다.",
            reference = polygon.reference,
            flags = polygon.flags,
            area = Teller::of(view).area(polygon.area),
            rate = num(filter_of(&view.trace.scenario).rate(mesh, polygon.area).into()),
        );
        Some((words, view.step))
    }
}

fn highest_at(view: &View, mesh: &PolyMesh, at: Point) -> Option<PolygonId> {
    let near = shown(view, mesh, Bounds::around([at]))?.into_iter();
    let under = near.filter(|&id| ring_holds(&mesh.outline(id), at));
    under.max_by(|&a, &b| mesh.middle(a).y.total_cmp(&mesh.middle(b).y))
}
