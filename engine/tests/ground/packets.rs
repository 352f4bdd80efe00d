use navtrace_engine::formats::{Up, read_packets};
use navtrace_engine::level;
use navtrace_engine::server::{Cadence, LogReport, Offence, ValidatorOptions, validate};
use navtrace_engine::trace::Silent;

/// Ana walks along the north edge. Bo does too, but jumps 8 ahead after a second.
fn log() -> String {
    let mut text = String::new();
    for frame in 0..180 {
        let time = f64::from(frame) / 60.0;
        for (player, jump) in [("ana", 0.0), ("bo", if frame >= 60 { 8.0 } else { 0.0 })] {
            let body = match frame {
                0 => r#""move","start":[1,0,1],"target":[27,0,1]"#.to_owned(),
                _ => format!(r#""location","position":[{},0,1]"#, 1.0 + 3.5 * time + jump),
            };
            text += &format!("{{\"time\":{time},\"player\":\"{player}\",\"type\":{body}}}\n");
        }
    }
    text
}

fn report(text: &str, cadence: Cadence) -> LogReport {
    let log = read_packets(text.as_bytes(), Up::Y).unwrap();
    validate(&level::navmesh(), &log, ValidatorOptions::default(), cadence, &mut Silent)
}

#[test]
fn one_cheat_is_one_incident_on_its_line() {
    for (cadence, line, checked) in
        [(Cadence::EveryPacket, 122, 360), (Cadence::TenthFrame, 140, 38)]
    {
        let report = report(&log(), cadence);
        let [incident] = report.incidents[..] else { panic!("{report:?}") };
        assert_eq!((incident.first.line, incident.first.player.0), (line, 1));
        assert_eq!(incident.verdict.offence, Some(Offence::TooFast));
        assert_eq!(
            (report.accepted + report.corrected, report.corrected),
            (checked, incident.packets)
        );
    }
}

#[test]
fn a_spawn_is_no_cheat() {
    let spawn = r#"{"time":0.999,"player":"bo","type":"spawn","position":{"x":12.5,"y":0,"z":1}}"#;
    assert_eq!(report(&(log() + spawn), Cadence::EveryPacket).corrected, 0);
}

#[test]
fn a_log_as_people_save_it_reads_like_a_clean_one() {
    let clean = read_packets(log().as_bytes(), Up::Y).unwrap();
    let saved =
        format!("\u{feff}{}\r\n\r\n", log().replace('\n', " \r\n").replace("\"type\"", "\"Type\""));
    assert_eq!(read_packets(saved.as_bytes(), Up::Y).unwrap(), clean);
    let chatty = read_packets((log() + r#"{"type":"chat"}"#).as_bytes(), Up::Y).unwrap();
    assert_eq!((chatty.entries, chatty.other_lines), (clean.entries, vec![361]));
}

#[test]
fn errors_name_the_line_and_the_cause() {
    for (row, cause) in [
        (r#"{"time":1,"type":"location"}"#, r#""position":[1,0,2]"#),
        (r#"{"time":1,"type":"location","position":[1]}"#, "[1,0,2]"),
        (r#"{"time":"noon","type":"location","position":[1,2]}"#, "`noon` is not a number"),
        (r#"{"time":1700000000000,"type":"location","position":[1,2]}"#, "time_ms"),
        (r#"{"time":1,"type":"move","start":[1,2],"target":[1e300,2]}"#, "no usable coordinate"),
        (r#"{"time":1,"type":"loc"#, "ends too early"),
        ("time,x,y", "expected something like"),
        ("{\"time\":1,}", "not valid JSON"),
    ] {
        let error = read_packets((log() + row).as_bytes(), Up::Y).unwrap_err().to_string();
        assert!(error.starts_with("line 361: ") && error.contains(cause), "{error}");
    }
}
