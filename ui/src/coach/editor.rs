//! The editor's buttons.

use leptos::prelude::*;
use navtrace_lessons::edit::{Change, Editor, Medium};
use navtrace_lessons::session::Command;
use navtrace_lessons::text::Text;

use crate::player::Player;
use crate::widgets::{Button, IconButton, icon};

fn hint(medium: Medium) -> Text {
    match medium {
        Medium::Room => Text::new(
            "Drag on the floor to draw a crate. Drag one to move it, or its knob to turn it.",
            "바닥을 끌면 상자가 생깁니다. 상자를 끌면 옮겨지고, 손잡이를 끌면 돌아갑니다.",
        ),
        Medium::Points => Text::new(
            "Tap to set down a point. Drag one to move it.",
            "누르면 점이 생깁니다. 점을 끌면 옮겨집니다.",
        ),
        Medium::Portals => Text::new(
            "Drag across the way to draw a portal. Drag one to move it, or its knob to turn it.",
            "길을 가로질러 끌면 문이 생깁니다. 문을 끌면 옮겨지고, 손잡이를 끌면 돌아갑니다.",
        ),
    }
}

#[component]
pub(super) fn EditorCard() -> impl IntoView {
    let player = Player::here();
    let tool = move |outline, class, name, can: fn(&Editor) -> bool, change: Change| {
        let is_off = Signal::derive(move || !player.editor.with(|it| it.as_ref().is_some_and(can)));
        view! { <IconButton outline class name is_off press=move || player.send(Command::Draw(change)) /> }
    };
    let medium = Memo::new(move |_| player.editor.with(|it| Some(it.as_ref()?.drawing().medium)));
    let words = move |en, ko| player.words(en, ko);
    view! {
        <section class="card editor" aria-label=move || words("Editor", "편집기").get()>
            <div class="tools">
                {tool(icon::ADD, "", words("Add one", "하나 더하기"), |_| true, Change::Add)}
                {tool(icon::STAGE, "", words("Select the next (N)", "다음 것 고르기 (N)"), |_| true, Change::SelectNext)}
                {tool(icon::TURN, "", words("Turn (R)", "돌리기 (R)"), |it| it.selected().is_some() && it.drawing().medium != Medium::Points, Change::Turn)}
                {tool(icon::DELETE, "", words("Delete", "지우기"), Editor::can_delete, Change::Delete)}
                {tool(icon::UNDO, "", words("Undo the edit", "편집 취소"), Editor::can_undo, Change::Undo)}
                {tool(icon::UNDO, "mirrored", words("Redo the edit", "다시 실행"), Editor::can_redo, Change::Redo)}
                <IconButton outline=icon::SAVE name=words("Save as a file", "파일로 저장") press=move || player.download_drawing() />
            </div>
            <header>
                <p>{move || medium.get().map(|medium| hint(medium).get(player.lang.get()))}</p>
                <Button class="primary" name=words("Done", "완료") press=move || player.send(Command::StopDrawing) />
            </header>
        </section>
    }
}
