//! Whatever takes the place of a scene, there is a way back to it.

use navtrace_engine::debug::{Condition, Target};
use navtrace_lessons::edit::Change;
use navtrace_lessons::lesson::mystery;
use navtrace_lessons::run::Variant;
use navtrace_lessons::session::Command;

use super::files::{assert_on_the_floor, on_the_floor};
use super::{Page, trace_of};

fn stop(page: &Page) -> Option<usize> {
    page.session.tour().as_ref().map(|touring| touring.stop + 1)
}

#[test]
fn every_replacement_can_be_undone() {
    let replacements: [fn(&mut Page); 9] = [
        |page| page.press("New room"),
        |page| page.press("New problem"),
        |page| page.send(Command::ShowFault("no-restart")),
        |page| page.send(Command::NewMystery(7)),
        |page| page.send(Command::StartTour("lecture")),
        |page| page.send(Command::CloseFiles),
        |page| page.choose("skeleton"),
        |page| page.open_file("t.jsonl", &trace_of("funnel")),
        |page| page.send(Command::Follow("#/navmesh?seed=8".into())),
    ];
    for replace in replacements {
        let mut page = on_the_floor();
        page.send(Command::GoTo(3));
        page.send(Command::ToggleBookmark);
        let before = page.address();
        replace(&mut page);
        assert_ne!(page.address(), before);

        let mut reloaded = page.reloaded();
        page.send(Command::Undo);
        reloaded.back();
        for page in [page, reloaded] {
            assert_eq!(page.address(), before);
            assert_on_the_floor(&page);
        }
    }
}

#[test]
fn undo_takes_the_settings_of_show_me_away_and_brings_the_mystery_back() {
    let mut page = Page::at("#/navmesh");
    page.send(Command::NewMystery(3));
    let hidden = page.link();
    page.send(Command::ShowFault("no-weld"));
    page.press("New room");
    assert!(!mystery::is_on(page.scenario()));
    (0..2).for_each(|_| page.send(Command::Undo));
    assert_eq!(page.link(), hidden);
    page.send(Command::Undo);
    assert!(page.scenario().settings.is_empty() && !page.session.can_undo());
}

#[test]
fn breakpoints_and_bookmarks_outlast_a_reload_and_a_new_setting() {
    let mut page = Page::at("#/navmesh?at=astar.expand:3");
    let target = Target::Types(vec!["astar.expand"]);
    page.send(Command::ToggleBreakpoint(target.clone()));
    page.send(Command::SetCondition(target, Condition::parse("g > 40")));
    page.send(Command::ToggleBookmark);
    let mut again = page.reloaded();
    assert_eq!(again.session.annotations(), page.session.annotations());
    assert!(again.session.annotations().breakpoints[0].condition.is_some());

    again.set("wall-spacing", "9");
    assert_ne!(again.session.bookmarks(), page.session.bookmarks());
    assert_eq!(again.session.bookmarks(), [again.session.playhead().step]);
}

#[test]
fn back_goes_through_a_tour_stop_by_stop_and_out_of_it() {
    let mut page = Page::at("#/funnel?seed=7&step=5");
    let before = page.address();
    page.send(Command::StartTour("homework"));
    (0..2).for_each(|_| page.send(Command::TurnTour(1)));
    for expected in [Some(2), Some(1), None] {
        page.back();
        assert_eq!(stop(&page), expected);
    }
    assert_eq!(page.address(), before);
}

#[test]
fn a_stop_that_is_still_loading_counts_as_turned() {
    let mut page = Page::at("#/?tour=bake");
    page.send_and_hurry_on(Command::TurnTour(1));
    page.send(Command::TurnTour(1));
    assert_eq!((stop(&page), page.browser.history.len()), (Some(3), 1));
}

#[test]
fn the_drawing_for_a_stop_is_there_on_returning_until_it_is_started_over() {
    let mut page = Page::at("#/?tour=homework&stop=4");
    let blank = page.scenario().clone();
    page.send(Command::Draw(Change::Add));
    let drawn = page.scenario().clone();
    assert_ne!(drawn, blank);

    page.send(Command::TurnTour(1));
    let mut page = page.reloaded();
    page.send(Command::TurnTour(-1));
    assert_eq!(page.scenario(), &drawn);
    page.send(Command::RestartStop);
    assert_eq!(page.scenario(), &blank);
    page.send(Command::Undo);
    assert_eq!(Page::open(page.browser, "#/?tour=homework&stop=4").scenario(), &drawn);
}

#[test]
fn a_drawing_follows_to_a_lesson_that_can_run_on_it() {
    let mut page = Page::at("#/navmesh?drawing=room:0,0,40,0,40,20,0,20&from=2,7&to=30,7");
    let room = page.run().trace.world.room.clone();
    page.choose("delaunay");
    assert!(page.scenario().settings.is_empty());
    page.choose("optimal");
    assert_eq!(
        (&page.run().trace.world.room, page.scenario().to),
        (&room, page.run().trace.world.goal)
    );
}

#[test]
fn a_moment_of_an_opened_trace_becomes_a_stop_on_that_trace() {
    let mut page = Page::at("#/funnel");
    let wrong = String::from_utf8(trace_of("funnel")).unwrap().replace("funnel.hold", "funnel.odd");
    page.open_file("theirs.jsonl", wrong.as_bytes());
    let odd =
        page.run().trace.events.iter().find(|it| it.kind.name.contains("unknown")).unwrap().step;
    page.send(Command::GoTo(odd));
    let told = page.words();
    page.send(Command::AddStop);
    page.choose("skeleton");
    page.send(Command::PlayDraft);
    assert_eq!((page.words(), page.files()), (told, vec!["theirs.jsonl"]));
}

#[test]
fn a_rival_lesson_solves_the_same_problem_and_no_difference_is_claimed() {
    for (own, rival) in [("navmesh?seed=5&radius=1", "optimal"), ("optimal?seed=5", "navmesh")] {
        let mut page = Page::at(&format!("#/{own}&step=9999"));
        assert!(
            Variant::all(page.session.lesson(), &page.run().trace)
                .contains(&Variant::Lesson(rival))
        );
        page.send(Command::Compare(Some(Variant::Lesson(rival))));
        page.drag("to", [3.0, 45.0]);

        let page = page.reloaded();
        let [ours, theirs] = page.session.runs() else { panic!("{}", page.alert()) };
        assert_eq!(
            (theirs.lesson.name, theirs.trace.world.ends()),
            (rival, ours.trace.world.ends())
        );
        assert_eq!(theirs.trace.world.room, ours.trace.world.room);
        assert_eq!(
            theirs.trace.scenario.settings.get("radius"),
            page.scenario().settings.get("radius")
        );
        assert_eq!(page.session.compare(), None);
    }
    assert!(Page::at("#/navmesh?vs=lesson:crowd").alert().contains("choose from: optimal"));
}

#[test]
fn cancelling_goes_back_to_the_settings_of_the_run_on_screen() {
    let mut page = Page::at("#/delaunay?step=3");
    let before = page.address();
    let points = page.session.lesson().setting("points").unwrap();
    page.send_and_hurry_on(Command::Set(points.name, points.parse("700").unwrap()));
    assert!(page.session.screen().busy.is_some() && page.address().contains("points=700"));
    page.send(Command::Cancel);
    assert_eq!((page.address(), &page.session.screen().busy), (before, &None));
}

#[test]
fn a_mangled_link_names_its_bad_key_and_opens_the_rest() {
    let mangled = [
        "moves=3q1,2",
        "moves=3d1",
        "moves=3dNaN,1",
        "moves=99999999999r",
        "before=0:",
        "before=5:speed",
        "tick=x",
        "tick=999999999999",
        "break=no.such",
        "break=ik.cosine@>",
        "why=ghost:1",
        "mark=-1",
        "fold=Nothing:1",
        "answer=3:a",
        "file=xyz",
        "beside-file=1",
    ];
    for pair in mangled {
        let page = Page::at(&format!("#/skeleton?{pair}&step=7"));
        let key = pair.split('=').next().unwrap();
        assert!(
            page.alert().starts_with(&format!("`{key}` in the link")),
            "{pair}: {}",
            page.alert()
        );
        assert_eq!(page.session.playhead().step, 7);
    }
}

#[test]
fn the_later_of_a_file_and_a_tour_wins_whichever_comes_first() {
    for (is_tour_later, is_order_kept) in
        [(true, true), (true, false), (false, true), (false, false)]
    {
        let mut page = Page::at("#/funnel");
        let batch = page.shelve("t.jsonl", &trace_of("skeleton"));
        let mut wishes = [Command::StartTour("grid"), Command::Open(batch)];
        wishes.rotate_left(is_tour_later.into());
        wishes.into_iter().for_each(|wish| page.send_and_hurry_on(wish));
        if !is_order_kept {
            page.due.make_contiguous().reverse();
        }
        page.send(Command::Hold(false));
        assert_eq!(page.session.lesson().name, if is_tour_later { "grid" } else { "skeleton" });
    }
}
