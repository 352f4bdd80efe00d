//! The pseudocode of each search.

use navtrace_engine::grid::{Algorithm, GridEvent};

use crate::lesson::{Line, Listing};
use crate::text::Text;

pub(super) const ALL: &[Listing] = &[ASTAR, BREADTH_FIRST, DIJKSTRA, JUMP_POINT, FLOW];

pub(super) fn of(algorithm: Algorithm) -> &'static [Listing] {
    match algorithm {
        Algorithm::Astar => &[ASTAR],
        Algorithm::BreadthFirst => &[BREADTH_FIRST],
        Algorithm::Dijkstra => &[DIJKSTRA],
        Algorithm::JumpPoint => &[JUMP_POINT],
        Algorithm::Flow => &[FLOW],
    }
}

const CHECK_ENDS: Line =
    Line::new("if an end is in a wall: return no path", &[GridEvent::KIND.OffFloor]);
const OPEN_START: Line = Line::new("open = { start }", &[GridEvent::KIND.Begin]);
const POP_LEAST_F: Line = Line::new("while c = open.pop_least_f():", &[GridEvent::KIND.Expand])
    .note("f = g + h", "f = g + h");
const POP_LEAST_G: Line = Line::new("while c = open.pop_least_g():", &[GridEvent::KIND.Expand])
    .note("there is no estimate", "추정값은 쓰지 않는다");
const STOP_AT_GOAL: Line = Line::new("  if c is goal: return trail", &[GridEvent::KIND.Found]);
const EACH_NEIGHBOUR: Line = Line::new("  for n in neighbours(c):", &[])
    .note("eight ways, and no corner is cut", "여덟 방향, 모서리는 가로지르지 않는다");
const PAY: Line = Line::new("    g = g[c] + cost(c, n)", &[])
    .note("1, or √2 on a diagonal, and more in mud", "곧게 1, 대각선은 √2, 진흙에서는 그 이상");
const OPEN: Line = Line::new("    if n is new: open n", &[GridEvent::KIND.Open]);
const IMPROVE: Line = Line::new("    else if g < g[n]: improve n", &[GridEvent::KIND.Improve])
    .note("decrease-key", "키 감소(decrease-key)");
const PASS: Line = Line::new("    else: pass n over", &[GridEvent::KIND.Pass]);
const GIVE_UP: Line = Line::new("return unreachable", &[GridEvent::KIND.Exhausted]);

const ASTAR: Listing = Listing {
    title: Text::new("A* on a grid", "격자 위의 A*"),
    lines: &[
        CHECK_ENDS,
        OPEN_START,
        POP_LEAST_F,
        STOP_AT_GOAL,
        EACH_NEIGHBOUR,
        PAY,
        OPEN,
        IMPROVE,
        PASS,
        GIVE_UP,
    ],
};

const DIJKSTRA: Listing = Listing {
    title: Text::new("Dijkstra’s algorithm", "다익스트라 알고리즘"),
    lines: &[
        CHECK_ENDS,
        OPEN_START,
        POP_LEAST_G,
        STOP_AT_GOAL,
        EACH_NEIGHBOUR,
        PAY,
        OPEN,
        IMPROVE,
        PASS,
        GIVE_UP,
    ],
};

const BREADTH_FIRST: Listing = Listing {
    title: Text::new("Breadth-first search", "너비 우선 탐색"),
    lines: &[
        CHECK_ENDS,
        Line::new("queue = [ start ]", &[GridEvent::KIND.Begin]),
        Line::new("while c = queue.pop_oldest():", &[GridEvent::KIND.Expand]),
        STOP_AT_GOAL,
        EACH_NEIGHBOUR,
        Line::new("    if n is new: queue.push(n)", &[GridEvent::KIND.Open])
            .note("every step counts as 1", "어느 걸음이든 1로 센다"),
        GIVE_UP,
    ],
};

const JUMP_POINT: Listing = Listing {
    title: Text::new("Jump point search", "점프 포인트 탐색"),
    lines: &[
        CHECK_ENDS,
        OPEN_START,
        POP_LEAST_F,
        STOP_AT_GOAL,
        Line::new("  for way in onward_ways(c):", &[])
            .note("straight on, or round a wall’s end", "가던 쪽, 또는 벽 끝을 도는 쪽"),
        Line::new("    on a diagonal, probe both sides", &[GridEvent::KIND.Probe]),
        Line::new("    n = scan(c, way)", &[GridEvent::KIND.Scan]).note(
            "to a wall, or to where a path may turn",
            "벽까지, 또는 길이 꺾일 수 있는 칸까지",
        ),
        Line::new("    if it met a wall: continue", &[]),
        Line::new("    g = g[c] + distance(c, n)", &[]),
        OPEN,
        IMPROVE,
        PASS,
        GIVE_UP,
    ],
};

const FLOW: Listing = Listing {
    title: Text::new("Flow field", "흐름장(플로 필드)"),
    lines: &[
        CHECK_ENDS,
        Line::new("open = { goal }", &[GridEvent::KIND.Begin]),
        POP_LEAST_G,
        EACH_NEIGHBOUR,
        PAY,
        OPEN.note("its arrow points to c", "n의 화살표는 c를 가리킨다"),
        IMPROVE,
        PASS,
        Line::new("return every arrow", &[GridEvent::KIND.Filled]),
    ],
};
