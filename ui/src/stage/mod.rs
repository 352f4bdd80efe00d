//! The stage: a crisp canvas, with a few controls over it.

mod overlay;
mod painter;
mod pointers;
mod screen;

use std::time::Duration;

use leptos::html::Canvas;
use leptos::prelude::*;
use navtrace_engine::geometry::Point;
use navtrace_lessons::run::Marks;
use navtrace_lessons::scene::Camera;
use navtrace_lessons::session::Command;
use wasm_bindgen::prelude::*;
use web_sys::{HtmlCanvasElement, ResizeObserver};

use self::overlay::Overlay;
pub(crate) use self::painter::Painter;
use self::pointers::{Pointers, REACH};
use self::screen::Screen;
use crate::browser;
use crate::player::Player;

/// The size, in pixels, under which the camera goes to a step, and to a whole live run.
const LEAST_STEP: f64 = 70.0;
const LEAST_RUN: f64 = 110.0;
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
        hover: RwSignal::new(None),
        tap_edits: RwSignal::new(true),
    };
    let redraw = Trigger::new();
    canvas.on_load(move |canvas| {
        watch_size(&canvas, redraw);
        watch_ratio(redraw);
    });
    keep_painted(player, viewport, canvas, redraw);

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
            <Overlay viewport />
        </section>
    }
}

fn keep_painted(player: Player, viewport: Viewport, canvas: NodeRef<Canvas>, redraw: Trigger) {
    let screen = StoredValue::new_local(None::<Screen>);
    // Where the camera is heading, and when it last moved.
    let heading = StoredValue::new((None::<Camera>, 0.0));
    let last_step = StoredValue::new(0_usize);
    let is_frame_due = StoredValue::new(false);
    let is_motion_reduced = browser::prefers_reduced_motion();

    Effect::new(move || {
        redraw.track();
        player.clock.track();
        let Some(canvas) = canvas.get() else { return };
        let size = Point::new(canvas.client_width().into(), canvas.client_height().into());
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
                None => {
                    let from = last.and(last_target).unwrap_or(whole);
                    from.following(
                        whole,
                        view.focus(),
                        if view.is_live { LEAST_RUN } else { LEAST_STEP },
                    )
                }
            };
            let elapsed = (browser::seconds() - last_time).clamp(0.0, 0.2);
            let elapsed = if last == last_target { 1.0 / 60.0 } else { elapsed };
            let sought =
                std::mem::replace(&mut *last_step.write_value(), view.step).abs_diff(view.step);
            let has_leapt = sought > LONGEST_GLIDE && !player.is_playing.get_untracked();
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
            let is_sharp =
                screen.show(camera, key, || run.backdrop(view, camera, style), &foreground);

            if (camera != target || !is_sharp)
                && !std::mem::replace(&mut *is_frame_due.write_value(), true)
            {
                let again = move || {
                    // The stage may be gone by now.
                    if is_frame_due.try_set_value(false).is_none() {
                        redraw.notify();
                    }
                };
                if camera == target {
                    set_timeout(again, Duration::from_millis(140))
                } else {
                    request_animation_frame(again)
                }
            }
        });
    });
}

fn watch_size(canvas: &HtmlCanvasElement, redraw: Trigger) {
    let resized = Closure::<dyn Fn()>::new(move || redraw.notify()).into_js_value();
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
