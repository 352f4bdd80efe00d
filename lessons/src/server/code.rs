//! The pseudocode.

use crate::lesson::{Line, Listing};
use crate::text::Text;

pub(super) static CLIENT: Listing = Listing {
    title: Text::new("Client and network", "클라이언트와 네트워크"),
    lines: &[
        Line::new("each frame:", &["server.tick", "server.checkpoint"])
            .note("60 a second", "초당 60번"),
        Line::new("  on tap: target = there", &["client.tap", "client.drag"]),
        Line::new("  if target changed: queue move", &[])
            .note("at most once in 10 frames", "10프레임에 한 번까지"),
        Line::new("  walk along the path", &["client.walk"]),
        Line::new("  if moved > 0.01: queue location", &[]),
        Line::new("  send what is queued", &["network.send"]),
        Line::new("  a packet may be lost", &["network.lose"])
            .note("a move is sent again", "이동 패킷은 다시 보낸다"),
        Line::new("  on correction: snap to it", &["client.snap"]),
    ],
};

pub(super) static SERVER: Listing = Listing {
    title: Text::new("Server", "서버"),
    lines: &[
        Line::new("on packet:", &["network.deliver", "log.begin", "log.packet"]),
        Line::new("  if it is stale: pass it over", &["server.ignore", "log.off_mesh"]),
        Line::new("  if move: path = find(start, target)", &["server.plan", "server.unplanned"])
            .note("at most 256 polygons", "다각형 256개까지"),
        Line::new("  classic: ok = sample within 1.4", &[]),
        Line::new("  strict: ok = segment within 1.4", &[]),
        Line::new("    and way ≤ speed × time", &[])
            .note("measured round walls", "벽은 돌아서 잰다"),
        Line::new("  if ok: believe it", &["server.accept"]),
        Line::new("  else: snap back", &["server.correct"])
            .note("keep the facing", "방향은 그대로"),
        Line::new("    tell the zone", &["server.broadcast", "server.notice"]),
        Line::new("each frame:", &["end"]),
        Line::new("  steer for a sample 2 ahead", &["server.steer"]),
    ],
};
