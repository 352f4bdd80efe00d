"""A right answer to `funnel` for `judge --run`, by trying every pair of corners."""

import json
import math
import sys


def side(a, b, c):
    return (b["x"] - a["x"]) * (c["y"] - a["y"]) - (b["y"] - a["y"]) * (c["x"] - a["x"])


def funnel(start, goal, portals):
    gates = [*portals, {"left": goal, "right": goal}]
    best = {(-1, "left"): (0, [start])}
    for since in range(-1, len(portals)):
        for length, path in [best[since, end] for end in ("left", "right") if (since, end) in best]:
            here = left = right = path[-1]
            for place in range(since + 1, len(gates)):
                for end, corner in gates[place].items():
                    if side(here, left, corner) <= 0 <= side(here, right, corner):
                        total = length + math.hypot(corner["x"] - here["x"], corner["y"] - here["y"])
                        if total < best.get((place, end), (math.inf,))[0]:
                            best[place, end] = (total, [*path, corner])
                if here in gates[place].values():
                    break
                if side(here, left, gates[place]["left"]) <= 0:
                    left = gates[place]["left"]
                if side(here, right, gates[place]["right"]) >= 0:
                    right = gates[place]["right"]
                if side(here, right, left) < 0:
                    break
    return best[len(portals), "left"][1]


for line in sys.stdin:
    print(json.dumps(funnel(**json.loads(line))), flush=True)
