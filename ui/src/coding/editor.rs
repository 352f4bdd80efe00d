//! The page's end of `editor.js`.

use std::time::Duration;

use leptos::html::Div;
use leptos::prelude::*;
use leptos::task::spawn_local;
use navtrace_engine::debug::Target;
use navtrace_engine::trace::Program;
use navtrace_lessons::catalog::code::History;
use navtrace_lessons::session::Command;
use serde_json::json;
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

use super::Desk;
use crate::browser;
use crate::player::Player;

#[wasm_bindgen]
extern "C" {
    type Module;
    #[wasm_bindgen(method)]
    fn mount(this: &Module, parent: &HtmlElement, tell: &JsValue) -> Mirror;

    type Mirror;
    #[wasm_bindgen(method)]
    fn show(this: &Mirror, look: &str);
    #[wasm_bindgen(method)]
    fn close(this: &Mirror);
}

/// On a phone, typing takes the whole screen.
fn set_typing(is_typing: bool) {
    browser::set_on_root("data-typing", if is_typing { "on" } else { "off" });
}

#[component]
pub(super) fn Editor() -> impl IntoView {
    let player = Player::here();
    let desk = Desk(player);
    let recorded = Memo::new(move |_| {
        player.run(|run| History::of(&run.plain_view()).source.clone()).unwrap_or_default()
    });
    let is_open = Memo::new(move |_| desk.is_open());
    let text = Memo::new(move |_| if is_open.get() { desk.text() } else { recorded.get() });
    let label = move || match is_open.get() {
        true => player.lang.get().pick("Your code", "내 코드"),
        false => player.lang.get().pick("Source", "소스 코드"),
    };
    let look = move || {
        let place = player.read(|run, view| {
            let is_wrong = run.trace.events.has(Program::KIND.Error) && view.step + 1 >= run.end();
            (History::of(view).line(view.step), is_wrong)
        });
        // Once the text has been edited, the run's lines are no longer its lines.
        let (line, is_wrong) =
            place.filter(|_| *text.read() == *recorded.read()).unwrap_or_default();
        let line_of = |target| if let Target::Line(line) = target { Some(line) } else { None };
        let breakpoints = Vec::from_iter(
            player.breakpoints.get().into_iter().filter_map(|it| line_of(it.target)),
        );
        json!({ "text": text.get(), "label": label(), "isFixed": !is_open.get(), "line": line, "isWrong": is_wrong, "breakpoints": breakpoints })
    };

    let is_edited = StoredValue::new(false);
    let hear = move |kind: String, detail: Option<String>| match (kind.as_str(), detail) {
        ("typed", Some(text)) => {
            is_edited.try_set_value(true);
            desk.type_in(text);
        }
        ("break", Some(line)) => line
            .parse()
            .into_iter()
            .for_each(|it| player.send(Command::ToggleBreakpoint(Target::Line(it)))),
        ("run", _) => desk.run(),
        ("focus", _) => set_typing(is_open.try_get_untracked() == Some(true)),
        _ => {
            if is_edited.try_update_value(std::mem::take) == Some(true) {
                desk.commit();
            }
            // The press that took the focus must land before the screen is laid out anew.
            let is_back = || {
                document()
                    .active_element()
                    .is_some_and(|it| it.matches(".cm-content, .plain-code") == Ok(true))
            };
            set_timeout(move || set_typing(is_back()), Duration::from_millis(250));
        }
    };

    let (parent, is_plain) = (NodeRef::<Div>::new(), RwSignal::new(false));
    let mirror = RwSignal::new_local(None::<Mirror>);
    spawn_local(async move {
        match (browser::import("editor.js").await, parent.try_get_untracked().flatten()) {
            (Some(module), Some(parent)) => {
                let tell = Closure::<dyn Fn(String, Option<String>)>::new(hear).into_js_value();
                mirror.set(Some(module.unchecked_into::<Module>().mount(&parent, &tell)));
            }
            _ => _ = is_plain.try_set(true),
        }
    });
    Effect::new(move || mirror.read().iter().for_each(|mirror| mirror.show(&look().to_string())));
    on_cleanup(move || {
        _ = mirror.try_with_untracked(|mirror| mirror.iter().for_each(Mirror::close))
    });

    let tell = move |kind: &str, detail| hear(kind.to_owned(), detail);
    view! {
        <div class="code-editor" node_ref=parent>
            <Show when=move || is_plain.get()>
                <textarea class="plain-code" spellcheck="false" autocapitalize="off" aria-label=label readonly=move || !is_open.get() prop:value=text
                    on:input=move |event| tell("typed", Some(event_target_value(&event)))
                    on:focus=move |_| tell("focus", None)
                    on:blur=move |_| tell("blur", None)
                />
            </Show>
        </div>
    }
}
