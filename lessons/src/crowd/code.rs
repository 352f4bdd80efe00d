//! The pseudocode of a tick, for all five methods.

use crate::lesson::{Line, Listing};
use crate::text::Text;

pub(super) static CODE: Listing = Listing {
    title: Text::new("One tick of the crowd", "무리의 한 틱"),
    lines: &[
        Line::new("every 1/30 s:", &["crowd.tick", "end"]),
        Line::new("  now and then: save state", &["crowd.checkpoint"])
            .note("a rewind runs again from here", "되감으면 여기서부터 다시 실행"),
        Line::new("  take input", &["crowd.drag", "crowd.steer", "crowd.add", "crowd.remove"]),
        Line::new("  if time to re-form:", &[]).note("methods 4 and 5", "방법 4, 5"),
        Line::new("    slots = rings(player)", &["crowd.reform"])
            .note("5 replaces the blocked ones", "5는 막힌 자리를 바꿈"),
        Line::new("    give each agent a slot", &["crowd.assign"])
            .note("4: list order; 5: least travel", "4: 목록 순서, 5: 최소 이동"),
        Line::new("  for agent in crowd:", &[]),
        Line::new("    near = grid.within(range)", &["crowd.look"]),
        Line::new("    if no slots:", &[]).note("methods 1 to 3", "방법 1~3"),
        Line::new("      if one ahead stopped: wait", &["crowd.wait"]).note("3 only", "3만 해당"),
        Line::new("      f = weight × force", &["crowd.force"]),
        Line::new("      sum = Σ f", &["crowd.sum"])
            .note("1 accelerates; 2 and 3 normalise", "1은 가속, 2와 3은 정규화"),
        Line::new("    else:", &[]),
        Line::new("      path = find_path(slot)", &["crowd.path"]),
        Line::new("      Idle if near slot and slow", &["crowd.switch"]),
        Line::new("      wish = along path", &["crowd.prefer"])
            .note("brake on arrival; give way in a jam", "도착할 때 감속, 막히면 양보"),
        Line::new("      for each wall and neighbour:", &[]).note("ORCA", "ORCA 회피"),
        Line::new("        rule out a half-plane", &["crowd.half_plane"]),
        Line::new("    choose velocity", &["crowd.choose"]).note(
            "ORCA: the allowed one nearest the wish",
            "ORCA: 허용된 것 중 바라는 속도에 가장 가까운 것",
        ),
        Line::new("    move, sliding along walls", &["crowd.bump"]),
    ],
};
