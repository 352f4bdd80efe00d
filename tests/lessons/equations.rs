//! Every equation and comparison that is printed is worked out again from what is printed.

use std::collections::BTreeMap;
use std::f64::consts::PI;

use navtrace_engine::trace::Scenario;
use navtrace_lessons::lesson::{Source, View, Workshop};
use navtrace_lessons::run::{Link, Recording, Run};
use navtrace_lessons::scene::Shape;
use navtrace_lessons::text::{Lang, apart, cost_sum};

use super::{record, record_link, scenarios, show};

/// Reads arithmetic as a learner would, with the walk's variables.
struct Reader<'a> {
    rest: &'a str,
    variables: &'a BTreeMap<&'static str, f64>,
}

impl Reader<'_> {
    fn eat(&mut self, token: &str) -> bool {
        self.rest.trim_start().strip_prefix(token).map(|rest| self.rest = rest).is_some()
    }

    fn sum(&mut self) -> Option<f64> {
        let mut sum = self.product()?;
        loop {
            match () {
                () if self.eat("+") => sum += self.product()?,
                () if self.eat("−") => sum -= self.product()?,
                () => return Some(sum),
            }
        }
    }

    fn product(&mut self) -> Option<f64> {
        let mut product = self.factor()?;
        loop {
            match () {
                () if self.eat("×") || self.eat("·") => product *= self.factor()?,
                () if self.eat("/") => product /= self.factor()?,
                () => return Some(product),
            }
        }
    }

    fn up_to(&mut self, closer: &str) -> Option<f64> {
        self.sum().filter(|_| self.eat(closer))
    }

    fn factor(&mut self) -> Option<f64> {
        let value = match () {
            () if self.eat("−") => -self.factor()?,
            () if self.eat("(") => self.up_to(")")?,
            () if self.eat("|") => self.up_to("|")?.abs(),
            () if self.eat("max(") => self.up_to(",")?.max(self.up_to(")")?),
            () if self.eat("√") => self.factor()?.sqrt(),
            () if self.eat("sin") => self.factor()?.sin(),
            () if self.eat("cos") => self.factor()?.cos(),
            () if self.eat("8t") => 8.0 * self.variables.get("t")?,
            () if self.eat("π") => PI,
            () if self.eat("k") => *self.variables.get("k")?,
            () if self.eat("p") => *self.variables.get("p")?,
            () => self.number()?.0,
        };
        Some(if self.eat("²") { value * value } else { value })
    }

    /// A number, and how many decimals it has.
    fn number(&mut self) -> Option<(f64, usize)> {
        let sign = if self.eat("−") { -1.0 } else { 1.0 };
        let text = self.rest.trim_start();
        let length = text.find(|it: char| !it.is_ascii_digit() && it != '.').unwrap_or(text.len());
        let digits = text[..length].trim_end_matches('.');
        self.rest = &text[digits.len()..];
        let decimals = digits.split_once('.').map_or(0, |(_, fraction)| fraction.len());
        Some((sign * digits.parse::<f64>().ok()?, decimals))
    }
}

/// Checks each relation in `text` that has arithmetic on its left, and says how many there were.
fn check(text: &str, variables: &BTreeMap<&'static str, f64>) -> usize {
    let mut checked = 0;
    let text = text.replace(", less than the ", " < ").replace(", less than ", " < ");
    for (at, sign) in text.match_indices(['=', '≈', '≠', '<', '≥']) {
        let whole = |start: usize| {
            let mut reader = Reader { rest: text[start..at].trim(), variables };
            let is_name = reader.rest.len() == 1 && variables.contains_key(reader.rest);
            reader.sum().filter(|_| reader.rest.is_empty() && !is_name)
        };
        let starts = text[..at].match_indices(char::is_whitespace).map(|(start, _)| start);
        let left = [0].into_iter().chain(starts).find_map(whole);
        let right = Reader { rest: &text[at + sign.len()..], variables }.number();
        let (Some(left), Some((right, decimals))) = (left, right) else { continue };
        let digit = 10_f64.powi(-(decimals.max(1) as i32));
        let holds = match sign {
            "=" => (left - right).abs() <= 0.501 * digit,
            // No digits will do for a result that lies on a rounding boundary.
            "≈" => (left - right).abs() <= digit,
            "<" => left < right,
            "≥" => left >= right,
            _ => false,
        };
        assert!(holds, "{text}: the left side is {left}");
        checked += 1;
    }
    checked
}

/// Checks every sentence of a run, and the labels of the first steps of each type.
fn check_run(recording: Recording) -> usize {
    let mut run = Run::new(recording);
    let (mut checked, mut variables, mut seen) = (0, BTreeMap::new(), BTreeMap::new());
    for step in 1..=run.end().min(6000) {
        let record = run.trace.events.at_step(step).unwrap();
        if record.kind.name == "skeleton.tick" {
            let value = |name| record.field(name).unwrap().number().unwrap();
            variables = [("t", value("time")), ("p", value("phase")), ("k", value("scale"))].into();
        }
        let [english, korean] = [Lang::En, Lang::Ko]
            .map(|lang| run.narrate(&run.still(&run.trace.scenario, lang), record));
        let count = check(&english, &variables);
        checked += count + check(&korean.replace("만큼", " "), &variables);

        let times = seen.entry(record.kind.name).or_insert(0);
        *times += 1;
        let working = View { step, ..run.plain_view() }.working().filter(|_| *times <= 200);
        for line in working.iter().flat_map(|working| &working.lines) {
            checked += check(line, &variables);
        }
        if *times <= 12 && (count > 0 || record.kind.name == "astar.pass") {
            for shape in show(&mut run, step, Lang::En).2.shapes {
                let Shape::Text { text, .. } = shape else { continue };
                checked += check(&text, &variables);
            }
        }
    }
    checked
}

#[test]
fn every_lesson_fault_and_choice_prints_true_equations() {
    let more = [
        "skeleton?ik=off&speed=0.6",
        "skeleton?fault=same-phase&fault=two-way-knee",
        "navmesh?weight=2.3",
        "navmesh?weight=0",
    ];
    let all = scenarios().into_iter().map(|it| record(&it)).chain(more.map(record_link));
    let mut checked = BTreeMap::new();
    for recording in all {
        let count = checked.entry(recording.lesson.name).or_insert(0);
        *count += check_run(recording);
    }
    for lesson in ["navmesh", "delaunay", "funnel", "optimal", "cells", "skeleton", "grid"] {
        assert!(checked[lesson] > 20, "{checked:?}");
    }
}

#[test]
fn the_height_formula_holds_far_from_the_origin() {
    for (x, z) in [(-20.0, 140.0), (7000.0, -9000.0)] {
        let corners = [[0.0, 0.3, 0.0], [0.0, -1.4, 20.0], [20.0, 0.3, 20.0], [20.0, 2.1, 0.0]];
        let vertices = corners.map(|[dx, y, dz]| format!("v {} {y} {}\n", x + dx, z + dz));
        let text = vertices.concat() + "f 1 2 3\nf 1 3 4\n";
        let source = Source::read("slope.obj", text.as_bytes(), &|_| None).unwrap();
        let workshop = Workshop::heavy(Some(&source), &|_, _| {});
        assert!(check_run(Recording::of(&Scenario::new("cells"), workshop).unwrap()) > 20);
    }
}

#[test]
fn a_faulty_bone_is_given_the_formula_that_it_follows() {
    let scenario = Link::parse("skeleton?fault=two-way-knee").0.scenario;
    let run = Run::new(record(&scenario));
    let view = run.still(&scenario, Lang::En);
    let said = run.trace.events.iter().map(|record| run.narrate(&view, record));
    let shins: Vec<_> = said.filter(|it| it.starts_with("Front shin")).collect();
    assert!(shins.iter().all(|it| it.contains("0.95·k·")));
    assert!(shins.iter().any(|it| it.contains("0.95·k·cos p = −0.9")));
}

#[test]
fn numbers_gain_digits_only_to_tell_them_apart() {
    assert_eq!(apart([12.31, 40.0]), ["12.3", "40"]);
    assert_eq!(apart([12.341, 12.3449]), ["12.341", "12.345"]);
    assert_eq!(apart([0.1 + 0.2, 0.3]), ["0.3", "0.3"]);
    assert_eq!(cost_sum(4.51, 1.0, 7.33, 11.84).replace('\u{a0}', " "), "4.5 + 7.3 = 11.8");
    assert_eq!(
        cost_sum(10.77, 1.0, 142.77, 153.54).replace('\u{a0}', " "),
        "10.77 + 142.77 = 153.54"
    );
    let weighted = cost_sum(4.7712, 3.0, 23.3466, 74.811).replace('\u{a0}', " ");
    let mut sides = weighted
        .split(" = ")
        .map(|rest| Reader { rest, variables: &BTreeMap::new() }.sum().unwrap());
    assert!((sides.next().unwrap() - sides.next().unwrap()).abs() < 1e-9, "{weighted}");
    assert_eq!(cost_sum(1.0, 1.0, 2.0, 4.0).replace('\u{a0}', " "), "1 + 2 ≠ 4");
}

#[test]
fn a_number_of_the_sentence_opens_its_working() {
    for (link, line) in [
        ("navmesh?at=funnel.cross:1", "cross = a.x × b.y − a.y × b.x"),
        ("navmesh?weight=3&at=astar.expand:4", "f = g + w·h"),
        ("delaunay?at=delaunay.bad:9", "d = |p − c|"),
        ("skeleton?at=ik.cosine:9", "cos α = ("),
    ] {
        let mut run = Run::new(record_link(link));
        run.seek(Link::parse(link).0.step_in(&run.trace.events).unwrap());
        for lang in [Lang::En, Lang::Ko] {
            let view = run.still(&run.trace.scenario, lang);
            let working = view.working().expect(link);
            assert!(working.lines.iter().any(|it| it.starts_with(line)), "{working:?}");
            assert!(!working.find_in(&run.sentence(&view)).is_empty(), "{link}");
        }
    }
}
