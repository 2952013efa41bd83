"""Lay out the charts by century. Across, places are percentages, so the lettering keeps its size."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from math import floor, log10
from typing import TYPE_CHECKING

from django.utils.translation import get_language_bidi

from corpus.dates import ce_years

if TYPE_CHECKING:
    from corpus.statistics.frequency import Rate

_TOP, _BASE = 14, 230  # pixels
_MARGIN = 7  # percent, for the scale


@dataclass(frozen=True, slots=True)
class Column:
    century: int
    x: str
    ce: int | None
    thin: bool


@dataclass(frozen=True, slots=True)
class Point:
    century: int
    rate: "Rate"
    x: str
    y: int
    low: int
    high: int
    previous: "Point | None"


@dataclass(frozen=True, slots=True)
class Chart:
    columns: list[Column]
    ticks: list[tuple[str, int]]
    series: list[tuple[str, list[Point]]]


def rate_chart(words: Mapping[str, Mapping[int, "Rate"]]) -> Chart | None:
    """Every word has the same centuries. An interval may run off the top, but no rate does."""
    first = next(iter(words.values()))
    if not first:
        return None
    centuries = range(min(first), max(first) + 1)
    rates = [rate for each in words.values() for rate in each.values()]
    ticks = _ticks(min(max(rate.high for rate in rates), 1.6 * max(rate.per_million for rate in rates)) or 1)
    shifts = [(place - (len(words) - 1) / 2) * 0.12 for place in range(len(words))]
    return Chart(
        [_column(century, centuries, first) for century in centuries],
        [(f"{tick:,g}" if tick < 1000 else f"{tick:,.0f}", _y(tick, ticks[-1])) for tick in ticks],
        [
            (word, _points(words[word], centuries, shift, ticks[-1]))
            for word, shift in zip(words, shifts, strict=True)
        ],
    )


def _column(century: int, centuries: range, rates: Mapping[int, "Rate"]) -> Column:
    begins = ce_years(century * 100 - 99)[0] if century else None
    return Column(century, _x(century, centuries), begins, century not in rates or rates[century].thin)


def _points(rates: Mapping[int, "Rate"], centuries: range, shift: float, top: float) -> list[Point]:
    points: list[Point] = []
    for century, rate in rates.items():
        y, low, high = (_y(value, top) for value in (rate.per_million, rate.low, rate.high))
        previous = points[-1] if points and points[-1].century == century - 1 else None
        points.append(Point(century, rate, _x(century + shift, centuries), y, low, high, previous))
    return points


def _x(century: float, centuries: Sequence[int]) -> str:
    across = _MARGIN + (100 - _MARGIN) * (century - centuries[0] + 0.5) / len(centuries)
    return f"{100 - across if get_language_bidi() else across:.2f}%"


def _y(value: float, top: float) -> int:
    return round(_BASE - (_BASE - _TOP) * min(value / top, 1))


def _ticks(highest: float) -> list[float]:
    unit = 10.0 ** floor(log10(highest / 5))
    step = next(size * unit for size in (1, 2, 5, 10) if size * unit * 5 >= highest)
    return [number * step for number in range(int(-(-highest // step)) + 1)]


def bars(counts: Mapping[int, int], centuries: Collection[int]) -> list[tuple[int, int, int]]:
    """Each century, its count, and its bar's height in percent. The undated come last."""
    dated = [century for century in centuries if century >= 0]
    shown = [*(range(min(dated), max(dated) + 1) if dated else ()), *(each for each in counts if each < 0)]
    most = max(counts.values(), default=1)
    return [(each, counts.get(each, 0), -(-100 * counts.get(each, 0) // most)) for each in shown]
