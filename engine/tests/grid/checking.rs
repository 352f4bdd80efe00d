use navtrace_engine::audit::Audit;
use navtrace_engine::grid::{
    Algorithm, Faults, GridEnd, GridEvent, GridRule, GridState, Heuristic, MazeOptions, Options,
    TieBreak, TrailEvent, audit, check, maze, random_ends,
};
use navtrace_engine::random::Random;
use navtrace_engine::trace::{Event, Family, State, Trace};
use serde_json::{Value as Json, json};

use super::{record, scattered, seeds};

const FAMILIES: &[Family] = &[GridEvent::types, TrailEvent::types, GridEnd::types];

/// Audits a trace as far as the first rule that it breaks.
fn audited(trace: &Trace) -> Audit<'_> {
    let judged = check(trace).first().map_or(trace.events.len(), |broken| broken.step - 1);
    let mut audited = Audit::new(trace, 0..judged);
    audit(&mut audited);
    audited
}

fn is_faulted(trace: &Trace) -> bool {
    !check(trace).is_empty() || audited(trace).discrepancy().is_some()
}

fn lines_of(trace: &Trace) -> Vec<Json> {
    serde_json::from_value(json!(trace)).unwrap()
}

fn from_lines(lines: &[Json]) -> Trace {
    let text: Vec<_> = lines.iter().map(Json::to_string).collect();
    Trace::from_json_lines(text.join("\n").as_bytes(), FAMILIES).unwrap()
}

fn any_options(seed: u64) -> Options {
    let random = &mut Random::new(seed, 1);
    let mut options = Options::new(Algorithm::ALL[random.below(5)]);
    options.heuristic = Heuristic::ALL[random.below(5)];
    options.tie_break = TieBreak::ALL[random.below(3)];
    options
}

fn in_maze(seed: u64, options: Options) -> Trace {
    let grid = maze(seed, MazeOptions::default());
    record(&grid, random_ends(&grid, seed, 0).unwrap(), options)
}

type Switch = fn(&mut Faults);

const FAULTS: [(Switch, GridRule); 3] = [
    (|faults| faults.cut_corners = true, GridRule::NoCornerCutting),
    (|faults| faults.overestimate = true, GridRule::NeverOverestimates),
    (|faults| faults.no_decrease_key = true, GridRule::TakesCheaperWay),
];

#[test]
fn a_sound_search_raises_no_alarm_and_each_of_its_events_is_judged() {
    for seed in seeds(1500) {
        let (grid, ends) = scattered(seed);
        let trace = record(&grid, ends, any_options(seed));
        assert_eq!(check(&trace), [], "{seed}");
        let audited = audited(&trace);
        assert_eq!(audited.discrepancy(), None, "{seed}");
        assert!(audited.coverage().all(|(_, is_held)| is_held), "{seed}");
    }
}

#[test]
fn a_fault_breaks_its_own_rule_first_and_any_wrong_answer_breaks_one() {
    for (switch_on, rule) in FAULTS {
        let mut wrong_answers = 0;
        for seed in seeds(600) {
            let ((grid, ends), mut options) = (scattered(seed), any_options(seed));
            switch_on(&mut options.faults);
            let trace = record(&grid, ends, options);
            let broken = check(&trace).first().map(|broken| broken.rule);
            assert!(broken.is_none_or(|broken| broken == rule), "{seed}: {broken:?}");
            assert_eq!(audited(&trace).discrepancy(), None, "{seed}");

            let is_right = |trace: &Trace| {
                matches!(
                    trace.events.of().next_back(),
                    Some(GridEnd::End { is_shortest: true, .. })
                )
            };
            let is_sure = options.algorithm.honours_costs() && options.heuristic.is_admissible();
            if is_sure && is_right(&record(&grid, ends, any_options(seed))) && !is_right(&trace) {
                assert_eq!(broken, Some(rule), "{seed}");
                wrong_answers += 1;
            }
        }
        assert!(wrong_answers > 0, "{rule:?}");
    }
}

fn numbers_in(json: &mut Json) -> Vec<&mut Json> {
    match json {
        Json::Number(_) => vec![json],
        Json::Array(items) => items.iter_mut().flat_map(numbers_in).collect(),
        Json::Object(fields) => fields.values_mut().flat_map(numbers_in).collect(),
        _ => Vec::new(),
    }
}

#[test]
fn any_one_changed_number_is_caught() {
    let random = &mut Random::new(1, 0);
    for &algorithm in Algorithm::ALL {
        let trace = in_maze(1, Options::new(algorithm));
        let lines = lines_of(&trace);
        for &kind in trace.events.types() {
            let steps =
                Vec::from_iter(trace.events.iter().filter(|it| it.is(kind)).map(|it| it.step));
            for _ in 0..8 {
                let (mut lines, step) = (lines.clone(), steps[random.below(steps.len())]);
                let mut numbers = numbers_in(&mut lines[step]);
                let number = numbers.swap_remove(random.below(numbers.len()));
                *number = match number.as_u64() {
                    Some(whole) => json!(whole + 1),
                    None => json!(number.as_f64().unwrap() + 0.1),
                };
                assert!(is_faulted(&from_lines(&lines)), "{algorithm:?}: {}", lines[step]);
            }
        }
    }
}

#[test]
fn a_program_may_round_its_numbers_and_leave_out_types_and_fields() {
    for seed in seeds(150) {
        let random = &mut Random::new(seed, 2);
        let mut lines = lines_of(&in_maze(seed, any_options(seed)));
        for number in lines[1..].iter_mut().flat_map(numbers_in).filter(|it| it.is_f64()) {
            *number = json!((number.as_f64().unwrap() * 1e3).round() / 1e3);
        }
        let types = Vec::from_iter(FAMILIES.iter().flat_map(|family| family()));
        let (unsaid, vague) = (types[random.below(types.len())], types[random.below(types.len())]);
        let field = vague.fields[random.below(vague.fields.len())].name;
        // With no word of its search, a run is held to be the default one.
        if unsaid != GridEvent::KIND.Begin && (vague, field) != (GridEvent::KIND.Begin, "heuristic")
        {
            lines.retain(|line| line["type"] != unsaid.name);
            for line in lines.iter_mut().filter(|line| line["type"] == vague.name) {
                line.as_object_mut().unwrap().remove(field);
            }
        }
        let trace = from_lines(&lines);
        let found = (check(&trace), audited(&trace).discrepancy().cloned());
        assert_eq!(
            found,
            (vec![], None),
            "{seed}: no {}, no {field} of {}",
            unsaid.name,
            vague.name
        );
    }
}

#[test]
fn a_bare_answer_must_be_the_cheapest() {
    let answer = |algorithm| {
        let lines = lines_of(&in_maze(1, Options::new(algorithm)));
        let path = &lines[lines.len() - 1]["path"];
        from_lines(&[lines[0].clone(), json!({ "type": "end", "path": path })])
    };
    assert!(!is_faulted(&answer(Algorithm::JumpPoint)));
    assert!(is_faulted(&answer(Algorithm::BreadthFirst)));
}

#[test]
fn no_trace_makes_anything_panic() {
    let wild = [json!(0), json!(-1), json!(383), json!(384), json!(i32::MAX), json!(i32::MIN)];
    for seed in seeds(200) {
        let random = &mut Random::new(seed, 3);
        let ((grid, ends), options) = (scattered(seed), any_options(seed));
        let mut lines = lines_of(&record(&grid, ends, options));
        let last = lines.len() - 1;
        for line in &mut lines[1..] {
            for key in ["cell", "parent", "from", "start", "goal", "g", "f", "scale"] {
                if line.get(key).is_some() && random.below(12) == 0 {
                    line[key] = wild[random.below(wild.len())].clone();
                }
            }
        }
        if seed % 2 == 0 {
            random.shuffle(&mut lines[1..last]);
        }
        let trace = from_lines(&lines);
        check(&trace);
        // A snapshot's lead-in is listened to whatever it says.
        audit(&mut Audit::new(&trace, last - 1..last));
        let mut state = GridState::new(&trace.world);
        trace.events.iter().for_each(|record| state.apply(record));
        assert!(state.cells().all(|(cell, _)| state.branch(cell).nth(last).is_none()));
    }
}
