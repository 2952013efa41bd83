"""Draft a word's history from its uses, its senses and the editors' verdicts."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from corpus.index.corpus import Corpus
from history.methods import confidence
from history.methods.births import Birth, Chronology, alive, birth_years, clear_fits
from history.methods.contexts import Contexts
from history.methods.dating import Chronicle
from history.methods.doubts import Doubter
from history.methods.evidence import Evidence, weigh
from history.methods.merging import MOST_SENSES, merge
from history.methods.mixture import Mixture
from history.methods.novelties import Novelty, novelties
from history.methods.occurrences import Finder, Occurrences
from history.methods.records import (
    DOUBTS,
    UNASSIGNED,
    UNDATED,
    Assignments,
    Cluster,
    Draft,
    Gloss,
    Sense,
    SenseHistory,
    Verdict,
)
from history.methods.wording import Meaning, Reader

CONFIDENT = 0.55  # below this a use is left unassigned
_DOUBTED = 0.3  # the worth of a quotation or an addition as a lesson
_REJECTED = -2
_SAMPLE = 5000


@dataclass(frozen=True, slots=True)
class Case:
    """A word's uses, with what is settled about each: its confirmed sense or -1, and its doubt."""

    word: str
    found: Occurrences
    contexts: Contexts
    confirmed: np.ndarray
    doubts: np.ndarray

    @property
    def worth(self) -> np.ndarray:
        return (
            self.found.weights
            * np.where(self.doubts > 0, np.float32(_DOUBTED), 1)
            * (self.confirmed != _REJECTED)
        )


@dataclass(frozen=True, slots=True)
class Weighing:
    """Senses by uses: the mixture's belief, and the fit to the gloss alone. Then a confidence for each use."""

    beliefs: np.ndarray
    fits: np.ndarray
    confidences: np.ndarray
    born: list[int | None]

    def in_order(self, order: list[int]) -> "Weighing":
        born = [self.born[at] for at in order]
        return replace(self, beliefs=self.beliefs[order], fits=self.fits[order], born=born)


class Drafter:
    def __init__(self, corpus: Corpus, reader: Reader) -> None:
        self.corpus, self.reader, self.model = corpus, reader, reader.model
        self.finder, self._doubter = Finder(corpus, self.model), Doubter(self.model)
        self._background = Contexts.of(self.model, self.model.background)

    def draft(self, word: str, senses: Sequence[Sense], verdicts: Sequence[Verdict] = ()) -> Draft:
        case = self.case(word, self.occurrences(word), verdicts)
        return self._told(case, senses, self.weigh(case, senses))

    def from_glosses(self, word: str, glosses: Sequence[Gloss]) -> Draft:
        """Merge the dictionaries' glosses into senses and trace them, oldest first."""
        case, senses = (
            self.case(word, self.occurrences(word)),
            merge(self.reader, word, glosses)[:MOST_SENSES],
        )
        weighing = self.weigh(case, senses)
        order = _oldest_first(case, weighing) if senses else []
        return self._told(case, [senses[at] for at in order], weighing.in_order(order))

    def priors(self, word: str, senses: Sequence[Sense], year: int) -> np.ndarray:
        """Log odds for a passage of this year: the date rules out unborn senses, and favours current ones a little."""
        positions = self.corpus.find(word)
        case = self.case(word, self.finder.occurrences(positions[:: len(positions) // _SAMPLE + 1]))
        weighing = self.weigh(case, senses)
        nearness = case.worth * np.exp(-np.abs(case.found.years - float(year)) / 100)
        shares = weighing.beliefs @ nearness / (nearness.sum() + 1)
        return np.log((1 + shares) * (alive(weighing.born, np.array([year]))[:, 0] + 0.01))

    def occurrences(self, word: str) -> Occurrences:
        return self.finder.occurrences(self.corpus.find(word))

    def case(self, word: str, found: Occurrences, verdicts: Sequence[Verdict] = ()) -> Case:
        confirmed = self._confirmed(found, verdicts)
        doubts = self._doubter.doubts(found) * (confirmed == UNASSIGNED)
        doubts[confirmed == _REJECTED] = DOUBTS.index("rejected")
        return Case(word, found, Contexts.of(self.model, found.windows), confirmed, doubts)

    def weigh(self, case: Case, senses: Sequence[Sense]) -> Weighing:
        if not senses or not len(case.found):
            nothing = np.zeros((len(senses), len(case.found)), np.float32)
            return Weighing(nothing, nothing, nothing.sum(axis=0), [None] * len(senses))
        evidence, births = self.examine(case, senses)
        born, worth = birth_years(births), case.worth
        living = alive(born, case.found.years)
        beliefs = Mixture(case.found, case.contexts, case.confirmed, worth).fit(evidence.fits, living)
        beliefs *= case.confirmed != _REJECTED
        signs = confidence.signs(beliefs, evidence.fits, living, case.confirmed, worth)
        return Weighing(beliefs, evidence.fits, confidence.confidences(beliefs, signs, case.confirmed), born)

    def examine(self, case: Case, senses: Sequence[Sense]) -> tuple[Evidence, list[Birth | None]]:
        meanings: list[Meaning] = [self.reader.meaning(case.word, sense) for sense in senses]
        evidence = weigh(meanings, case.found, case.contexts, self._background)
        known_by = [
            _known_by(sense, case.found.years[case.confirmed == at]) for at, sense in enumerate(senses)
        ]
        terms, chronology = [meaning.terms for meaning in meanings], Chronology(self.model, case.found)
        births = map(chronology.likeliest_birth, clear_fits(evidence.fits), terms, evidence.periods, known_by)
        return evidence, list(births)

    def _confirmed(self, found: Occurrences, verdicts: Sequence[Verdict]) -> np.ndarray:
        confirmed = np.full(len(found), UNASSIGNED)
        positions = self.corpus.positions_of(
            [each.text_id for each in verdicts], [each.offset for each in verdicts]
        )
        said = dict(zip(positions.tolist(), (each.sense for each in verdicts), strict=True))
        for row in np.flatnonzero(np.isin(found.uses.positions, positions)):
            sense = said[int(found.uses.positions[row])]
            confirmed[row] = _REJECTED if sense is None else sense
        return confirmed

    def _told(self, case: Case, senses: Sequence[Sense], weighing: Weighing) -> Draft:
        uses, clear = assignments(case, weighing), clear_fits(weighing.fits)
        chronicle, histories = Chronicle(case.found, uses), []
        for at, (sense, shares) in enumerate(zip(senses, chronicle.shares(len(senses)), strict=True)):
            members, fits = uses.senses == at, weighing.fits[at]
            trace = chronicle.of_sense(members, weighing.beliefs[at], fits, clear[at])
            histories.append(
                SenseHistory(sense, trace, shares, chronicle.typical(members, uses.confidences * fits))
            )
        vouched = (clear * weighing.beliefs).max(axis=0, initial=0) > 0.6
        free = (case.doubts == 0) & (case.confirmed == UNASSIGNED)
        unexplained = novelties(
            case.found, case.contexts, weighing.fits.max(axis=0, initial=0), free, self._background.mean
        )
        clusters = tuple(_cluster(chronicle, novelty) for novelty in unexplained)
        return Draft(chronicle.of_word(vouched), tuple(histories), clusters, uses)


def assignments(case: Case, weighing: Weighing) -> Assignments:
    best = weighing.beliefs.argmax(axis=0) if len(weighing.beliefs) else UNASSIGNED
    senses, uses = (
        np.where(weighing.confidences >= CONFIDENT, best, UNASSIGNED).astype(np.int16),
        case.found.uses,
    )
    places = uses.text_ids, uses.offsets, uses.lengths, case.found.years
    return Assignments(*places, senses, weighing.confidences, case.confirmed >= 0, case.doubts)


def _known_by(sense: Sense, confirmed_years: np.ndarray) -> int | None:
    """The earliest year in which a dictionary or a confirmed use has the sense."""
    years = [gloss.year_ah for gloss in sense.glosses] + confirmed_years.tolist()
    return min((year for year in years if year not in (None, UNDATED)), default=None)


def _cluster(chronicle: Chronicle, novelty: Novelty) -> Cluster:
    members, nearness = novelty.members, novelty.nearness
    trace = chronicle.trace(members, chronicle.first_among(members), np.zeros(len(members)), "")
    return Cluster(novelty.keywords, chronicle.typical(members, nearness), trace)


def _oldest_first(case: Case, weighing: Weighing) -> list[int]:
    uses = assignments(case, weighing)
    members = uses.senses == np.arange(len(weighing.fits))[:, None]
    firsts = map(Chronicle(case.found, uses).first_of, members, weighing.fits, clear_fits(weighing.fits))
    years = [np.inf if first is None else uses.years[first] for first in firsts]
    return np.lexsort((-members.sum(axis=1), years)).tolist()
