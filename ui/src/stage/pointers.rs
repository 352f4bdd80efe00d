//! Fingers and the mouse on the stage: tap, drag a handle, pan, and pinch or wheel to zoom.

use leptos::prelude::*;
use navtrace_engine::geometry::Point;
use navtrace_lessons::lesson::Handle;
use navtrace_lessons::scene::Camera;
use navtrace_lessons::session::{Command, Stroke};
use web_sys::{Element, KeyboardEvent, MouseEvent, PointerEvent, WheelEvent};

use super::Viewport;
use crate::keys::is_shortcut;
use crate::player::Player;

/// How far, in pixels, a press may wander and still be a tap.
const TAP_SLOP: f64 = 7.0;
/// Half the width of a fingertip.
pub(super) const REACH: f64 = 22.0;
/// A marker stands above its point, and is grabbed by its middle.
const MARKER_MIDDLE: Point = Point::new(0.0, -12.0);

/// The keys that steer a simulation, and which way on the screen.
const WALKING_KEYS: [(&str, Point); 4] = [
    ("KeyW", Point::new(0.0, -1.0)),
    ("KeyA", Point::new(-1.0, 0.0)),
    ("KeyS", Point::new(0.0, 1.0)),
    ("KeyD", Point::new(1.0, 0.0)),
];

#[derive(Default)]
struct Press {
    /// Each pointer that is down, and where it is.
    touches: Vec<(i32, Point)>,
    start: Point,
    has_moved: bool,
    /// The handle being held, and how far from the pointer it is.
    held: Option<(&'static str, Point)>,
    /// Whether the editor or a brush has the press.
    is_stroke: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Pointers {
    player: Player,
    viewport: Viewport,
    press: StoredValue<Press>,
    /// Which of [`WALKING_KEYS`] are down.
    walking: StoredValue<[bool; 4]>,
}

fn pixel(event: &MouseEvent) -> Point {
    let stage = event_target::<Element>(event).get_bounding_client_rect();
    Point::new(
        f64::from(event.client_x()) - stage.left(),
        f64::from(event.client_y()) - stage.top(),
    )
}

/// The point of the map at `pixel`, with no more digits than the pointer has.
fn rounded(camera: Camera, pixel: Point) -> Point {
    let per_unit = 10_f64.powf(camera.scale.log10().ceil());
    let exact = camera.to_map(pixel) * per_unit;
    Point::new(exact.x.round(), exact.y.round()) / per_unit
}

impl Pointers {
    pub(super) fn new(player: Player, viewport: Viewport) -> Self {
        Self { player, viewport, press: StoredValue::default(), walking: StoredValue::default() }
    }

    fn camera(self) -> Option<Camera> {
        self.viewport.steered.get_untracked().or(self.viewport.camera.get_value())
    }

    fn handle_at(self, at: Point) -> Option<(&'static str, Point)> {
        let camera = self.camera()?;
        let handles =
            untrack(|| self.player.read_side(self.viewport.side, |_, view| view.handles()))?;
        let offsets = handles
            .into_iter()
            .map(|Handle { name, at: point }| (name, camera.to_screen(point) - at));
        let distance = |offset: Point| offset.length().min((offset + MARKER_MIDDLE).length());
        offsets
            .filter(|&(_, offset)| distance(offset) <= REACH)
            .min_by(|a, b| distance(a.1).total_cmp(&distance(b.1)))
    }

    fn is_on_number(self, at: Point) -> bool {
        let is_told = self.viewport.side == 0 && self.player.round.with_untracked(Option::is_none);
        is_told && self.viewport.numbers.read_value().iter().any(|label| label.holds(at))
    }

    pub(super) fn cursor(self) -> &'static str {
        let hovered = self.viewport.hover.get().zip(self.camera());
        match hovered.and_then(|(at, camera)| self.handle_at(camera.to_screen(at))) {
            _ if self.player.is_held.get() && self.press.read_value().has_moved => "grabbing",
            Some(_) => "grab",
            None => "crosshair",
        }
    }

    pub(super) fn down(self, event: &PointerEvent) {
        if event.button() != 0 {
            return;
        }
        let _ = event_target::<Element>(event).set_pointer_capture(event.pointer_id());
        let at = pixel(event);
        let handle = self.handle_at(at);
        self.press.update_value(|press| {
            press.touches.push((event.pointer_id(), at));
            let is_first = press.touches.len() == 1;
            (press.start, press.has_moved, press.held) = (
                at,
                !is_first,
                if is_first { handle } else { press.held.filter(|_| press.has_moved) },
            );
        });
        self.viewport.hover.set(self.camera().map(|camera| rounded(camera, at)));
        self.begin_stroke(at, handle.is_none());
    }

    /// One finger draws or paints. A second takes that back, and both move the camera.
    fn begin_stroke(self, at: Point, is_free: bool) {
        let Some(camera) = self.camera().filter(|_| self.viewport.side == 0) else { return };
        let is_stroke = is_free
            && self.press.read_value().touches.len() == 1
            && self.player.peek(|it| it.takes_strokes(self.viewport.tap_edits.get_untracked()));
        let was_stroke = std::mem::replace(&mut self.press.write_value().is_stroke, is_stroke);
        if is_stroke {
            self.stroke(Stroke::Press { at: rounded(camera, at), reach: REACH / camera.scale });
        } else if was_stroke {
            self.stroke(Stroke::Abandon);
        }
    }

    fn stroke(self, stroke: Stroke) {
        self.player.send(Command::Stroke(stroke));
    }

    pub(super) fn moved(self, event: &PointerEvent) {
        let (at, Some(camera)) = (pixel(event), self.camera()) else { return };
        self.viewport.hover.set(Some(rounded(camera, at)));
        let mut press = self.press.write_value();
        let Some(index) = press.touches.iter().position(|&(id, _)| id == event.pointer_id()) else {
            return;
        };
        press.has_moved |= at.distance(press.start) > TAP_SLOP;
        if !press.has_moved {
            return;
        }
        let before = std::mem::replace(&mut press.touches[index].1, at);
        let partner =
            press.touches.iter().find(|&&(id, _)| id != event.pointer_id()).map(|&(_, at)| at);
        match (press.held, partner) {
            _ if press.is_stroke => self.stroke(Stroke::Move(rounded(camera, at))),
            (Some((handle, offset)), _) => {
                let at = rounded(camera, at + offset);
                self.player.send(Command::Drag { side: self.viewport.side, handle, at });
            }
            (None, Some(partner)) => {
                let factor = at.distance(partner).max(1.0) / before.distance(partner).max(1.0);
                self.steer(before.lerp(partner, 0.5), at.lerp(partner, 0.5), factor);
            }
            (None, None) => self.steer(before, at, 1.0),
        }
    }

    pub(super) fn up(self, event: &PointerEvent, is_deliberate: bool) {
        let mut press = self.press.write_value();
        let was_down =
            press.touches.extract_if(.., |&mut (id, _)| id == event.pointer_id()).count() > 0;
        let was_tap = was_down && is_deliberate && !press.has_moved;
        if press.held.take().is_some() {
            self.player.send(Command::Drop);
        }
        if std::mem::take(&mut press.is_stroke) {
            self.stroke(if is_deliberate { Stroke::Lift { was_tap } } else { Stroke::Abandon });
        } else if was_tap && self.is_on_number(pixel(event)) {
            self.player.send(Command::ShowWorking(true));
        } else if let Some(camera) = self.camera().filter(|_| was_tap) {
            self.player.send(Command::Tap {
                side: self.viewport.side,
                at: rounded(camera, pixel(event)),
                reach: REACH / camera.scale,
                is_tool_on: self.viewport.tap_edits.get_untracked(),
            });
        }
    }

    /// Hears that a key has gone down or up, in case it steers a simulation.
    pub(super) fn walk(self, event: &KeyboardEvent, is_down: bool) {
        if let Some(key) = WALKING_KEYS.iter().position(|&(code, _)| code == event.code()) {
            let mut keys = self.walking.get_value();
            keys[key] = is_down;
            self.steer_by(keys);
        }
    }

    pub(super) fn steer_by(self, keys: [bool; 4]) {
        let has_changed = std::mem::replace(&mut *self.walking.write_value(), keys) != keys;
        let is_steered =
            self.player.peek(|it| it.ticks().is_some_and(|it| it.simulated.is_steered));
        if let Some(camera) =
            self.camera().filter(|_| has_changed && is_steered && self.viewport.side == 0)
        {
            let held = WALKING_KEYS.iter().zip(keys).filter(|&(_, is_down)| is_down);
            let way = held.fold(Point::ZERO, |sum, (&(_, way), _)| sum + way);
            let way = (camera.to_map(way) - camera.to_map(Point::ZERO)).unit();
            self.player.send(Command::Steer(way));
        }
    }

    /// Brings what is under one pixel to another, `factor` times as large.
    fn steer(self, from: Point, to: Point, factor: f64) {
        let Some(camera) = self.camera() else { return };
        let Some(whole) = untrack(|| self.player.run(|run| run.whole(camera.size))) else { return };
        let scale = (camera.scale * factor).clamp(whole.scale / 8.0, whole.scale * 1e6);
        let aimed = camera.holding(camera.to_map(from), to, scale);
        self.player.send(Command::Aim(self.viewport.side, Some(aimed)));
    }

    pub(super) fn wheel(self, event: &WheelEvent) {
        event.prevent_default();
        let pixels = event.delta_y()
            * if event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { 32.0 };
        // A pinch on a touchpad comes as a wheel with Ctrl held, in far smaller amounts.
        let gain = if event.ctrl_key() { 0.01 } else { 0.002 };
        self.steer(pixel(event), pixel(event), (-gain * pixels).clamp(-1.0, 1.0).exp());
    }

    pub(super) fn key(self, event: &KeyboardEvent) {
        let Some(middle) =
            self.camera().map(|camera| camera.size / 2.0).filter(|_| is_shortcut(event))
        else {
            return;
        };
        match event.code().as_str() {
            "Equal" | "NumpadAdd" => self.steer(middle, middle, 1.5),
            "Minus" | "NumpadSubtract" => self.steer(middle, middle, 1.0 / 1.5),
            "Digit0" => self.player.send(Command::Aim(self.viewport.side, None)),
            _ => self.walk(event, true),
        }
    }
}
