//! The live show, the lecture and the homework, as a learner meets them.

use navtrace_lessons::LESSONS;
use navtrace_lessons::export::Format;
use navtrace_lessons::run::Run;
use navtrace_lessons::session::Command;
use navtrace_lessons::teach::{Entry, Tour};
use navtrace_lessons::text::Lang;

use super::Page;

#[test]
fn each_live_sentence_stays_until_it_can_have_been_read() {
    let others = ["server?player=speed", "skeleton?fault=no-clamp", "navmesh?fault=mirrored"];
    for link in LESSONS.iter().map(|lesson| lesson.name).chain(others) {
        let mut page = Page::at(&format!("#/{link}"));
        let (mut shown, mut seconds) = (page.session.sentence().1, 0.0);
        for _ in 0..if page.session.can_go_on() { 200 } else { 450 } {
            page.send(Command::Frame(0.1));
            seconds += 0.1;
            let now = page.session.sentence().1;
            if now != shown {
                let needed = shown.chars().count() as f64 / 20.0;
                assert!(seconds + 0.11 >= needed, "{link}: {seconds} s for {shown}");
                (shown, seconds) = (now, 0.0);
            }
        }
    }
}

#[test]
fn the_bake_speaks_of_red_triangles_once_they_are_red() {
    let page = Page::at("#/bake");
    let (_, view) = page.session.view(0).unwrap();
    assert!(page.session.sentence().1.contains("red triangles"));
    assert_eq!(view.record().unwrap().kind.name, "slope.test");
}

/// The type of the event that answers each question of a stop, until the tour moves on.
fn answers_at(tour: &str, stop: usize) -> Vec<&'static str> {
    let mut page = Page::at(&format!("#/?tour={tour}&stop={stop}"));
    let mut answers = Vec::new();
    while page.session.is_asking() {
        page.send(Command::GoOn);
        answers.push(page.session.view(0).unwrap().1.record().unwrap().kind.name);
        page.send(Command::GoOn);
    }
    page.send(Command::GoOn);
    assert_eq!(page.session.tour().as_ref().unwrap().stop, stop);
    answers
}

#[test]
fn a_stop_asks_about_its_own_stage_and_what_that_turns_on() {
    let triangles = answers_at("lecture", 2);
    assert!(
        triangles.len() >= 3 && triangles.iter().all(|&it| it == "delaunay.bad"),
        "{triangles:?}"
    );
    assert!(answers_at("lecture", 4).len() >= 3);
    assert!(answers_at("lecture", 7).contains(&"funnel.cross"));
    assert!(answers_at("homework", 2).len() >= 4);
}

#[test]
fn the_stops_stand_where_their_words_show() {
    let said = |tour: &str, stop: usize| {
        Page::at(&format!("#/?tour={tour}&stop={stop}")).session.sentence().1
    };
    assert!(said("crowd", 5).contains("least total"), "{}", said("crowd", 5));
    assert!(said("skeleton", 2).contains("sin") && !said("skeleton", 2).contains("= 0 "));
    assert!(said("server", 3).contains(" 0.8"), "{}", said("server", 3));

    let page = Page::at("#/?tour=crowd&stop=6");
    let (_, view) = page.session.view(0).unwrap();
    let (why, _) = view.why(view.record().unwrap().subjects().next().unwrap()).unwrap();
    assert!(why.starts_with("To avoid"), "{why}");
}

#[test]
fn a_picture_has_both_runs_and_the_open_question() {
    let svg = |link: &str| {
        let Page { session, .. } = Page::at(link);
        let mut runs = Vec::from_iter(session.runs().iter().map(|run| Run::new(run.recording())));
        let shot = session.shot(Format::Svg, [session.playhead().step; 2]);
        let font = std::fs::read("lessons/font/sans.otf").unwrap();
        String::from_utf8(shot.take(&mut runs, &font, &|_| {}).unwrap()).unwrap()
    };
    let pair = svg("#/?tour=lecture&stop=5");
    assert!(pair.contains(r#"<svg x="640""#) && pair.contains("B · A* weight: 0"));
    let asked = svg("#/?tour=lecture&stop=4");
    assert!(asked.contains("popped next") && asked.contains(">C</text>") && !asked.contains('✓'));
}

#[test]
fn an_opened_tour_can_be_edited_and_no_stop_or_draft_is_lost() {
    let mut page = Page::at("#/funnel?step=3");
    page.send(Command::AddStop);
    let own = page.session.notebook().draft.clone();
    let text = std::fs::read_to_string("lessons/tours/lecture.json").unwrap();
    page.open_file("lecture.json", text.as_bytes());
    page.send(Command::EditTour);
    page.send(Command::Keep(Entry::RemoveStop(3)));
    page.send(Command::Keep(Entry::RemoveStop(0)));

    let mut page = page.reloaded();
    (0..2).for_each(|_| page.send(Command::Keep(Entry::RestoreStop)));
    let lecture = Tour::read(&text).unwrap();
    assert_eq!(page.session.notebook().draft, lecture);
    page.send(Command::Keep(Entry::DraftNote(0, Lang::En, "Mine".to_owned())));
    let notes = [&page.session.notebook().draft, &lecture].map(|tour| &tour.stops[0].note);
    assert_eq!((notes[0].get(Lang::En), notes[0].get(Lang::Ko)), ("Mine", notes[1].get(Lang::Ko)));
    assert_eq!(page.session.notebook().shelved, [own]);
}

#[test]
fn a_tap_near_an_enemy_removes_it() {
    let mut page = Page::at("#/crowd?agents=1");
    page.play(0.5);
    let (_, view) = page.session.view(0).unwrap();
    let enemy = view.outline(view.pick(view.bounds().centre(), f64::MAX).unwrap())[0];
    let at = enemy + navtrace_engine::geometry::Point::new(0.0, 2.5);
    page.send(Command::Tap { side: 0, at, reach: 3.0, is_tool_on: true });
    page.play(0.5);
    assert!(page.words()[0].1[1].starts_with("0 enemies"), "{:?}", page.words());
}

#[test]
fn a_lesson_that_is_chosen_while_a_map_opens_gets_the_map() {
    let mut page = Page::at("#/navmesh?step=1");
    let batch = page.shelve("hall.obj", &std::fs::read("tests/snapshots/maps/hall.obj").unwrap());
    page.send_and_hurry_on(Command::Open(batch));
    page.choose("optimal");
    assert_eq!((page.session.lesson().name, page.files()), ("optimal", vec!["hall.obj"]));
}
