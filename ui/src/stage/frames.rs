//! Paints a frame whenever the step, the camera or the stage's size changes.

use std::time::Duration;

use leptos::prelude::*;
use navtrace_engine::geometry::{Bounds, Point};
use navtrace_lessons::lesson::View;
use navtrace_lessons::run::{Marks, Run};
use navtrace_lessons::scene::{Camera, Shape, Style};
use wasm_bindgen::prelude::*;
use web_sys::{HtmlCanvasElement, ResizeObserver};

use super::Viewport;
use super::pointers::REACH;
use super::screen::{Motion, Screen};
use crate::browser;
use crate::player::Player;

/// The share of the way to its target that the camera goes in a second is 1 − e^−this.
const CAMERA_SPEED: f64 = 9.0;
/// After a seek of more steps than this the camera jumps, since all that it would pass is new.
const LONGEST_GLIDE: usize = 2_000;
/// Seeks of more than so many steps, and less than so many seconds apart, are a scrub.
const SCRUB: (usize, f64) = (20, 0.25);
/// How long a rough or stretched picture waits for the next, before it is painted sharp.
const REST: Duration = Duration::from_millis(60);

/// What one frame leaves for the next.
struct Frames {
    player: Player,
    viewport: Viewport,
    screen: Screen,
    is_motion_reduced: bool,
    /// Where the camera was heading.
    target: Option<Camera>,
    /// The same, unless somebody steered it. It stays for as long as it shows the step.
    framing: Option<Camera>,
    step: usize,
    motion: Motion,
    time: f64,
}

/// When to paint again, though nothing else changes.
enum Next {
    Never,
    Frame,
    AtRest,
}

pub(super) fn keep_painted(player: Player, viewport: Viewport, canvas: HtmlCanvasElement) {
    let Some(screen) = Screen::new(&canvas) else { return };
    let is_motion_reduced = browser::prefers_reduced_motion();
    let (target, framing, step, motion, time) = (None, None, 0, Motion::Still, f64::MIN);
    let mut frames =
        Frames { player, viewport, screen, is_motion_reduced, target, framing, step, motion, time };

    let (redraw, size) = (Trigger::new(), RwSignal::new(Point::ZERO));
    watch_size(&canvas, size);
    watch_ratio(redraw);
    let (mut frame, mut timer) = (None::<AnimationFrameRequestHandle>, None::<TimeoutHandle>);
    Effect::new(move || {
        redraw.track();
        player.clock.track();
        frame.take().inspect(|frame| frame.cancel());
        timer.take().inspect(|timer| timer.clear());
        let size = Some(size.get()).filter(|size| size.x >= 1.0 && size.y >= 1.0);
        let next =
            player.read_side(viewport.side, |run, view| Some(frames.paint(run, view, size?)));
        match next.flatten().unwrap_or(Next::Never) {
            Next::Never => {}
            Next::Frame => {
                frame = request_animation_frame_with_handle(move || redraw.notify()).ok()
            }
            Next::AtRest => timer = set_timeout_with_handle(move || redraw.notify(), REST).ok(),
        }
    });
}

impl Frames {
    fn paint(&mut self, run: &Run, view: &View, size: Point) -> Next {
        let Self { player, viewport, .. } = *self;
        let (round, editor) = (player.round.read(), player.editor.read());
        let round = round.as_ref().filter(|_| viewport.side == 0);
        let question = round.and_then(|round| Some((round.on(view.step)?, &round.picked[..])));
        let (sought, elapsed) = (self.step.abs_diff(view.step), browser::seconds() - self.time);
        let motion = self.motion(view, sought, elapsed);

        let whole = run.whole(size);
        let teachers =
            player.window.get().map(|it| Camera::fit(Bounds::around(it), size, whole.y_down));
        let steered = viewport.steered.get().or(teachers);
        let last = viewport.camera.get_value().filter(|last| last.size == size);
        let is_racing = player.is_hurrying.get() || motion == Motion::Scrubbing;
        let target = match (steered, question) {
            (Some(steered), _) => Camera { size, ..steered },
            _ if player.is_held.get() => last.unwrap_or(whole),
            _ if is_racing || editor.is_some() => whole,
            (None, Some((question, _))) => question.camera(whole),
            (None, None) => view.camera(last.and(self.framing).unwrap_or(whole), whole),
        };
        let has_leapt = [self.motion, motion].contains(&Motion::Scrubbing)
            || (sought > LONGEST_GLIDE && motion != Motion::Playing);
        let elapsed = if last == self.target { 1.0 / 60.0 } else { elapsed.clamp(0.0, 0.2) };
        let camera = last
            .filter(|_| !self.is_motion_reduced && !has_leapt && steered.is_none())
            .map_or(target, |last| last.towards(target, 1.0 - (-CAMERA_SPEED * elapsed).exp()));

        let style = player.style.get();
        let key = (player.runs_changed.get(), view.backdrop_key(), style);
        let editor = editor.as_ref().map(|editor| (editor, REACH / camera.scale));
        let heat = player.heat.read();
        let marks = Marks { selected: player.selected.get(), question, editor, heat: &heat };
        let is_rough = motion == Motion::Scrubbing;
        let foreground = run.foreground(view, camera, Style { is_rough, ..style }, marks);
        let backdrop = |style| run.backdrop(view, camera, style);
        let is_sharp = self.screen.show(camera, key, motion, backdrop, &foreground);

        viewport.camera.set_value(Some(camera));
        viewport.numbers.set_value(numbers(view, &foreground.shapes));
        self.framing = steered.is_none().then_some(target);
        (self.target, self.step, self.motion, self.time) =
            (Some(target), view.step, motion, browser::seconds());
        match camera == target {
            false => Next::Frame,
            true if is_rough || !is_sharp => Next::AtRest,
            true => Next::Never,
        }
    }

    fn motion(&self, view: &View, sought: usize, elapsed: f64) -> Motion {
        let is_heavy =
            sought > LONGEST_GLIDE || self.motion == Motion::Scrubbing || self.screen.is_costly();
        match self.player.is_playing.get() {
            true if view.is_live || self.player.is_hurrying.get() => Motion::Playing,
            false if is_heavy && sought > SCRUB.0 && elapsed < SCRUB.1 => Motion::Scrubbing,
            _ => Motion::Still,
        }
    }
}

/// Where the numbers that this step works out are written.
fn numbers(view: &View, shapes: &[Shape]) -> Vec<Bounds> {
    let Some(working) = view.working() else { return Vec::new() };
    let place = |shape: &Shape| match shape {
        // A bare number is some other node's.
        Shape::Text { centre, text, size, .. } if text.contains(' ') => {
            (!working.find_in(text).is_empty())
                .then(|| Shape::text_bounds(*centre, text, 0.7 * size))
        }
        _ => None,
    };
    shapes.iter().filter_map(place).collect()
}

/// To ask for the size in each frame would have the page laid out there and then.
fn watch_size(canvas: &HtmlCanvasElement, size: RwSignal<Point>) {
    let watched = canvas.clone();
    let measure = move || {
        _ = size.try_set(Point::new(watched.client_width().into(), watched.client_height().into()))
    };
    measure();
    if let Ok(observer) =
        ResizeObserver::new(Closure::<dyn Fn()>::new(measure).into_js_value().unchecked_ref())
    {
        observer.observe(canvas);
    }
}

/// A window that moves to another screen changes its pixel ratio without changing its size.
fn watch_ratio(redraw: Trigger) {
    let query = format!("(resolution: {}dppx)", window().device_pixel_ratio());
    if let Ok(Some(query)) = window().match_media(&query) {
        let held = query.clone();
        let changed = Closure::once_into_js(move || {
            held.set_onchange(None);
            redraw.notify();
            watch_ratio(redraw);
        });
        query.set_onchange(Some(changed.unchecked_ref()));
    }
}
