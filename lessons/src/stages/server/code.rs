//! The pseudocode.

use navtrace_engine::server::{Checkpoint, LogEnd, LogEvent, ServerEvent, SimulationEvent};

use crate::lesson::{Line, Listing};
use crate::text::Text;

pub(super) const CLIENT: Listing = Listing {
    title: Text::new("Client and network", "클라이언트와 네트워크"),
    lines: &[
        Line::new("each frame:", &[SimulationEvent::KIND.Tick, Checkpoint::KIND.Saved])
            .note("60 a second", "초당 60번"),
        Line::new(
            "  on tap: target = there",
            &[SimulationEvent::KIND.Tap, SimulationEvent::KIND.Drag],
        ),
        Line::new("  if target changed: queue move", &[])
            .note("at most once in 10 frames", "10프레임에 한 번까지"),
        Line::new("  walk along the path", &[SimulationEvent::KIND.Walk]),
        Line::new("  if moved > 0.01: queue location", &[]),
        Line::new("  send what is queued", &[SimulationEvent::KIND.Send]),
        Line::new("  a packet may be lost", &[SimulationEvent::KIND.Lose])
            .note("a move is sent again", "이동 패킷은 다시 보낸다"),
        Line::new("  on correction: snap to it", &[SimulationEvent::KIND.Snap]),
    ],
};

pub(super) const SERVER: Listing = Listing {
    title: Text::new("Server", "서버"),
    lines: &[
        Line::new(
            "on packet:",
            &[SimulationEvent::KIND.Deliver, LogEvent::KIND.Begin, LogEvent::KIND.Packet],
        ),
        Line::new(
            "  if it is stale: pass it over",
            &[ServerEvent::KIND.Ignore, LogEvent::KIND.OffMesh],
        ),
        Line::new(
            "  if move: path = find(start, target)",
            &[ServerEvent::KIND.Plan, ServerEvent::KIND.Unplanned],
        )
        .note("at most 256 polygons", "다각형 256개까지"),
        Line::new("  classic: ok = sample within 1.4", &[]),
        Line::new("  strict: ok = segment within 1.4", &[]),
        Line::new("    and way ≤ speed × time", &[])
            .note("measured round walls", "벽은 돌아서 잰다"),
        Line::new("  if ok: believe it", &[ServerEvent::KIND.Accept]),
        Line::new("  else: snap back", &[ServerEvent::KIND.Correct])
            .note("keep the facing", "방향은 그대로"),
        Line::new(
            "    tell the zone",
            &[SimulationEvent::KIND.Broadcast, SimulationEvent::KIND.Notice],
        ),
        Line::new("each frame:", &[LogEnd::KIND.End]),
        Line::new("  steer for a sample 2 ahead", &[SimulationEvent::KIND.Steer]),
    ],
};
