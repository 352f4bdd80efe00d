use std::collections::BTreeSet;

use navtrace_engine::geometry::{Point, cross, in_circle};
use navtrace_lessons::LESSONS;
use navtrace_lessons::lesson::{Question, Worth, letter};
use navtrace_lessons::run::{Link, Marks, Run};
use navtrace_lessons::scene::{Shape, Style};
use navtrace_lessons::text::Lang;

use super::record;

/// Every question of a run, each with the type of the event that answers it.
fn questions(link: &str) -> Vec<(&'static str, Question)> {
    let mut scenario = Link::parse(link).0.scenario;
    let lesson = navtrace_lessons::lesson_named(&scenario.lesson).unwrap();
    (lesson.quiz.as_ref().unwrap().prepare)(&mut scenario);
    let mut run = Run::new(record(&scenario));
    let all = run.worksheet(usize::MAX, &scenario).into_iter();
    all.map(|it| (run.trace.events.at_step(it.reveal).unwrap().kind.name, it)).collect()
}

#[test]
fn every_quiz_asks_new_questions_for_each_seed() {
    let mut answers = BTreeSet::new();
    for lesson in LESSONS.iter().filter(|lesson| lesson.quiz.is_some()) {
        let sets = [1, 2, 3].map(|seed| questions(&format!("{}?seed={seed}", lesson.name)));
        assert!(sets[0] != sets[1] && sets[1] != sets[2], "{}", lesson.name);
        assert!(sets.iter().all(|set| set.len() >= 2), "{}", lesson.name);
        for (answer, question) in sets.into_iter().flatten() {
            answers.insert(answer);
            assert_eq!(question.mistakes(&question.those(Worth::Right)), [0; 0]);
            assert!(!question.mistakes(&[]).is_empty());
            for (index, choice) in question.choices.iter().enumerate() {
                let picked = if question.is_multiple {
                    [question.those(Worth::Right), vec![index]].concat()
                } else {
                    vec![index]
                };
                let is_blamed = question.mistakes(&picked).contains(&index);
                assert_eq!(is_blamed, choice.worth == Worth::Wrong);
                let told = question.explain(&picked, Lang::Ko).join(" ");
                assert!(!is_blamed || told.contains(choice.why.get(Lang::Ko)), "{told}");
            }
        }
    }
    let kinds = [
        "delaunay.bad",
        "astar.expand",
        "funnel.tighten",
        "funnel.hold",
        "funnel.cross",
        "ik.elbow",
        "server.accept",
        "server.correct",
        "crowd.choose",
        "filter.ledge",
        "erode.ring",
    ];
    assert!(kinds.iter().all(|kind| answers.contains(kind)), "{answers:?}");
}

#[test]
fn the_bad_triangles_are_those_whose_circles_hold_the_point() {
    let mut ties = 0;
    for link in (0..20).flat_map(|seed| {
        ["random", "grid"].map(|scene| format!("delaunay?seed={seed}&scene={scene}&points=30"))
    }) {
        for (_, question) in questions(&link) {
            for choice in &question.choices {
                let Ok(corners) = <[Point; 3]>::try_from(&choice.outline[..]) else {
                    // The rest of the mesh is on one side of an edge of its hull.
                    let side = |at| cross(choice.outline[0], choice.outline[1], at);
                    let mut rest =
                        question.choices.iter().flat_map(|it| &it.outline).map(|&it| side(it));
                    let Some(inside) = rest.find(|&it| it != 0.0) else { continue };
                    let is_beyond = side(question.spot.unwrap()) * inside < 0.0;
                    assert_eq!(is_beyond, choice.worth == Worth::Right, "{link}");
                    continue;
                };
                let depth = in_circle(corners, question.spot.unwrap());
                ties += usize::from(depth == 0.0);
                match choice.worth {
                    Worth::Right => assert!(depth > 0.0, "{link}"),
                    Worth::Wrong => assert!(depth < 0.0, "{link}"),
                    Worth::Tied => {}
                }
                let middle = (corners[0] + corners[1] + corners[2]) / 3.0;
                assert_eq!(&question.choices[question.pick(middle, 0.0).unwrap()], choice);
            }
        }
    }
    assert!(ties > 10, "a grid has points on circles, and those must be right either way");
}

#[test]
fn whoever_adds_up_the_numbers_shown_is_right() {
    let mut ties = 0;
    for (seed, weight) in (0..30).zip([0.0, 1.0, 3.0].into_iter().cycle()) {
        for (_, question) in questions(&format!("navmesh?seed={seed}&weight={weight}"))
            .into_iter()
            .filter(|it| it.0 == "astar.expand")
        {
            let f = |index: &usize| {
                let (g, h) = question.choices[*index].name.get(Lang::En).split_once(", ").unwrap();
                let [g, h] = [g, h].map(|text| text[2..].trim().parse::<f64>().unwrap());
                g + weight * h
            };
            let all = 0..question.choices.len();
            let least = all.clone().map(|index| f(&index)).fold(f64::MAX, f64::min);
            for index in all.filter(|index| f(index) < least + 1e-9) {
                assert_eq!(question.mistakes(&[index]), [0; 0], "{question:?}");
                ties += usize::from(question.choices[index].worth == Worth::Tied);
            }
        }
    }
    assert!(ties > 0);
}

#[test]
fn a_key_names_every_answer_that_would_be_marked_right() {
    let all = (0..8).flat_map(|seed| questions(&format!("grid?seed={seed}")));
    let mut ties = 0;
    for (_, question) in all {
        ties += question.those(Worth::Tied).len();
        for index in 0..question.choices.len() {
            let is_named = question.key(Lang::En).contains(letter(index));
            assert_eq!(is_named, question.mistakes(&[index]).is_empty());
        }
    }
    assert!(ties > 0);
}

#[test]
fn the_picture_of_a_search_hides_its_costs_while_they_are_asked_for() {
    for lesson in ["navmesh", "cells", "optimal", "grid"] {
        let mut run = Run::new(record(&Link::parse(lesson).0.scenario));
        let asked = questions(lesson).into_iter().filter(|(kind, _)| kind.ends_with("expand"));
        for (_, question) in asked {
            run.seek(question.step);
            let marks = Marks { question: Some((&question, &[])), ..Marks::default() };
            let camera = question.camera(run.whole(Point::new(440.0, 290.0)));
            for shape in run.foreground(&run.plain_view(), camera, Style::PAPER, marks).shapes {
                let Shape::Text { text, .. } = shape else { continue };
                assert!(!text.contains(|it: char| it.is_ascii_digit()), "{lesson}: {text}");
            }
        }
    }
}
