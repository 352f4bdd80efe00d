"""A funnel that prints a navtrace trace, to be compared with navtrace's own.

navtrace trace funnel -o ours.jsonl
python3 examples/funnel.py < ours.jsonl > mine.jsonl
navtrace diff ours.jsonl mine.jsonl
"""

import json
import sys

Point = list[float]


def emit(kind: str, **fields: object) -> None:
    print(json.dumps({"type": kind, **fields}))


def cross(origin: Point, a: Point, b: Point) -> float:
    """Positive if b is to the left of the ray from origin through a."""
    ax, ay = a[0] - origin[0], a[1] - origin[1]
    bx, by = b[0] - origin[0], b[1] - origin[1]
    return ax * by - ay * bx


def stands_on(point: Point, a: Point, b: Point) -> bool:
    between = all(min(a[i], b[i]) <= point[i] <= max(a[i], b[i]) for i in (0, 1))
    return between and cross(a, b, point) == 0


def funnel(start: Point, portals: list[list[Point]], goal: Point) -> list[Point]:
    portals = [*portals, [goal, goal]]
    apex, path = start, [start]
    emit("funnel.apex", point=apex)
    # The far end of each side, and the last portal that has it.
    tips = {"left": (apex, 0), "right": (apex, 0)}
    index = 0
    while index < len(portals):
        left, right = portals[index]
        is_shut = tips["left"][0] == tips["right"][0] == apex
        if is_shut and stands_on(apex, left, right):
            index += 1
            continue
        for side, other, point, inward in (
            ("right", "left", right, 1),
            ("left", "right", left, -1),
        ):
            past_own = cross(apex, tips[side][0], point)
            past_other = cross(apex, tips[other][0], point)
            if past_own * inward < 0:
                emit("funnel.hold", side=side, point=point)
            elif is_shut or past_other * inward <= 0:
                if point != tips[side][0]:
                    emit("funnel.tighten", side=side, point=point)
                tips[side] = (point, index)
            else:
                emit("funnel.cross", side=side, point=point)
                apex, index = tips[side] = tips[other]
                path.append(apex)
                emit("funnel.apex", point=apex)
                break
        index += 1
    if path[-1] != goal:
        path.append(goal)
        emit("funnel.apex", point=goal)
    return path


def main() -> None:
    given = json.loads(sys.stdin.readline())
    problem = {key: given.get(key, []) for key in ("start", "portals", "goal")}
    print(
        json.dumps({"format": "navtrace", "version": 1, "lesson": "funnel"} | problem)
    )
    emit("end", path=funnel(**problem))


if __name__ == "__main__":
    main()
