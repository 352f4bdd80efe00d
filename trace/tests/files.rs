//! A trace of events that only this test knows, through files, streams and serde.

use std::io::BufReader;

use navtrace_trace::debug::cause;
use navtrace_trace::{
    Event, Events, Family, JsonWorld, Point, Reader, Scenario, Trace, WorldData, events, ids, words,
};
use serde_json::json;

ids! {
    /// A guard.
    pub struct GuardId("guard");
}

words! {
    /// What gave the thief away.
    pub enum Sense {
        /// He was seen.
        Sight = "sight",
        /// He was heard.
        Sound = "sound",
    }
}

events! {
    /// What a guard does.
    pub enum Patrol {
        /// He notices something.
        Notice("patrol.notice", Iteration) {
            /// Who.
            guard: GuardId,
            /// How.
            sense: Sense,
            /// Where, if he can tell.
            at: Option<Point>,
        },
        /// He calls out.
        Shout("patrol.shout", Iteration) {
            /// What.
            words: String,
            /// How far it carries.
            reach: f64,
        },
        /// The night is over.
        End("end", Stage, because = Patrol::KIND.Notice) {
            /// The state of the generator.
            seed: u64,
        },
    }
}

const FAMILIES: &[Family] = &[Patrol::types];

fn night() -> [Patrol; 3] {
    [
        Patrol::Notice { guard: GuardId(7), sense: Sense::Sound, at: Some(Point::new(0.1, -2.0)) },
        Patrol::Shout { words: "거기 누구냐".into(), reach: f64::INFINITY },
        Patrol::End { seed: u64::MAX },
    ]
}

fn trace_in<W>(world: W) -> Trace<W> {
    let mut events = Events::default();
    night().iter().for_each(|event| events.push(event));
    Trace::new(Scenario::new("patrol"), world, events)
}

fn file() -> Vec<u8> {
    trace_in(JsonWorld::from_iter([("moon".into(), json!("full"))])).to_json_lines()
}

#[test]
fn a_file_reads_the_same_however_it_is_cut_into_pieces() {
    let file = file();
    for size in [1, 2, 7, 4096] {
        let stream = BufReader::with_capacity(size, &file[..]);
        let trace: Trace = Trace::from_json_lines(stream, FAMILIES).unwrap();
        assert_eq!(Vec::from_iter(trace.events.of::<Patrol>()), night());
        assert_eq!(trace.to_json_lines(), file);
    }
}

#[test]
fn a_growing_file_shows_each_line_once_it_is_whole() {
    let mut reader = Reader::<JsonWorld>::new(FAMILIES);
    let mut whole_lines: usize = 0;
    for byte in file() {
        reader.feed(&[byte]).unwrap();
        whole_lines += usize::from(byte == b'\n');
        assert_eq!(reader.trace().map(|trace| trace.events.len()), whole_lines.checked_sub(1));
    }
}

#[test]
fn only_the_last_line_may_stop_in_the_middle() {
    let file = file();
    let torn = [&file[..file.len() - 5], b"\n"].concat();
    let trace: Trace = Trace::from_json_lines(&torn[..], FAMILIES).unwrap();
    assert!(trace.is_cut_short() && trace.events.len() == 2);

    let mut reader = Reader::<JsonWorld>::new(FAMILIES);
    reader.feed(&torn).unwrap();
    assert_eq!(reader.feed(b"{\"type\":\"end\"}\n").unwrap_err().line, 4);
}

#[test]
fn an_event_is_its_line_to_serde() {
    let line = json!({ "type": "patrol.shout", "words": "거기 누구냐", "reach": "inf" });
    assert_eq!(serde_json::to_value(&night()[1]).unwrap(), line);
    assert_eq!(serde_json::from_value::<Patrol>(line).unwrap(), night()[1]);

    let refusal = |line| serde_json::from_value::<Patrol>(line).unwrap_err().to_string();
    assert!(refusal(json!({ "type": "patrol.nap" })).contains("patrol.nap"));
    assert!(refusal(json!({ "type": "patrol.notice", "sense": "smell" })).contains("sight"));
}

#[test]
fn a_world_tells_serde_which_events_to_expect() {
    #[derive(serde::Serialize, serde::Deserialize)]
    struct Castle {
        towers: u32,
    }

    impl WorldData for Castle {
        fn families(_: &str) -> &'static [Family] {
            FAMILIES
        }
    }

    let json = serde_json::to_value(trace_in(Castle { towers: 4 })).unwrap();
    let typed: Trace<Castle> = serde_json::from_value(json.clone()).unwrap();
    assert_eq!((typed.world.towers, Vec::from_iter(typed.events.of())), (4, night().to_vec()));

    let untyped: Trace = serde_json::from_value(json.clone()).unwrap();
    assert_eq!(untyped.events.of::<Patrol>().count(), 0);
    assert_eq!(serde_json::to_value(untyped).unwrap(), json);
}

#[test]
fn a_kind_names_its_variant_and_its_cause() {
    let events = trace_in(()).events;
    let [notice, shout, end] = [0, 1, 2].map(|index| events.get(index).unwrap());
    assert!(shout.is(Patrol::KIND.Shout) && !notice.is(Patrol::KIND.Shout));
    assert_eq!(night()[2].kind(), Patrol::KIND.End);
    assert!(end.kind.is_end() && !shout.kind.is_end());
    assert!(Patrol::owns(end.kind) && !Patrol::owns(navtrace_trace::TraceEvent::KIND.Gap));
    assert_eq!(cause(&events, end).map(|record| record.step), Some(notice.step));
}
