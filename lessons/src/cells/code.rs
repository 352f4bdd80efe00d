//! The pseudocode.

use crate::lesson::{Line, Listing};
use crate::text::Text;

pub(super) static CELLS: Listing = Listing {
    title: Text::new("Build the cells", "셀 만들기"),
    lines: &[
        Line::new("for t in triangles:", &["cells.begin"]),
        Line::new("  plane, centre = of t’s corners", &["cells.build"]),
        Line::new("  for side in t:", &["cells.side"]),
        Line::new("    midpoint = middle of side", &[]),
        Line::new("    arrival = |midpoint − centre|", &[]).note("in 3D", "3D 거리"),
        Line::new("    link = cell across side", &[])
            .note("empty at a border", "경계에서는 비어 있다"),
        Line::new("return cells", &["cells.done"]).note("a graph", "곧 그래프"),
    ],
};

pub(super) static SEARCH: Listing = Listing {
    title: Text::new("A*, backward", "거꾸로 가는 A*"),
    lines: &[
        Line::new("if an end has no cell: fail", &["locate.off_mesh"]),
        Line::new("open = { goal’s cell }", &["astar.begin"]),
        Line::new("while c = open.pop_least_f():", &["astar.expand", "astar.loop"])
            .note("h = max(|dx|, |dy|, |dz|)", "h = max(|dx|, |dy|, |dz|)"),
        Line::new("  if c holds start: stop", &["astar.found"]),
        Line::new("  for n in links(c):", &[]),
        Line::new("    g = g[c] + both arrivals", &[])
            .note("centre, midpoint, centre", "중심, 중점, 중심"),
        Line::new("    if n is new: open n", &["astar.open"]),
        Line::new("    else if g < g[n]: improve n", &["astar.improve"]),
        Line::new("    else: pass n over", &["astar.pass"]),
        Line::new("return unreachable", &["astar.exhausted", "locate.gap"]),
    ],
};

pub(super) static PATH: Listing = Listing {
    title: Text::new("Midpoints and line of sight", "중점과 시야 검사"),
    lines: &[
        Line::new("for c from start, by parents:", &["midpoints.begin"]),
        Line::new("  add midpoint of c’s exit", &["midpoints.add"]),
        Line::new("from = start", &["sight.begin"]),
        Line::new("for w in waypoints:", &["sight.test"]),
        Line::new("  walk the line from → w", &["sight.cross"]).note("link by link", "연결을 따라"),
        Line::new("  if it arrives: drop w − 1", &["sight.clear"]),
        Line::new("  else: keep w − 1; from = w − 1", &["sight.blocked"]),
        Line::new("return what is kept", &["sight.done"]),
        Line::new("compare with funnel and optimum", &["compare.path"]),
    ],
};

pub(super) static WALK: Listing = Listing {
    title: Text::new("The actor walks", "액터 걷기"),
    lines: &[
        Line::new("each frame:", &["actor.begin"]),
        Line::new("  x, z += velocity", &[]),
        Line::new("  cell = follow links to x, z", &[]),
        Line::new("  y = −(a·x + c·z + d) / b", &["actor.stride"])
            .note("from the cell’s plane", "셀의 평면에서"),
        Line::new("arrive", &["end"]),
    ],
};
