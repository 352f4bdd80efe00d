//! A cat chases a mouse, and navtrace watches:
//!
//! ```text
//! navtrace serve chase.jsonl --follow &
//! cargo run -p navtrace-chase > chase.jsonl
//! ```

use std::io::{self, Write};
use std::time::Duration;

use navtrace_trace::{Draw, Events, Point, Scenario, Trace, events};

events! {
    /// What the cat does.
    pub enum Cat {
        /// It takes a step towards the mouse.
        Step("cat.step", Iteration) {
            /// Where it is heading.
            aim: Point,
            /// How far it still has to go.
            gap: f64,
        },
        /// It has caught the mouse.
        End("end", Stage) {},
    }
}

fn dot(name: &str, at: Point, color: &str) -> Draw {
    Draw::Point { at, color: Some(color.into()), id: Some(name.into()) }
}

fn main() -> io::Result<()> {
    let out = &mut io::stdout();
    // A trace with no events yet is its header. Each event is then one more line.
    let header: Trace = Trace::new(Scenario::new("chase"), Default::default(), Events::default());
    header.write(out)?;
    let mut emit = |event: serde_json::Result<String>| writeln!(out, "{}", event?);
    let [yard, mut cat] = [Point::new(0.0, 0.0), Point::new(-9.0, 0.0)];
    emit(serde_json::to_string(&Draw::Circle { at: yard, radius: 10.0, color: None, id: None }))?;

    for tick in 0.. {
        let mouse = Point::from_angle(0.06 * f64::from(tick)) * 8.0;
        let gap = cat.distance(mouse);
        if gap < 0.5 {
            break;
        }
        let next = cat + (mouse - cat).unit() * 0.5;
        let trail = Draw::Line { from: cat, to: next, color: Some("grey".into()), id: None };
        for mark in [trail, dot("mouse", mouse, "cyan"), dot("cat", next, "yellow")] {
            emit(serde_json::to_string(&mark))?;
        }
        emit(serde_json::to_string(&Cat::Step { aim: mouse, gap }))?;
        cat = next;
        std::thread::sleep(Duration::from_millis(30));
    }
    emit(serde_json::to_string(&Cat::End {}))
}
