//! The stage: a crisp canvas, with a few controls over it.

mod frames;
mod overlay;
mod pace;
mod painter;
mod pointers;
mod screen;

use leptos::html::Canvas;
use leptos::prelude::*;
use navtrace_engine::geometry::{Bounds, Point};
use navtrace_lessons::scene::Camera;
use navtrace_lessons::session::Command;

use self::overlay::Overlay;
pub(crate) use self::painter::Painter;
use self::pointers::Pointers;
use crate::browser;
use crate::player::Player;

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
    Effect::new(move || {
        canvas
            .get()
            .into_iter()
            .for_each(|canvas| untrack(|| frames::keep_painted(player, viewport, canvas)));
    });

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
    let is_waiting = Memo::new(move |_| {
        player.runs_changed.get() == 0
            && player.busy.with(Option::is_some)
            && player.lesson().stages.debuggee().is_none()
    });
    let source = move || browser::asset(&format!("{}.svg", untrack(|| player.lesson()).name));
    move || is_waiting.get().then(|| view! { <img class="poster" alt="" src=source() /> })
}
