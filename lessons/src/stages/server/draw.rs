//! Both views of the player, and what the server measures them by.

use navtrace_engine::geometry::{Place, Point};
use navtrace_engine::server::{Check, ServerEvent, ServerState, ServerView, ValidatorOptions};

use super::words::offence_name;
use crate::lesson::View;
use crate::scene::{Colour, Sketch, ink, props};
use crate::stages::ground::Lens;
use crate::text::Text;

pub(super) const CLIENT: (Text, Colour) =
    (Text::new("client", "클라이언트"), Colour::pair(0xfff3dc, 0x4a3410));
pub(super) const SERVER: (Text, Colour) = (Text::new("server", "서버"), ink::LEFT);
/// A correction is the server doing its job, so it must not look like a broken rule.
pub(super) const CORRECTION: Colour = ink::PASTED;
/// For how many frames a correction stays on the stage.
const LINGER: u32 = 100;
const MOST_CIRCLES: f64 = 150.0;

/// The correction that this step is about, or that is still fresh.
pub(super) fn fresh_correction(state: &ServerState) -> Option<&ServerEvent> {
    correction_within(LINGER, state)
}

pub(super) fn correction_within(frames: u32, state: &ServerState) -> Option<&ServerEvent> {
    match state.tick {
        Some(now) => state
            .correction
            .as_ref()
            .filter(|(then, _)| now.saturating_sub(*then) < frames)
            .map(|(_, event)| event),
        None => state
            .view()?
            .verdict
            .as_ref()
            .filter(|event| matches!(event, ServerEvent::Correct { .. })),
    }
}

pub(super) fn draw(view: &View, state: &ServerState, lens: Lens, sketch: &mut Sketch) {
    let others = state.players.iter().filter(|(id, _)| Some(**id) != state.current);
    sketch
        .dots(others.map(|(_, other)| lens.at(other.client)), 4.0)
        .fill(ink::MUTED)
        .stroke(ink::SHADOW, 1.0);
    let Some(player) = state.view() else { return };
    expected_path(player, state.options.validator, lens, sketch);
    player.destination.iter().for_each(|&destination| props::pin(sketch, lens.at(destination)));

    if let Some((position, target)) = player.follower {
        let (at, size) = (lens.at(position), sketch.pixels(5.0));
        if let Some(target) = target.filter(|target| target.point != position.point) {
            sketch.arrow(at, lens.at(target)).stroke(ink::PATH, 1.8);
        }
        let diamond =
            [[size, 0.0], [0.0, size], [-size, 0.0], [0.0, -size]].map(|way| at + Point::from(way));
        sketch.polygon(diamond).fill(ink::PATH).stroke(ink::SHADOW, 1.0);
        if position.point.distance(player.server.point) > 1.0 {
            sketch.label(at, view.lang.pick("follower", "추적자"), ink::PATH).minor();
        }
    }

    if let Some(&ServerEvent::Correct { offence, claimed, position, .. }) = fresh_correction(state)
    {
        sketch.arrow(lens.at(claimed), lens.at(position)).stroke(CORRECTION, 2.6);
        sketch.cross_mark(lens.at(claimed), 5.5).stroke(CORRECTION, 3.0);
        sketch.label(lens.at(claimed), offence_name(offence).get(view.lang), CORRECTION);
    }

    let (server, client) = (lens.at(player.server), lens.at(player.client));
    sketch.dot(server, 9.5).tint(SERVER.1, 0.3, 2.2);
    sketch.label(server, SERVER.0.get(view.lang), SERVER.1).minor();
    let ahead =
        Place { point: player.client.point + Point::from_angle(player.facing), ..player.client };
    let stride = (player.client.point.x + 0.7 * player.client.point.y) * 4.0;
    sketch.keep_clear(client, props::MARKER_SPACE);
    props::character(sketch, client, lens.at(ahead) - client, stride);
    let name =
        state.current.and_then(|id| state.names.get(id.index())).filter(|name| !name.is_empty());
    let above = client - Point::new(0.0, sketch.pixels(40.0));
    sketch
        .label(above, name.map_or(CLIENT.0.get(view.lang), String::as_str), CLIENT.1)
        .centred()
        .minor();
}

/// The path, its samples, and all that is within the tolerance of what the check measures to.
fn expected_path(player: &ServerView, options: ValidatorOptions, lens: Lens, sketch: &mut Sketch) {
    let Some(track) = &player.track else { return };
    let least = track.length() / MOST_CIRCLES;
    let centres = match options.check {
        Check::Classic => options.spacing,
        Check::Strict => options.tolerance / 3.0,
    };
    let circles =
        track.samples(centres.max(least)).map(|(_, centre)| lens.ring(centre, options.tolerance));
    let zone = sketch.polygons(circles).fill(ink::CORRIDOR.fade(0.2));
    if options.check == Check::Classic {
        zone.stroke(ink::CORRIDOR.fade(0.6), 0.9);
    }
    sketch
        .polyline(&lens.all(&track.places().collect::<Vec<_>>()))
        .stroke(ink::CORRIDOR.mix(ink::CHALK, 0.25), 1.8);
    let samples = track.samples(options.spacing.max(least)).map(|(_, sample)| lens.at(sample));
    sketch.dots(samples, 2.0).fill(ink::CHALK.fade(0.9));
}
