"""From assigned uses to a history: first use, antedatings, authors, places and shares."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from corpus.index.flags import VERSE
from history.methods.model import CENTURIES
from history.methods.occurrences import Occurrences
from history.methods.records import DOUBTS, UNDATED, Assignments, Share, Trace, Use, Witness

SURE, SURE_FIT = 0.75, 1.0
_GAP, _BURST, _CROWD = 300, 150, 5  # a few witnesses, a gap of years, and then in a few years a crowd
_BEFORE_BIRTH = 75  # years by which a first use may precede the change point
_LATE = 1200
_STRAY = 0.02  # of the word's uses
_FEW = 3
_ANTEDATINGS = 5
_CHECKED = 5  # candidates for a first use that may be put to a check
_TYPICAL = 3
_FIRST_YEARS = 50  # places attested this soon after the first are first places too
_INTERVAL = 1.645  # standard deviations, for 90%


@dataclass(frozen=True, slots=True)
class Support:
    """What each use does for one sense, and the year of its birth if it is younger than the word."""

    members: np.ndarray
    beliefs: np.ndarray
    fits: np.ndarray
    clear: np.ndarray
    born: int | None
    attested: bool


class Chronicle:
    def __init__(self, found: Occurrences, uses: Assignments) -> None:
        self._found, self._uses = found, uses
        self._rejected = uses.doubts == DOUBTS.index("rejected")
        self._dated = (uses.years != UNDATED) & ~self._rejected
        self._datable = self._dated & (uses.doubts == 0)

    def of_word(self) -> Trace:
        first = int(self._datable.argmax()) if self._datable.any() else None
        return self.trace(~self._rejected, first, np.ones(len(self._uses)), "isolated")

    def distrust_isolated(self, senses: Sequence[Support]) -> None:
        """A few uses long before all others date nothing, unless they plainly fit a sense of their time."""
        vouched = np.zeros(len(self._uses), bool)
        for sense in senses:
            vouched |= sense.clear * sense.beliefs > 0.6
        self._datable[: self._earliest(np.flatnonzero(self._datable), vouched) or 0] = False

    def of_sense(self, sense: Support, accepts: Callable[[Use], bool] | None = None) -> Trace:
        promise = np.maximum(sense.beliefs, sense.clear) * ~self._uses.confirmed
        first = self._checked_first(sense, accepts) if accepts else self.first_of(sense)
        return self.trace(sense.members, first, promise, "weak")

    def _checked_first(self, sense: Support, accepts: Callable[[Use], bool]) -> int | None:
        """A check that refuses every candidate has misread the sense, and is ignored."""
        left = sense
        for _ in range(_CHECKED):
            if (first := self.first_of(left)) is None:
                break
            if self._uses.confirmed[first] or accepts(self._uses.row(first)):
                return first
            others = np.arange(len(self._uses)) != first
            left = replace(left, members=left.members & others, beliefs=left.beliefs * others)
        return self.first_of(sense)

    def first_of(self, sense: Support) -> int | None:
        """The earliest use that is confirmed, or that an editor is likely to confirm."""
        if not sense.attested:
            return None
        uses, likely = self._uses, np.flatnonzero(sense.members & self._datable)
        confirmed = likely[uses.confirmed[likely]][:1].tolist()
        likely = likely if sense.born is None else likely[uses.years[likely] >= sense.born - _BEFORE_BIRTH]
        sure = likely[(uses.confidences[likely] >= SURE) & (sense.fits[likely] >= SURE_FIT)]
        first = self._earliest(sure, sense.clear > 0.8)
        first = self._best(self._rivals(likely, first), sense, first)
        if first is not None and sense.born is None and uses.years[first] > _LATE:
            first = self._best(self._forerunners(sense, first), sense, first)
        return min(confirmed + ([] if first is None else [first]), default=None)

    def _best(self, rows: np.ndarray, sense: Support, otherwise: int | None) -> int | None:
        scores = self._uses.confidences[rows] + 0.05 * sense.fits[rows]
        return int(rows[scores.argmax()]) if len(rows) else otherwise

    def _forerunners(self, sense: Support, first: int) -> np.ndarray:
        """Unassigned uses by several far earlier authors. A sense with no birth is not to look modern."""
        years = self._uses.years
        rows = np.flatnonzero(self._datable & (sense.beliefs > 0.5) & (years < years[first] - _GAP))
        heads = self._one_each(rows)
        return rows[years[rows] <= years[heads[_FEW - 1]]] if len(heads) >= _FEW else rows[:0]

    def _rivals(self, likely: np.ndarray, sure: int | None) -> np.ndarray:
        """The first few authors' uses, where they are safer than no date or one that is centuries late."""
        years, heads = self._uses.years, self._one_each(likely)[:_FEW]
        if not len(heads):
            return heads
        pool = likely[years[likely] <= years[heads[-1]]]
        if sure is None:  # a sense that the corpus lacks still draws a few stray uses
            weights = self._found.weights
            return pool if weights[likely].sum() >= _STRAY * weights[self._datable].sum() else pool[:0]
        agreed = len(heads) == _FEW and years[heads[-1]] < years[sure] - _FIRST_YEARS
        return pool if agreed else pool[years[pool] < years[sure] - _GAP]

    def first_among(self, members: np.ndarray) -> int | None:
        return self._earliest(np.flatnonzero(members & self._datable), np.zeros_like(members))

    def trace(self, members: np.ndarray, first: int | None, promise: np.ndarray, doubt: str) -> Trace:
        """`promise` ranks the uses before the first as antedatings."""
        counts = self._counted(members, self._found.centuries[members], CENTURIES).tolist()
        by_century = {century: count for century, count in enumerate(counts) if century and count}
        antedatings = self._antedatings(first, promise, doubt)
        if first is None:
            return Trace(sum(counts), antedatings=antedatings, by_century=by_century)
        later = first + np.flatnonzero((members & self._datable)[first:])
        texts, uses = self._found.corpus.texts, self._found.uses
        places = self._witnesses(later, uses.regions, texts.region_names)
        soon = sum(place.year_ah <= places[0].year_ah + _FIRST_YEARS for place in places)
        ends = self._uses.row(first), self._uses.row(later[-1])
        authors = self._witnesses(later, uses.authors, texts.author_names)
        return Trace(sum(counts), *ends, antedatings, by_century, authors, places[:soon], places[soon:])

    def typical(self, members: np.ndarray, scores: np.ndarray) -> tuple[Use, ...]:
        """The best uses, each by another author."""
        rows = np.flatnonzero(members & (self._uses.doubts == 0))
        best = self._one_each(rows[np.argsort(-scores[rows], kind="stable")[:100]])[:_TYPICAL]
        return tuple(map(self._uses.row, np.sort(best)))

    def shares(self, senses: int) -> list[tuple[Share, ...]]:
        """Each sense's part of a century's assigned uses. Few texts or low confidence widen the interval."""
        uses, centuries = self._uses, self._found.centuries
        rows = np.flatnonzero(self._dated & (uses.senses >= 0))
        counts = self._counted(rows, uses.senses[rows] * CENTURIES + centuries[rows], senses * CENTURIES)
        counts = counts.reshape(senses, CENTURIES)
        worth = np.bincount(centuries[rows], (self._found.weights * uses.confidences**2)[rows], CENTURIES)
        attested = np.flatnonzero(counts.sum(axis=0))
        shares = counts[:, attested] / counts[:, attested].sum(axis=0)
        bounds = np.round([shares, *_wilson(shares, worth[attested] + 1e-3)], 3).transpose(1, 2, 0).tolist()
        return [
            tuple(Share(int(at), int(own[at]), *values) for at, values in zip(attested, levels, strict=True))
            for own, levels in zip(counts, bounds, strict=True)
        ]

    def _earliest(self, rows: np.ndarray, vouched: np.ndarray) -> int | None:
        """The first of these uses, passing over a few that stand alone long before a sudden crowd."""
        heads = self._one_each(rows)
        years = self._uses.years[heads]
        for at in range(min(_FEW, len(heads) - _CROWD), 0, -1):
            if years[at] - years[at - 1] > _GAP and years[at + _CROWD - 1] - years[at] <= _BURST:
                # Metre guards a line against insertions.
                guarded = (
                    vouched[rows] | self._uses.confirmed[rows] | (self._found.uses.flags[rows] & VERSE > 0)
                )
                rows = rows[guarded | (rows >= heads[at])]
                break
        return int(rows[0]) if len(rows) else None

    def _counted(self, rows: np.ndarray, groups: np.ndarray, size: int = 0) -> np.ndarray:
        return np.bincount(groups, self._found.stands_for[rows], size).round().astype(np.int64)

    def _one_each(self, rows: np.ndarray) -> np.ndarray:
        return rows[np.sort(np.unique(self._found.witnesses[rows], return_index=True)[1])]

    def _antedatings(self, first: int | None, promise: np.ndarray, doubt: str) -> tuple[Use, ...]:
        years = self._uses.years
        wanted = self._dated & (self._uses.doubts != DOUBTS.index("name")) & (promise >= 0.5)
        rows = np.flatnonzero(wanted & (first is None or years < years[first]))
        best = self._one_each(rows[np.argsort(-promise[rows], kind="stable")])[:_ANTEDATINGS]
        return tuple(self._uses.row(row, doubt) for row in np.sort(best))

    def _witnesses(self, rows: np.ndarray, codes: np.ndarray, names: Sequence[str]) -> tuple[Witness, ...]:
        rows = rows[codes[rows] > 0]
        _, firsts, places = np.unique(codes[rows], return_index=True, return_inverse=True)
        heads, uses = rows[np.sort(firsts)], self._uses
        columns = (
            codes[heads],
            uses.years[heads],
            self._counted(rows, places)[np.argsort(firsts)],
            uses.text_ids[heads],
            uses.offsets[heads],
        )
        return tuple(Witness(names[code], *rest) for code, *rest in np.transpose(columns).tolist())


def _wilson(shares: np.ndarray, sizes: np.ndarray) -> np.ndarray:
    pull = _INTERVAL**2 / sizes
    middle, half = shares + pull / 2, np.sqrt(pull * shares * (1 - shares) + pull**2 / 4)
    return np.clip(np.array([middle - half, middle + half]) / (1 + pull), 0, 1)
