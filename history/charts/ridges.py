"""Draw values by century as a ridge over the years, with its uncertainty as a band."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from history.charts.records import Level

CENTURIES = range(1, 16)
WIDTH, HEIGHT = 100 * len(CENTURIES), 100  # one unit across is one year
_HEADROOM, _SHOULDER = 6, 18

Point = tuple[float, float]


@dataclass(frozen=True, slots=True)
class Ridge:
    """SVG paths in a box of WIDTH by HEIGHT."""

    area: str = ""
    line: str = ""
    band: str = ""


def percent_of(year: float) -> float:
    """Where a year falls along the axis. What precedes the Hijra stands at its start."""
    return round(100 * min(max(year, 6), WIDTH - 6) / WIDTH, 2)


def ridge(levels: Sequence[Level], first: int | None, last: int | None, top: float = 1.0) -> Ridge:
    """The ridge runs from the first year to the last: nothing is drawn where nothing is attested."""
    if first is None or top <= 0:
        return Ridge()
    start = max(first, 1)
    end = min(max(last or start, start + _SHOULDER), WIDTH)
    inside = [level for level in levels if level.century * 100 >= start and level.century * 100 - 99 <= end]
    if not inside:
        return Ridge()
    middle, high, low = (_points(inside, name, start, end, top) for name in ("value", "high", "low"))
    line = "M" + _curve(middle)
    return Ridge(area=f"{line}V{HEIGHT}H{start}Z", line=line, band=f"M{_curve(high)}L{_curve(low[::-1])}Z")


def _points(levels: Sequence[Level], name: str, start: int, end: int, top: float) -> list[Point]:
    points = [
        (
            min(max(level.century * 100 - 50, start), end),
            HEIGHT - (HEIGHT - _HEADROOM) * min(getattr(level, name) / top, 1),
        )
        for level in levels
    ]
    return [(start, points[0][1]), *points, (end, points[-1][1])]


def _curve(points: Sequence[Point]) -> str:
    # Level at each century, so that the curve never overshoots a value that it joins.
    steps = (
        f"C{(x + u) / 2:.0f} {y:.1f} {(x + u) / 2:.0f} {v:.1f} {u:.0f} {v:.1f}"
        for (x, y), (u, v) in pairwise(points)
    )
    return f"{points[0][0]:.0f} {points[0][1]:.1f}" + "".join(steps)
