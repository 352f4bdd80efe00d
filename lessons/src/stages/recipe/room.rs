//! A random room.

use navtrace_engine::recipe::RoomEvent;

use crate::lesson::{Line, Listing, Stage, View};
use crate::scene::{Sketch, ink};
use crate::text::{Text, num};

pub(crate) struct Room;

impl Stage for Room {
    type Event = RoomEvent;

    const CODE: &[Listing] = &[Listing {
        title: Text::new("A random room", "무작위 방 만들기"),
        lines: &[
            Line::new("room = walls(width, height)", &[RoomEvent::KIND.Begin]),
            Line::new("for each crate:", &[]),
            Line::new("  pick a size, angle and place", &[]).note("from the seed", "시드로 정한다"),
            Line::new("  if too near another: pick again", &[RoomEvent::KIND.Reject]),
            Line::new("  room.add(crate)", &[RoomEvent::KIND.Place]),
        ],
    }];

    fn say(view: &View, event: RoomEvent) -> String {
        let lang = view.lang;
        match event {
            RoomEvent::Begin { width, height, crates } => say!(
                lang,
                "The room is {w} by {h}. Crates to place: {crates}.",
                "방의 크기는 {w} × {h}이고, 상자를 {crates}개 놓습니다.",
                w = num(width),
                h = num(height),
            ),
            RoomEvent::Reject { gap, .. } => say!(
                lang,
                "This crate would be only {gap} from another, so it is thrown away.",
                "이 상자는 다른 상자와 {gap}밖에 떨어지지 않아서 버립니다.",
                gap = num(gap),
            ),
            RoomEvent::Place { obstacle, gap, .. } => say!(
                lang,
                "Crate {n} is put down, {gap} from the nearest wall or crate.",
                "상자 {n}[을/를] 놓습니다. 가장 가까운 벽이나 상자까지 거리는 {gap}입니다.",
                n = obstacle.0,
                gap = num(gap),
            ),
        }
    }

    fn draw(_: &View, event: Option<RoomEvent>, sketch: &mut Sketch) {
        match event {
            Some(RoomEvent::Reject { corners, .. }) => {
                _ = sketch.polygon(corners).dashed(ink::BAD, 2.0)
            }
            Some(RoomEvent::Place { corners, .. }) => {
                _ = sketch.polygon(corners).stroke(ink::FOCUS, 2.4)
            }
            _ => {}
        }
    }
}
