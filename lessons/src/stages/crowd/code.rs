//! The pseudocode of a tick, for all five methods.

use navtrace_engine::crowd::{CrowdEnd, CrowdEvent};

use crate::lesson::{Line, Listing};
use crate::text::Text;

pub(super) const CODE: Listing = Listing {
    title: Text::new("One tick of the crowd", "무리의 한 틱"),
    lines: &[
        Line::new("every 1/30 s:", &[CrowdEvent::KIND.Tick, CrowdEnd::KIND.End]),
        Line::new("  now and then: save state", &[CrowdEvent::KIND.Checkpoint])
            .note("a rewind runs again from here", "되감으면 여기서부터 다시 실행"),
        Line::new(
            "  take input",
            &[
                CrowdEvent::KIND.Drag,
                CrowdEvent::KIND.Steer,
                CrowdEvent::KIND.Add,
                CrowdEvent::KIND.Remove,
            ],
        ),
        Line::new("  if time to re-form:", &[]).note("methods 4 and 5", "방법 4, 5"),
        Line::new("    slots = rings(player)", &[CrowdEvent::KIND.Reform])
            .note("5 replaces the blocked ones", "5는 막힌 자리를 바꿈"),
        Line::new("    give each agent a slot", &[CrowdEvent::KIND.Assign])
            .note("4: list order; 5: least travel", "4: 목록 순서, 5: 최소 이동"),
        Line::new("  for agent in crowd:", &[]),
        Line::new("    near = grid.within(range)", &[CrowdEvent::KIND.Look]),
        Line::new("    if no slots:", &[]).note("methods 1 to 3", "방법 1~3"),
        Line::new("      if one ahead stopped: wait", &[CrowdEvent::KIND.Wait])
            .note("3 only", "3만 해당"),
        Line::new("      f = weight × force", &[CrowdEvent::KIND.Force]),
        Line::new("      sum = Σ f", &[CrowdEvent::KIND.Sum])
            .note("1 accelerates; 2 and 3 normalise", "1은 가속, 2와 3은 정규화"),
        Line::new("    else:", &[]),
        Line::new("      path = find_path(slot)", &[CrowdEvent::KIND.Path]),
        Line::new("      Idle if near slot and slow", &[CrowdEvent::KIND.Switch]),
        Line::new("      wish = along path", &[CrowdEvent::KIND.Prefer])
            .note("brake on arrival; give way in a jam", "도착할 때 감속, 막히면 양보"),
        Line::new("      for each wall and neighbour:", &[]).note("ORCA", "ORCA 회피"),
        Line::new("        rule out a half-plane", &[CrowdEvent::KIND.HalfPlane]),
        Line::new("    choose velocity", &[CrowdEvent::KIND.Choose]).note(
            "ORCA: the allowed one nearest the wish",
            "ORCA: 허용된 것 중 선호 속도에 가장 가까운 것",
        ),
        Line::new("    move, sliding along walls", &[CrowdEvent::KIND.Bump]),
    ],
};
