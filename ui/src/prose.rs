//! Running text, with its terms and numbers as buttons, and its names as code.

use leptos::prelude::*;
use navtrace_lessons::lesson::Working;
use navtrace_lessons::session::Command;
use navtrace_lessons::teach::find_terms;

use crate::player::Player;

/// `text`, with what is in backticks set as code.
pub(crate) fn with_code(text: &str) -> AnyView {
    let piece = |(index, piece): (usize, &str)| match index % 2 {
        0 => piece.to_owned().into_any(),
        _ => view! { <code>{piece.to_owned()}</code> }.into_any(),
    };
    Vec::from_iter(text.split('`').enumerate().map(piece)).into_any()
}

/// `text`, with a button on each term, and on each number that `working` explains.
pub(crate) fn with_buttons(player: Player, text: &str, working: Option<&Working>) -> AnyView {
    let terms = find_terms(text, player.lang.get_untracked()).into_iter();
    let numbers = working.into_iter().flat_map(|working| working.find_in(text));
    let mut marks: Vec<_> = terms
        .map(|(span, term)| (span, Some(term)))
        .chain(numbers.map(|span| (span, None)))
        .collect();

    // What is set as code is no term.
    marks.retain(|(span, _)| text[..span.start].matches('`').count().is_multiple_of(2));

    let (mut pieces, mut done) = (Vec::new(), 0);
    while let Some((span, term)) = marks.iter().min_by_key(|(span, _)| span.start).cloned() {
        marks.retain(|(other, _)| other.start >= span.end);
        // A line may break beside a button, which would strand a bracket or a particle.
        let next = marks.iter().map(|(other, _)| other.start).min().unwrap_or(text.len());
        let first = text[done..span.start].rfind(' ').map_or(done, |space| done + space + 1);
        let last = text[span.end..next].find(' ').map_or(next, |space| span.end + space);
        let toggle = move |_| match term {
            Some(_) => player.send(Command::Explain(term.filter(|_| player.term.get() != term))),
            None => player.send(Command::ShowWorking(!player.shows_working.get())),
        };
        let [before, word, after] =
            [first..span.start, span.clone(), span.end..last].map(|part| text[part].to_owned());
        let class = if term.is_some() { "term" } else { "term number" };
        pieces.push(with_code(&text[done..first]));
        pieces.push(view! { <span class="word">{before}<button class=class on:click=toggle>{word}</button>{after}</span> }.into_any());
        done = last;
    }
    pieces.push(with_code(&text[done..]));
    pieces.into_any()
}
