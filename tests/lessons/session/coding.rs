//! Code that waits for Run, drafts that are never lost, and stepping through any program.

use navtrace_engine::debug::{Condition, Direction, Target};
use navtrace_judge::Exercise;
use navtrace_lessons::catalog::code::{self, History};
use navtrace_lessons::lesson::Draft;
use navtrace_lessons::run::{Errand, Link, Recording};
use navtrace_lessons::session::{Command, Effect, Stride};
use navtrace_lessons::teach::Entry;

use super::Page;

fn link_with(source: &str) -> String {
    let mut scenario = code::scenario(Exercise::Funnel);
    code::set_source(&mut scenario, source).unwrap();
    Link::of(scenario).to_string()
}

impl Page {
    fn executes(&mut self, command: Command) -> bool {
        self.send_and_hurry_on(command);
        let executes = self.due.iter().any(
            |it| matches!(it, Effect::Record(job) if matches!(job.errand, Errand::Execute(_))),
        );
        self.send(Command::Hold(false));
        executes
    }

    fn draft(&self) -> Option<&Draft> {
        self.session.notebook().code.get("funnel")
    }

    fn editor(&self) -> String {
        code::in_editor(&self.session.setup().scenario, self.draft())
    }

    fn type_in(&mut self, text: &str) {
        let redraft = code::typed(&self.session.setup().scenario, self.draft(), text.to_owned());
        self.send(Command::Keep(Entry::Code(redraft)));
    }
}

#[test]
fn code_runs_only_once_it_has_been_asked_to_and_never_after_a_reload() {
    let mut page = Page::at("#/funnel");
    assert!(!page.executes(Command::Visit(link_with("theirs"))));
    assert!(!page.executes(Command::Act(0)));
    assert!(page.executes(Command::Run(page.session.setup().scenario.clone().into())));
    assert!(page.executes(Command::Act(0)));
    assert!(!page.reloaded().executes(Command::Act(0)));
    assert!(!page.executes(Command::Visit(link_with("others"))));
}

#[test]
fn a_link_with_other_code_shows_it_and_loses_no_draft() {
    let mut page = Page::at("#/code");
    assert!(page.editor().contains("function funnel("));
    page.type_in("mine");
    assert_eq!(page.reloaded().editor(), "mine");

    page.send(Command::Visit(link_with("theirs")));
    assert_eq!((page.editor().as_str(), page.draft().unwrap().text.as_str()), ("theirs", "mine"));
    page.type_in("theirs, mended");
    page.type_in("theirs, mended again");
    assert_eq!(page.reloaded().editor(), "theirs, mended again");
    assert_eq!(page.draft().unwrap().earlier, ["mine"]);
}

#[test]
fn our_own_run_solves_the_same_case() {
    for &exercise in Exercise::ALL {
        for case in exercise.cases().skip(240).step_by(3).take(12) {
            let mut scenario = code::scenario(exercise);
            code::set_case(&mut scenario, &case);
            let (link, complaints) =
                Link::parse(&Link::of(code::our_run(&scenario).unwrap()).to_string());
            let Recording { trace, alarms, .. } = crate::record(&link.scenario);
            assert!(
                complaints.is_empty() && alarms.is_empty() && !trace.is_cut_short(),
                "{complaints:?} {}",
                case.input()
            );
            let end = serde_json::to_value(trace.events.iter().next_back()).unwrap();
            match exercise {
                Exercise::Delaunay => {
                    assert_eq!(end["triangles"], case.solve().as_array().unwrap().len())
                }
                Exercise::Astar | Exercise::TwoBone => {
                    assert_eq!(case.check(&end["answer"]), Ok(()))
                }
                Exercise::Funnel | Exercise::Grid => {
                    let shift = if exercise == Exercise::Grid { 0.5 } else { 0.0 };
                    let xy = |it: &serde_json::Value| serde_json::json!({ "x": it[0].as_f64().unwrap() - shift, "y": it[1].as_f64().unwrap() - shift });
                    let path = Vec::from_iter(end["path"].as_array().unwrap().iter().map(xy));
                    assert_eq!(case.check(&Some(path).filter(|it| !it.is_empty()).into()), Ok(()));
                }
            }
        }
    }
}

const GAME: &str = r#"{"format":"navtrace","version":1,"lesson":"my-game","settings":{"hard":true}}
{"type":"line","line":2,"text":"hp = 9","locals":{"hitPoints":9,"least":4}}
{"type":"program.call","line":7,"function":"hurt","from":3,"locals":{"by":5}}
{"type":"line","line":8,"outer":{"0":{"hitPoints":4}}}
{"type":"enemy.roar","volume":11}
{"type":"program.return","line":9}
{"type":"line","line":3,"locals":{"way":[{"x":1,"y":2}]}}
{"type":"enemy.roar","volume":2}
{"type":"line","line":2}
"#;

#[test]
fn any_program_can_be_stepped_and_broken_on() {
    let mut page = Page::serving("game.jsonl", GAME.as_bytes(), "#/");
    let go = |page: &mut Page, from, stride, direction| {
        page.send(Command::GoTo(from));
        page.send(Command::Stride(stride, direction));
        page.session.playhead().step
    };
    assert_eq!(go(&mut page, 3, Stride::Out, Direction::Forward), 6);
    assert_eq!(go(&mut page, 3, Stride::Out, Direction::Back), 1);
    assert_eq!(go(&mut page, 1, Stride::Over, Direction::Forward), 6);
    assert_eq!(go(&mut page, 6, Stride::Over, Direction::Back), 1);

    for (target, condition, step) in [
        (Target::Line(2), "hitPoints === least", 8),
        (Target::Types(vec!["line"]), "hitPoints < 5", 3),
        (Target::Types(vec!["line"]), "way[0].y == 2", 6),
        (Target::Foreign("enemy.roar".into()), "volume < 10", 7),
    ] {
        page.send(Command::ToggleBreakpoint(target.clone()));
        page.send(Command::SetCondition(target.clone(), Condition::parse(condition)));
        assert_eq!(
            go(&mut page.reloaded(), 0, Stride::Continue, Direction::Forward),
            step,
            "{condition}"
        );
        assert!(!page.session.playhead().has_run_out);
        page.send(Command::ToggleBreakpoint(target));
    }

    page.send(Command::GoTo(3));
    assert_eq!(page.session.sentence().1, "Line 8: `hitPoints = 4`.");
    let (_, view) = page.session.view(0).unwrap();
    let stack = Vec::from_iter(History::of(&view).stack(3).map(|call| (call.function, call.line)));
    assert_eq!(stack, [("hurt".to_owned(), 8), (String::new(), 3)]);
    assert_eq!(History::of(&view).source.lines().nth(1), Some("hp = 9"));
}
