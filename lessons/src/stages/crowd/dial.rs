//! What one agent has in mind: on the stage around it, and on a dial of velocities or forces.

use navtrace_engine::crowd::{CrowdState, Force, Glimpse, HalfPlane, Obstacle, Thought};
use navtrace_engine::geometry::{Bounds, Point};

use super::words;
use crate::scene::{Colour, Sketch, ink};
use crate::text::Lang;

/// The dial's radius, in pixels.
const DIAL: f64 = 60.0;

fn colour_of(force: Force) -> Colour {
    match force {
        Force::Seek => ink::OPEN,
        Force::Arrive => ink::LEFT,
        Force::Separation => ink::BAD,
        Force::Alignment => ink::CLOSED.mix(ink::CHALK, 0.35),
        Force::Cohesion => ink::RIGHT,
    }
}

/// Its range, its neighbours and its path, to go under the bodies.
pub(super) fn surroundings(
    state: &CrowdState,
    agent: &Glimpse,
    thought: &Thought,
    sketch: &mut Sketch,
) {
    sketch
        .circle(agent.position, thought.range)
        .fill(ink::CHALK.fade(0.07))
        .dashed(ink::CHALK.fade(0.5), 1.0);
    let link = |&id| Some([agent.position, state.agent(id)?.position]);
    sketch.lines(thought.neighbours.iter().filter_map(link)).stroke(ink::CHALK.fade(0.6), 1.0);
    if let Some([from, to]) = thought.behind.as_ref().and_then(link) {
        sketch.line(from, to).stroke(ink::FOCUS, 3.5);
    }
    if !thought.path.is_empty() {
        sketch.glowing(&[&[agent.position], &thought.path[..]].concat(), ink::PATH, 1.6);
    }
    if let Some((_, slot)) = state.slot_of(agent.id) {
        let size = state.radius.unwrap_or(0.0) / sketch.pixels(1.0);
        sketch.dots([slot.point()], size + 2.5).stroke(ink::PATH, 1.8);
    }
}

/// The arrows on the agent itself, and the same on a dial with room for names.
pub(super) fn decision(
    state: &CrowdState,
    agent: &Glimpse,
    thought: &Thought,
    lang: Lang,
    sketch: &mut Sketch,
) {
    let is_orca = state.method.is_some_and(|method| method.has_slots());
    let mut arrows: Vec<(Point, Colour, &str)> = Vec::new();
    let forces = thought.forces.iter();
    arrows.extend(
        forces.map(|&(kind, force)| (force, colour_of(kind), words::force(kind).get(lang))),
    );
    arrows.extend(thought.sum.map(|sum| (sum, ink::FOCUS, lang.pick("sum", "합"))));
    arrows.extend(thought.preferred.map(|wish| (wish, ink::LEFT, lang.pick("wish", "선호"))));
    arrows.extend(
        thought.chosen.filter(|_| is_orca).map(|it| (it, ink::FOCUS, lang.pick("chosen", "선택"))),
    );
    let full = match state.top_speed.filter(|_| is_orca) {
        Some(speed) => speed,
        None => 1.1 * arrows.iter().map(|(arrow, ..)| arrow.length()).fold(1.0, f64::max),
    };

    for &(arrow, colour, _) in &arrows {
        let tip = agent.position + arrow / full * sketch.pixels(38.0);
        sketch.arrow(agent.position, tip).stroke(colour, 1.8);
    }
    if !is_orca && arrows.is_empty() {
        return;
    }

    let (centre, radius) = (corner_away_from(agent.position, sketch), sketch.pixels(DIAL));
    let at = |vector: Point| centre + vector * (radius / full);
    sketch.dots([centre], DIAL + 3.0).fill(ink::LABEL_GROUND).stroke(ink::MUTED.fade(0.7), 1.2);
    let rim = Sketch::arc(centre, radius, 0.0, std::f64::consts::TAU);
    sketch.within([rim], |sketch| {
        for (index, &(obstacle, _, HalfPlane { point, normal })) in
            thought.planes.iter().enumerate()
        {
            let (middle, along) = (at(normal * point.dot(normal)), normal.perp() * radius);
            let behind = normal * (-2.0 * radius - middle.distance(centre));
            let colour = if obstacle == Obstacle::Wall { ink::WALL } else { ink::BAD };
            let (left, right) = (middle - along, middle + along);
            sketch.polygon([left, right, right + behind, left + behind]).fill(colour.fade(0.2));
            let is_latest = thought.chosen.is_none() && index + 1 == thought.planes.len();
            let (colour, width) = if is_latest { (ink::CHALK, 2.4) } else { (colour, 1.0) };
            sketch.line(left, right).stroke(colour, width);
        }
    });
    sketch.dots([centre], 2.0).fill(ink::CHALK);

    let title =
        if is_orca { lang.pick("velocities", "속도 공간") } else { lang.pick("forces", "힘") };
    let top = sketch
        .camera
        .to_map(sketch.camera.to_screen(centre) - Point::new(0.0, DIAL * sketch.zoom()));
    sketch.label(top, format!("#{} {title}", agent.id.0), ink::CHALK).minor();
    for &(arrow, colour, _) in &arrows {
        sketch.arrow(centre, at(arrow)).stroke(colour, 2.2);
        sketch.keep_clear(at(arrow), Bounds::around([Point::ZERO]).grown(3.0));
    }
    for &(arrow, colour, name) in
        arrows.iter().rev().filter(|(arrow, ..)| arrow.length() > 0.05 * full)
    {
        sketch.label(at(arrow), name, colour).minor();
    }
}

/// The dial's middle: at the bottom left, unless the agent is there.
fn corner_away_from(agent: Point, sketch: &Sketch) -> Point {
    let (size, inset) = (sketch.camera.size, (DIAL + 12.0) * sketch.zoom());
    let left = Point::new(inset, sketch.label_area().max.y - inset + 6.0);
    let is_covered = sketch.camera.to_screen(agent).distance(left) < 1.3 * inset;
    sketch.camera.to_map(if is_covered { Point::new(size.x - inset, left.y) } else { left })
}
