use navtrace_engine::debug::Condition;
use navtrace_engine::random::Random;
use navtrace_engine::trace::{Scenario, Trace, snapshot_text};
use navtrace_engine::{Point, level, trace_path};
use navtrace_lessons::LESSONS;
use navtrace_lessons::lesson::Source;
use navtrace_lessons::run::{Link, Recording, Run, read_trace};
use navtrace_lessons::text::Lang;

use super::{record, record_link, scenarios, show};

fn read(text: &str) -> Result<Trace, String> {
    read_trace("t.jsonl", text.as_bytes())
        .map(|(_, trace)| trace)
        .map_err(|message| message.to_string())
}

fn text_of(trace: &Trace) -> String {
    String::from_utf8(trace.to_json_lines()).unwrap()
}

#[test]
fn a_trace_survives_a_file_and_the_worker_bit_for_bit() {
    for scenario in scenarios() {
        let recording = record(&scenario);
        let text = text_of(&recording.trace);
        assert!(text_of(&read(&text).unwrap()) == text, "{scenario:?}");
        let passed = Recording::from_transfer(&recording.to_transfer()).unwrap();
        assert!(
            text_of(&passed.trace) == text && passed.alarms == recording.alarms,
            "{scenario:?}"
        );
    }
}

#[test]
fn a_trace_of_version_1_opens_whole() {
    let text = include_str!("../fixtures/trace-v1.jsonl");
    let shown = Recording::shown(read_trace("trace-v1.jsonl", text.as_bytes()).unwrap());
    assert_eq!(shown.remarks, []);
    assert!(shown.trace.events.iter().all(|record| record.kind.name != "trace.unknown"));
    assert_eq!(text_of(&shown.trace), text);
}

#[test]
fn a_trace_as_windows_saves_it_reads_like_a_clean_one() {
    let clean = text_of(&record_link("funnel").trace);
    let crlf = format!("\u{feff}{}\r\n", clean.replace('\n', " \r\n\r\n"));
    let utf16: Vec<u8> = crlf.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [crlf.into_bytes(), utf16] {
        assert_eq!(text_of(&read_trace("t", &bytes).unwrap().1), clean);
    }
}

#[test]
fn what_cannot_be_read_is_refused_with_its_line() {
    let header = r#"{"format":"navtrace","version":1,"lesson":"funnel"}"#;
    let cases = [
        (String::new(), "line 1: a trace starts with"),
        (header.replace(":1", ":2"), "line 1: the trace has format version 2"),
        (
            header.replace('}', r#","mesh":{"vertices":[],"triangles":[[0,1,2]]}}"#),
            "line 1: the mesh names vertex 0",
        ),
        (
            format!("{header}\n\n{{\"type\":\"funnel.apex\",\"point\":[1]}}"),
            "line 3: \"point\" of funnel.apex should be [x, y]",
        ),
        (
            format!("{header}\n{{\"type\":\"funnel.hold\",\"side\":\"up\"}}"),
            "line 2: \"side\" of funnel.hold should be \"left\" | \"right\"",
        ),
        (format!("{header}\n{{\"type\":\n{{}}"), "line 2: this is not the JSON"),
        (format!("{header}\n[1]"), "line 2: an event is a JSON object"),
        (format!("{header}\n{{\"type\":\"end\"}}\n{header}"), "line 3: there is more after"),
    ];
    for (text, expected) in cases {
        let error = read(&text).unwrap_err();
        assert!(error.starts_with(&format!("t.jsonl: {expected}")), "{error}");
    }
}

#[test]
fn odd_numbers_unknown_events_and_missing_fields_are_kept() {
    let text = r#"{"format":"navtrace","version":1,"lesson":"funnel"}
{"type":"funnel.tighten","point":["NaN","inf"],"cross":"-inf"}
{"type":"my.note","anything":{"at":"all"}}
"#;
    assert_eq!(text_of(&read(text).unwrap()), text);
}

#[test]
fn a_trace_that_stops_anywhere_opens_as_far_as_it_goes() {
    let text = text_of(&record_link("funnel").trace);
    for cut in (text.find('\n').unwrap()..text.len() - 1).step_by(17) {
        let trace = read(&text[..cut]).unwrap();
        let whole_lines = text[..=cut].matches('\n').count();
        assert!(trace.is_cut_short() && trace.events.len() == whole_lines - 1, "cut at {cut}");
    }
}

/// Replaces numbers by hostile ones, and drops, repeats and swaps lines.
fn mangle(text: &str, random: &mut Random) -> String {
    const NUMBERS: [&str; 9] =
        ["0", "-1", "-4", "7", "2147483647", "4294967295", "1e300", "\"NaN\"", "\"inf\""];
    let mut lines: Vec<String> = text.lines().map(str::to_owned).collect();
    for _ in 0..=random.below(6) {
        let (line, other) = (random.below(lines.len()), 1 + random.below(lines.len() - 2));
        match random.below(8) {
            0 => _ = lines.remove(other),
            1 => lines.insert(other, lines[line.clamp(1, lines.len() - 2)].clone()),
            2 => lines.swap(other, 1),
            3 => {
                lines[other] =
                    format!("{}}}", lines[other].split(',').next().unwrap().trim_end_matches('}'))
            }
            kind => {
                let line = &mut lines[if kind == 4 { 0 } else { line }];
                let is_start = |&(at, letter): &(usize, char)| {
                    letter.is_ascii_digit() && line[..at].ends_with([':', ',', '['])
                };
                let starts: Vec<_> =
                    line.char_indices().filter(is_start).map(|(at, _)| at).collect();
                if let Some(&start) = starts.get(random.below(starts.len())) {
                    let end = start + line[start..].find([',', ']', '}']).unwrap();
                    line.replace_range(start..end, NUMBERS[random.below(NUMBERS.len())]);
                }
            }
        }
    }
    lines.join("\n")
}

#[test]
fn a_mangled_trace_is_shown_or_refused_but_never_panics() {
    let rounds = 40 * super::soak() as u64;
    let small = "width=40&height=30&max-crates=1&wall-spacing=30&crate-spacing=30";
    let links = [
        format!("navmesh?{small}&fault=mirrored"),
        format!("navmesh?{small}&builder=exact"),
        format!("navmesh?{small}&scene=exported"),
    ];
    let defaults = LESSONS.iter().skip(1).map(|lesson| record(&Scenario::new(lesson.name)));
    let mut opened = 0;
    for recording in links.iter().map(|link| record_link(link)).chain(defaults) {
        let text = text_of(&recording.trace);
        let rounds = if text.len() > 100_000 { rounds / 10 } else { rounds };
        for seed in 0..rounds {
            let random = &mut Random::new(seed, 0);
            match read_trace("t", mangle(&text, random).as_bytes()) {
                Err(message) => assert!(message.to_string().starts_with("t: line "), "{message}"),
                Ok(trace) => {
                    opened += 1;
                    let mut run = Run::new(Recording::shown(trace));
                    for nth in 0..=12 {
                        let step =
                            run.bands.step(f64::from(nth) / 12.0 + random.between(0.0, 0.08));
                        show(&mut run, step, Lang::Ko);
                    }
                }
            }
        }
    }
    assert!(opened > 100, "only {opened} mangled traces got as far as the viewer");
}

#[test]
fn no_change_of_bytes_makes_a_parser_of_ours_panic() {
    let trace = record_link("funnel?portals=2").trace;
    let link = "#/navmesh?seed=2&from=1,2&to=(3,4,5)&fault=mirrored&vs=weight:0&step=9&at=astar.open:2@9&map=%EB%A7%88";
    let portals = r#"{"start":[0,0],"goal":[10,0],"portals":[[[5,4],[5,2]]]}"#;
    let samples = [
        &text_of(&trace),
        &snapshot_text(&trace, trace.events.iter()),
        link,
        portals,
        "cross >= -4.5e1",
    ];
    let mut refused = 0;
    for seed in 0..3000 {
        let random = &mut Random::new(seed, 0);
        let mut bytes = samples[seed as usize % samples.len()].as_bytes().to_vec();
        for _ in 0..=random.below(3) {
            const TRICKY: &[u8] = b"\0\n \"%&,-.09:=@[]e{}\xed\xff";
            let (at, byte) = (random.below(bytes.len()), TRICKY[random.below(TRICKY.len())]);
            bytes.splice(at..at + random.below(2), [byte].repeat(random.below(3)));
        }
        let text = String::from_utf8_lossy(&bytes);
        let _ = (Link::parse(&text).0.step_in(&trace.events), Condition::parse(&text));
        let _ = Source::read("m", &bytes, &|_| None);
        refused += usize::from(read_trace("t", &bytes).is_err());
    }
    assert!((1800..3000).contains(&refused), "{refused} were refused");
}

#[test]
fn a_trace_that_a_game_wrote_opens_and_breaks_no_rule() {
    let mesh = level::navmesh();
    for (x, outcome) in [(21.0, "is 20 long"), (-5.0, "floor")] {
        let mut bytes = Vec::new();
        trace_path(&mesh, Point::new(1.0, 1.0), Point::new(x, 1.0), &mut bytes).unwrap();
        let mut run = Run::new(Recording::shown(read_trace("game.jsonl", &bytes).unwrap()));
        assert!(run.alarms.is_empty() && !run.trace.is_cut_short());
        let end = run.end();
        let (sentence, backdrop, ..) = show(&mut run, end, Lang::En);
        assert!(sentence.contains(outcome) && backdrop.shapes.len() > 1, "{sentence}");
    }
}
