//! A teacher's session and a student's, with the test as the line between them.

use navtrace_engine::random::Random;
use navtrace_lessons::class::{Board, Count, Register, Tally};
use navtrace_lessons::session::{ClassCommand, Command};
use navtrace_lessons::text::Lang;

use super::Page;

const JOIN: &str = "#/?class=abc";

fn tell(student: &mut Page, teacher: &Page, register: &Register) {
    let poll = teacher.session.topic().and_then(|topic| register.poll(&topic));
    let board = Board { slide: teacher.session.slide().unwrap(), poll, files: Vec::new() };
    student.send(Command::Class(ClassCommand::Board(board.into())));
}

fn follow(student: &mut Page, teacher: &Page) {
    tell(student, teacher, &Register::default());
}

#[test]
fn a_phone_shows_what_the_projector_does_whatever_the_teacher_has_done() {
    let (mut teacher, mut student) = (Page::at("#/?tour=lecture"), Page::at(JOIN));
    let mut random = Random::new(1, 0);
    for turn in 0..120 {
        match random.below(8) {
            0 => teacher.send(Command::TurnTour(1)),
            1 => teacher.choose(["funnel", "grid", "detour", "skeleton"][random.below(4)]),
            2 => teacher.send(Command::Act(0)),
            3 => teacher.send(Command::Predict),
            4 => teacher.send(Command::GoOn),
            _ => teacher.send(Command::GoTo(random.below(teacher.run().end() + 1))),
        }
        teacher.send(Command::SetLive(false));
        if turn % 10 == 0 {
            student = student.reloaded();
        }
        follow(&mut student, &teacher);
        assert_eq!(student.words(), teacher.words(), "{}", teacher.address());
        assert_eq!(student.session.sentence(), teacher.session.sentence(), "{}", teacher.address());
    }
}

#[test]
fn a_live_show_keeps_the_teachers_time_and_problem() {
    let (mut teacher, mut student) = (Page::at("#/funnel"), Page::at(JOIN));
    teacher.play(3.0);
    follow(&mut student, &teacher);
    assert_eq!(student.session.playhead().clock, teacher.session.playhead().clock);
    student.play(60.0);
    assert_eq!(student.link().to_string(), teacher.link().to_string());
}

#[test]
fn a_student_wanders_off_and_comes_back() {
    let (mut teacher, mut student) = (Page::at("#/funnel?step=5"), Page::at(JOIN));
    follow(&mut student, &teacher);
    student.send(Command::SetLang(Lang::Ko));
    assert!(student.session.is_mirroring());
    student.send(Command::GoTo(2));
    teacher.send(Command::GoTo(9));
    let mut student = student.reloaded();
    follow(&mut student, &teacher);
    assert_eq!(student.session.playhead().step, 2);
    student.send(Command::Class(ClassCommand::Rejoin));
    assert_eq!((student.session.playhead().step, student.session.lang()), (9, Lang::Ko));
    assert!(!student.session.link_to_share().unwrap().to_string().contains("class"));
}

#[test]
fn a_tap_is_a_vote_that_shows_no_answer_and_none_counts_once_it_is_closed() {
    let (mut teacher, mut student) = (Page::at("#/?tour=lecture&stop=4"), Page::at(JOIN));
    let mut register = Register::default();
    register.ask(teacher.session.topic().unwrap());
    teacher.send(Command::Pick(0));
    tell(&mut student, &teacher, &register);
    let round = |page: &Page| page.session.round().clone().unwrap();
    assert_eq!(round(&student).picked, [0; 0], "the teacher's pick is their own");

    let at = round(&student).question.unwrap().place_of(2).unwrap();
    student.send(Command::Tap { side: 0, at, reach: 0.0, is_tool_on: false });
    student.send(Command::GoOn);
    let vote = |page: &Page| page.session.attendance().clone().unwrap().vote.unwrap();
    assert!(student.session.is_asking() && student.session.is_mirroring());
    register.hear(&Tally {
        round: 1,
        count: Count::of([vote(&student)].iter()),
        ..Tally::default()
    });

    register.close();
    // A server that was restarted has no votes.
    register.hear(&Tally { round: 1, ..Tally::default() });
    tell(&mut student, &teacher, &register);
    student.send(Command::Pick(1));
    assert_eq!((round(&student).picked, student.session.heat()), (vec![2], &[at][..]));
}

#[test]
fn the_lectures_opening_vote_comes_back_at_stop_8() {
    let topic = |stop| Page::at(&format!("#/?tour=lecture&stop={stop}")).session.topic().unwrap();
    let mut register = Register::default();
    for (round, stop, by_choice) in [(1, 1, vec![7, 2]), (2, 8, vec![1, 8])] {
        register.ask(topic(stop));
        assert_eq!(register.poll(&topic(8)).unwrap().results, []);
        let count = Count { voters: 9, by_choice, taps: Vec::new() };
        register.hear(&Tally { round, count, ..Tally::default() });
        register.close();
        assert_eq!(register.poll(&topic(8)).unwrap().results.len(), round as usize);
    }
    let sheet = String::from_utf8(register.csv(Lang::En)).unwrap();
    let rows = Vec::from_iter(sheet.lines().skip(1).map(|row| row.split_once("?,").unwrap().1));
    assert_eq!(rows, ["1,A Yes,7,9,", "1,B No,2,9,", "2,A Yes,1,9,", "2,B No,8,9,"]);
}
