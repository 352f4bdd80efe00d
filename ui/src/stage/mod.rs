//! The stage: a crisp canvas, with a few controls over it.

mod overlay;
mod pace;
mod painter;
mod pointers;
mod screen;

use std::time::Duration;

use leptos::html::Canvas;
use leptos::prelude::*;
use navtrace_engine::geometry::{Bounds, Point};
use navtrace_lessons::lesson::View;
use navtrace_lessons::run::Marks;
use navtrace_lessons::scene::{Camera, Shape};
use navtrace_lessons::session::Command;
use wasm_bindgen::prelude::*;
use web_sys::{HtmlCanvasElement, ResizeObserver};

use self::overlay::Overlay;
pub(crate) use self::painter::Painter;
use self::pointers::{Pointers, REACH};
use self::screen::{Motion, Screen};
use crate::browser;
use crate::player::Player;

/// Steps that are asked for less than this apart are part of one scrub.
const SCRUB: Duration = Duration::from_millis(70);
/// The share of the way to its target that the camera goes in a second is 1 − e^−this.
const CAMERA_SPEED: f64 = 9.0;
/// After a seek of more steps than this the camera jumps, since all that it would pass is new.
const LONGEST_GLIDE: usize = 2_000;

/// One stage's own state.
#[derive(Clone, Copy)]
struct Viewport {
    /// Which run it shows.
    side: usize,
    /// The camera of the last picture.
    camera: StoredValue<Option<Camera>>,
    /// Where the user has put the camera. Without that, it follows the run.
    steered: Memo<Option<Camera>>,
    /// The labels of the last picture that can be tapped to be worked out.
    numbers: StoredValue<Vec<Bounds>>,
    /// The point of the map under the pointer.
    hover: RwSignal<Option<Point>>,
    /// Whether a tap does what the lesson says, and does not ask why.
    tap_edits: RwSignal<bool>,
}

#[component]
pub(crate) fn Stage(side: usize) -> impl IntoView {
    let player = Player::here();
    let canvas = NodeRef::<Canvas>::new();
    let viewport = Viewport {
        side,
        camera: StoredValue::new(None),
        steered: Memo::new(move |_| player.cameras.get()[side]),
        numbers: StoredValue::default(),
        hover: RwSignal::new(None),
        tap_edits: RwSignal::new(true),
    };
    let (redraw, size) = (Trigger::new(), StoredValue::new(None));
    canvas.on_load(move |canvas| {
        watch_size(&canvas, move || {
            size.try_set_value(None);
            redraw.notify();
        });
        watch_ratio(redraw);
    });
    keep_painted(player, viewport, canvas, redraw, size);

    // The user's camera means nothing on another map.
    let bounds = Memo::new(move |_| player.run(|run| run.bounds()));
    Effect::new(move || {
        let _ = bounds.get();
        // Moving a point on the edge of a drawing changes its bounds, and it is the same map.
        if player.editor.with_untracked(Option::is_none) {
            player.send(Command::Aim(side, None));
            viewport.camera.set_value(None);
        }
    });

    let pointers = Pointers::new(player, viewport);
    let keys = window_event_listener(leptos::ev::keydown, move |event| pointers.key(&event));
    let lifted =
        window_event_listener(leptos::ev::keyup, move |event| pointers.walk(&event, false));
    // A key that comes up in another window is never heard of.
    let left = window_event_listener(leptos::ev::blur, move |_| pointers.steer_by([false; 4]));
    on_cleanup(move || [keys, lifted, left].into_iter().for_each(|listener| listener.remove()));
    view! {
        <section class="stage">
            <canvas
                node_ref=canvas
                id=if side == 0 { "stage" } else { "stage-beside" }
                role="img"
                aria-label=move || player.words("The stage: a picture of this step", "화면: 지금 스텝의 그림").get()
                style:cursor=move || pointers.cursor()
                on:pointerdown=move |event| pointers.down(&event)
                on:pointermove=move |event| pointers.moved(&event)
                on:pointerup=move |event| pointers.up(&event, true)
                on:pointercancel=move |event| pointers.up(&event, false)
                on:pointerleave=move |event| viewport.hover.update(|at| _ = at.take_if(|_| event.pointer_type() == "mouse"))
                on:wheel=move |event| pointers.wheel(&event)
            />
            <Poster />
            <Overlay viewport />
        </section>
    }
}

/// The lesson's picture, for as long as its first run waits for the worker.
#[component]
fn Poster() -> impl IntoView {
    let player = Player::here();
    let is_waiting =
        Memo::new(move |_| player.runs_changed.get() == 0 && player.busy.with(Option::is_some));
    let source = move || browser::asset(&format!("{}.svg", untrack(|| player.lesson()).name));
    move || is_waiting.get().then(|| view! { <img class="poster" alt="" src=source() /> })
}

fn keep_painted(
    player: Player,
    viewport: Viewport,
    canvas: NodeRef<Canvas>,
    redraw: Trigger,
    size: StoredValue<Option<Point>>,
) {
    let screen = StoredValue::new_local(None::<Screen>);
    // Where the camera is heading, and when it last moved.
    let heading = StoredValue::new((None::<Camera>, 0.0));
    let last_step = StoredValue::new(0_usize);
    let last_paint = StoredValue::new(f64::MIN);
    let is_frame_due = StoredValue::new(false);
    let sharpening = StoredValue::new(None::<TimeoutHandle>);
    let is_motion_reduced = browser::prefers_reduced_motion();

    Effect::new(move || {
        redraw.track();
        player.clock.track();
        let Some(canvas) = canvas.get() else { return };
        // To ask for the size would lay the page out in the middle of every frame.
        let measure = || Point::new(canvas.client_width().into(), canvas.client_height().into());
        let size = *size.write_value().get_or_insert_with(measure);
        if size.x < 1.0 || size.y < 1.0 {
            return;
        }
        player.read_side(viewport.side, |run, view| {
            let whole = run.whole(size);
            let last = viewport.camera.get_value().filter(|last| last.size == size);
            let (last_target, last_time) = heading.get_value();
            let (round, editor) = (player.round.read(), player.editor.read());
            let round = round.as_ref().filter(|_| viewport.side == 0);
            let question = round.and_then(|round| Some((round.on(view.step)?, &round.picked[..])));
            let target = match viewport.steered.get() {
                Some(steered) => Camera { size, ..steered },
                None if player.is_held.get() => last.unwrap_or(whole),
                None if player.is_hurrying.get() || editor.is_some() => whole,
                None if let Some((question, _)) = question => question.camera(whole),
                None => view.camera(last.and(last_target).unwrap_or(whole), whole),
            };
            let elapsed = (browser::seconds() - last_time).clamp(0.0, 0.2);
            let elapsed = if last == last_target { 1.0 / 60.0 } else { elapsed };
            let sought =
                std::mem::replace(&mut *last_step.write_value(), view.step).abs_diff(view.step);
            let is_soon = browser::seconds() - last_paint.get_value() < SCRUB.as_secs_f64();
            let motion = match player.is_playing.get() {
                true if view.is_live || player.is_hurrying.get() => Motion::Playing,
                false if sought > 0 && is_soon => Motion::Scrubbing,
                _ => Motion::Still,
            };
            let has_leapt = sought > LONGEST_GLIDE && motion != Motion::Playing;
            let glides = !is_motion_reduced && !has_leapt && viewport.steered.with(Option::is_none);
            let camera = last
                .filter(|_| glides)
                .map_or(target, |last| last.towards(target, 1.0 - (-CAMERA_SPEED * elapsed).exp()));
            viewport.camera.set_value(Some(camera));
            heading.set_value((Some(target), browser::seconds()));

            let style = player.style.get();
            let key = (player.runs_changed.get(), view.backdrop_key(), style);
            let editor = editor.as_ref().map(|editor| (editor, REACH / camera.scale));
            let marks = Marks { selected: player.selected.get(), question, editor };
            let foreground = run.foreground(view, camera, style, marks);
            let mut screen = screen.write_value();
            let Some(screen) =
                screen.take().or_else(|| Screen::new(&canvas)).map(|it| screen.insert(it))
            else {
                return;
            };
            let backdrop = |style| run.backdrop(view, camera, style);
            let is_sharp = screen.show(camera, key, motion, backdrop, &foreground);
            viewport.numbers.set_value(numbers(view, &foreground.shapes));
            last_paint.set_value(browser::seconds());

            // The stage may be gone by the time that either of these comes.
            sharpening.write_value().take().inspect(|timer| timer.clear());
            if camera == target && !is_sharp {
                let sharpen = move || _ = sharpening.try_with_value(|_| redraw.notify());
                sharpening.set_value(set_timeout_with_handle(sharpen, SCRUB).ok());
            } else if camera != target && !std::mem::replace(&mut *is_frame_due.write_value(), true)
            {
                request_animation_frame(move || {
                    if is_frame_due.try_set_value(false).is_none() {
                        redraw.notify();
                    }
                });
            }
        });
    });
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

fn watch_size(canvas: &HtmlCanvasElement, resized: impl Fn() + 'static) {
    let resized = Closure::<dyn Fn()>::new(resized).into_js_value();
    if let Ok(observer) = ResizeObserver::new(resized.unchecked_ref()) {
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
