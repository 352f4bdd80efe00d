use std::fs;

use navtrace_lessons::LESSONS;
use navtrace_lessons::lesson::mystery;
use navtrace_lessons::run::is_tour;
use navtrace_lessons::run::{Link, Run, Task};
use navtrace_lessons::teach::{Tour, Words};
use navtrace_lessons::text::Lang;

use super::record;

fn ours(name: &str) -> Tour {
    Tour::read(&fs::read_to_string(format!("lessons/tours/{name}.json")).unwrap()).unwrap()
}

#[test]
fn every_tour_speaks_both_languages_and_stops_where_it_says() {
    assert_eq!(fs::read_dir("lessons/tours").unwrap().count(), Tour::names().count());
    for name in Tour::names() {
        let tour = ours(name);
        assert!((5..=10).contains(&tour.stops.len()), "{name}");
        for words in tour.stops.iter().map(|stop| &stop.note).chain([&tour.title]) {
            let has_hangul =
                |lang| words.get(lang).contains(|letter| ('가'..='힣').contains(&letter));
            assert!(has_hangul(Lang::Ko) && !has_hangul(Lang::En), "{name}: {words:?}");
        }
        for stop in &tour.stops {
            let link = stop.scene();
            assert_eq!(link.step, None, "{}: a number would not outlast a release", stop.link);
            let mut run = Run::new(record(&link.scenario));
            let step = link.step_in(&run.trace.events).unwrap_or(0);
            // An anchor falls back on the last of its type, which would hide one that is out of date.
            let found = navtrace_engine::debug::Anchor::of(&run.trace.events, step);
            assert_eq!(found, link.anchor, "{}", stop.link);
            if link.task == Some(Task::Predict) {
                let question = run.question_from(step, &link.scenario).expect(&stop.link);
                assert_eq!(run.bands.at(question.reveal), run.bands.at(step), "{}", stop.link);
            }
        }
    }
}

#[test]
fn the_lectures_figures_are_those_of_its_scenes() {
    let stops = ours("lecture").stops;
    for (stop, weight) in [(&stops[4], "1"), (&stops[4], "0"), (&stops[5], "3")] {
        let (link, _) = Link::parse(&format!("{}&weight={weight}", stop.link));
        let events = record(&link.scenario).trace.events;
        let expanded = events.iter().filter(|it| it.kind.name == "astar.expand").count();
        assert!(
            stop.note.get(Lang::En).contains(&format!(" {expanded}")),
            "{expanded} at {weight}"
        );
    }
}

#[test]
fn the_teachers_page_links_to_every_stop() {
    let pages =
        ["docs/teaching.md", "docs/teaching.ko.md"].map(|it| fs::read_to_string(it).unwrap());
    for (page, name) in pages.iter().flat_map(|page| [(page, "lecture"), (page, "homework")]) {
        for number in 1..=ours(name).stops.len() {
            assert!(page.contains(&format!("#/?tour={name}&stop={number})")), "{name} {number}");
        }
    }
}

#[test]
fn a_tour_travels_in_a_link_and_a_damaged_one_is_named() {
    let mut tour = ours("funnel");
    tour.title = Words::One("<b>깔때기 & \"co\"</b>".to_owned());
    let (link, _) = Link::parse(&format!("#/?tour={}&stop=2", tour.packed()));
    let (key, stop) = link.tour.unwrap();
    assert_eq!((Tour::unpacked(&key).unwrap().unwrap(), stop), (tour.clone(), 1));
    assert!(Tour::unpacked(&key[..key.len() / 2]).unwrap().is_err());

    let as_notepad_saves_it = format!("\u{feff}{}", tour.file().replace('\n', "\r\n"));
    assert!(is_tour(&as_notepad_saves_it));
    assert_eq!(Tour::read(&as_notepad_saves_it).unwrap(), tour);
    for (old, new, named) in [
        (r#""version": 1"#, r#""version": 2"#, "newer release"),
        (r#""stops": ["#, r#""stops": [,"#, "line 5"),
        ("fault=no-restart", "fault=nope", "stop 6: there is no fault `nope`"),
    ] {
        let error = Tour::read(&tour.file().replace(old, new)).unwrap_err().to_string();
        assert!(error.contains(named), "{error}");
    }
}

#[test]
fn a_mystery_runs_its_fault_and_does_not_name_it() {
    for lesson in LESSONS {
        for (fault, number) in mystery::suspects(lesson).into_iter().zip(0..) {
            let scenario = lesson.mystery(number).unwrap();
            assert_eq!(mystery::culprit(lesson, &scenario).unwrap().unwrap().name, fault.name);
            let (hidden, open) = (record(&scenario), record(&fault.scenario(lesson)));
            assert!(!hidden.alarms.is_empty() && hidden.alarms == open.alarms, "{}", fault.name);
            let link = Link { scenario: hidden.trace.scenario, ..Link::default() };
            assert!(!link.to_string().contains(fault.name), "{link}");
        }
    }
}
