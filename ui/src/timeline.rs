//! The timeline: a real slider, under bands that give each stage room for a thumb.

use leptos::html::Input;
use leptos::prelude::*;
use navtrace_lessons::lesson::Landmark;
use navtrace_lessons::run::Band;
use web_sys::{MouseEvent, PointerEvent, WheelEvent};

use crate::player::Player;

/// More marks of one kind than this would only merge into a bar.
const MARK_SLOTS: f64 = 240.0;

/// The part of the timeline that shows, from 0 to 1.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Window {
    start: f64,
    width: f64,
}

impl Window {
    pub(crate) const WHOLE: Self = Self { start: 0.0, width: 1.0 };

    /// `factor` times closer, with `fixed` staying where it is.
    pub(crate) fn zoomed(self, factor: f64, fixed: f64) -> Self {
        let width = (self.width / factor).clamp(1e-6, 1.0);
        Self { start: (fixed - self.share(fixed) * width).clamp(0.0, 1.0 - width), width }
    }

    fn showing(self, position: f64) -> Self {
        match (0.0..=1.0).contains(&self.share(position)) {
            true => self,
            false => {
                Self { start: (position - self.width / 2.0).clamp(0.0, 1.0 - self.width), ..self }
            }
        }
    }

    fn share(self, position: f64) -> f64 {
        (position - self.start) / self.width
    }

    fn percent(self, position: f64) -> String {
        format!("{:.3}%", 100.0 * self.share(position).clamp(0.0, 1.0))
    }
}

#[component]
pub(crate) fn Timeline(window: RwSignal<Window>) -> impl IntoView {
    let player = Player::here();
    let slider = NodeRef::<Input>::new();
    let thumb =
        Memo::new(move |_| player.run(|run| run.bands.position(player.step.get())).unwrap_or(0.0));
    Effect::new(move || {
        let shown = if player.is_live.get() {
            Window::WHOLE
        } else {
            window.get_untracked().showing(thumb.get())
        };
        if shown != window.get_untracked() {
            window.set(shown);
        }
    });

    let position = move |event: &MouseEvent| {
        let track = slider.get_untracked()?.get_bounding_client_rect();
        let share = ((f64::from(event.client_x()) - track.left()) / track.width()).clamp(0.0, 1.0);
        Some(window.with_untracked(|window| window.start + share * window.width))
    };
    let is_held = StoredValue::new(false);
    let scrub = move |event: PointerEvent| {
        if let Some(position) = position(&event).filter(|_| is_held.get_value()) {
            player.go_to(untrack(|| player.run(|run| run.bands.step(position))).unwrap_or(0));
        }
    };
    let grab = move |event: PointerEvent| {
        if let Some(slider) = slider.get_untracked() {
            let _ = (slider.set_pointer_capture(event.pointer_id()), slider.focus());
        }
        is_held.set_value(true);
        scrub(event);
    };
    let release = move |_| is_held.set_value(false);
    let zoom = move |event: WheelEvent| {
        event.prevent_default();
        if let Some(fixed) = position(&event).filter(|_| !player.is_live.get_untracked()) {
            window.update(|window| {
                *window = window.zoomed(if event.delta_y() < 0.0 { 1.3 } else { 1.0 / 1.3 }, fixed)
            });
        }
    };

    let bands = Memo::new(move |_| player.run(|run| run.bands.0.clone()).unwrap_or_default());
    let current = Memo::new(move |_| bands.read().iter().position(|it| thumb.get() < it.span[1]));
    // A signal keeps hold of every effect that has read it until it next changes. Live, bands come
    // and go for ever, so none may have an effect of its own.
    let named_bands = move || {
        let (window, lang, current) = (window.get(), player.lang.get(), current.get());
        let band = |(index, &Band { title, span: [from, to], .. }): (usize, &Band)| {
            let right = format!("calc(100% - {})", window.percent(to));
            view! {
                <div class="band" class:current=current == Some(index) style:left=window.percent(from) style:right=right>
                    <span>{title.get(lang)}</span>
                </div>
            }
        };
        bands.read().iter().enumerate().map(band).collect_view()
    };
    let end = move || player.read(|run, _| run.end()).unwrap_or(0);
    let spoken = move || {
        player.read(|run, view| {
            format!("{}, {}", view.step, run.bands.at(view.step).title.get(view.lang))
        })
    };

    view! {
        <div class="timeline">
            <div class="track" aria-hidden="true">
                {named_bands}
                <div class="played" style:width=move || window.get().percent(thumb.get()) />
                <Landmarks window />
                <Marks window />
                <div class="thumb" style:left=move || window.get().percent(thumb.get()) />
            </div>
            // The slider's own dragging is even in steps, so it is stopped, and ours goes by the bands.
            <input
                node_ref=slider
                class="scrubber"
                type="range"
                min="0"
                max=end
                prop:value=move || {
                    // The range must be there before the value, or the browser clamps it.
                    slider.get().inspect(|slider| slider.set_max(&end().to_string()));
                    player.step.get()
                }
                aria-label=move || player.words("Timeline", "타임라인").get()
                aria-valuenow=move || player.step.get()
                aria-valuemax=end
                aria-valuetext=spoken
                on:input=move |event| {
                    if !is_held.get_value() {
                        player.go_to(event_target_value(&event).parse().unwrap_or(0));
                    }
                }
                on:mousedown=|event| event.prevent_default()
                on:touchstart=|event| event.prevent_default()
                on:pointerdown=grab
                on:pointermove=scrub
                on:pointerup=release
                on:pointercancel=release
                on:wheel=zoom
            />
        </div>
    }
}

#[component]
fn Marks(window: RwSignal<Window>) -> impl IntoView {
    let player = Player::here();
    let hits = Memo::new(move |_| {
        let breakpoints = player.breakpoints.get();
        let hits: Option<Vec<usize>> = player.run(|run| {
            let watched =
                run.trace.events.iter().take(if breakpoints.is_empty() { 0 } else { usize::MAX });
            watched
                .filter(|record| breakpoints.iter().any(|it| it.hits(record)))
                .map(|record| record.step)
                .collect()
        });
        hits.unwrap_or_default()
    });
    let marks = move |kind: &'static str, steps: &[usize]| {
        let window = window.get();
        let slots = player
            .run(|run| steps.iter().map(|&step| window.share(run.bands.position(step))).collect());
        let mut slots: Vec<f64> = slots.unwrap_or_default();
        slots.retain(|share| (0.0..=1.0).contains(share));
        slots.dedup_by_key(|share| (*share * MARK_SLOTS) as u32);
        let mark = |share: f64| view! { <i class=format!("mark {kind}") style:left=format!("{:.3}%", 100.0 * share) /> };
        slots.into_iter().map(mark).collect_view()
    };
    let alarms = move || {
        player
            .run(|run| run.alarms.iter().map(|alarm| alarm.step).collect::<Vec<_>>())
            .unwrap_or_default()
    };
    view! {
        {move || hits.with(|hits| marks("breakpoint", hits))}
        {move || marks("bookmark", &player.bookmarks.get())}
        {move || marks("difference", &Vec::from_iter(player.parting()))}
        {move || marks("alarm", &alarms())}
    }
}

/// The lesson's own marks. They are many and keep moving, so each kind is one path.
#[component]
fn Landmarks(window: RwSignal<Window>) -> impl IntoView {
    let player = Player::here();
    let all =
        Memo::new(move |_| player.run(|run| run.plain_view().landmarks()).unwrap_or_default());
    let path = move |kind: Landmark, class: &'static str, shape: &'static str| {
        let data = move || {
            let (window, all) = (window.get(), all.read());
            let steps = all.iter().filter(|&&(_, other)| other == kind);
            let slots = player.run(|run| {
                steps.map(|&(step, _)| window.share(run.bands.position(step))).collect()
            });
            let mut slots: Vec<f64> = slots.unwrap_or_default();
            slots.retain(|share| (0.0..=1.0).contains(share));
            slots.dedup_by_key(|share| (*share * MARK_SLOTS) as u32);
            slots
                .iter()
                .map(|share| format!("M{} {shape}", (1000.0 * share) as u32))
                .collect::<String>()
        };
        view! { <path class=class d=data /> }
    };
    view! {
        <svg class="landmarks" viewBox="0 0 1000 20" preserveAspectRatio="none">
            {path(Landmark::Routine, "routine", "6v8")}
            {path(Landmark::Lost, "lost", "10m-4 -4l8 8m0 -8l-8 8")}
            {path(Landmark::Down, "down", "19l-6 -12h12z")}
            {path(Landmark::Up, "up", "19v-17m-7 7l7 -7l7 7")}
        </svg>
    }
}
