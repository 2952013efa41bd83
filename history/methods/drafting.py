"""Draft a word's history from its uses, its senses and the editors' verdicts."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from corpus.index.corpus import Corpus
from corpus.vectors.threads import one_blas_thread
from history.methods import confidence
from history.methods.ages import of_other_ages
from history.methods.background import Background
from history.methods.births import Birth, Chronology, Dossier, alive, birth_years, clear_fits, unsuspected
from history.methods.cases import REJECTED, Case, Weighing
from history.methods.choosing import choose_senses
from history.methods.contexts import Contexts
from history.methods.currency import Currency
from history.methods.doubts import Doubter
from history.methods.evidence import Evidence, weigh
from history.methods.merging import readable, similarities, support
from history.methods.mixture import Mixture
from history.methods.novelties import novelties
from history.methods.occurrences import Finder, Occurrences
from history.methods.records import (
    DOUBTS,
    UNASSIGNED,
    UNDATED,
    Check,
    Draft,
    Gloss,
    Sense,
    Verdict,
)
from history.methods.telling import oldest_first, tell
from history.methods.wording import Reader

BOOKS = 0.2  # the power of its support in the dictionaries by which a sense is favoured
_SAMPLE = 5000
_MODERN = 1200  # a dictionary from before this year is a period dictionary


class Drafter:
    def __init__(self, corpus: Corpus, reader: Reader) -> None:
        self.corpus, self.reader, self.model = corpus, reader, reader.model
        self.finder, self._doubter = Finder(corpus, self.model), Doubter(self.model)
        self._background = Background(self.model)

    @one_blas_thread()
    def draft(
        self,
        word: str,
        senses: Sequence[Sense],
        verdicts: Sequence[Verdict] = (),
        glosses: Sequence[Gloss] = (),
        check: Check | None = None,
    ) -> Draft:
        """Trace these senses. The dictionaries' `glosses` only help to tell which of them are old."""
        case = self.case(word, self.occurrences(word, verdicts), verdicts, glosses)
        return tell(case, senses, self.weigh(case, senses), check)

    @one_blas_thread()
    def from_glosses(self, word: str, glosses: Sequence[Gloss]) -> Draft:
        """Merge the dictionaries' glosses into senses and trace them, oldest first."""
        case = self.case(word, self.occurrences(word), glosses=glosses)
        senses = self.senses(case)
        weighing = self.weigh(case, senses)
        order = oldest_first(case, weighing) if senses else []
        return tell(case, [senses[at] for at in order], weighing.in_order(order))

    def senses(self, case: Case) -> list[Sense]:
        if not (glosses := readable(self.reader, case.word, case.glosses)):
            return []
        births: Sequence[Birth | None] = [None] * len(glosses)
        if len(case.found) and len({gloss.year_ah is None for gloss in glosses}) > 1:
            births = self.examine(case, [Sense((gloss,)) for gloss in glosses])[1]
        return choose_senses(self.reader, self._background, case, glosses, of_other_ages(glosses, births))

    @one_blas_thread()
    def currency(self, word: str, senses: Sequence[Sense], glosses: Sequence[Gloss] = ()) -> Currency:
        case = self.case(word, self.finder.of_word(word, most=_SAMPLE), (), glosses)
        return Currency.of(case, self._believe(case, senses))

    def occurrences(self, word: str, verdicts: Sequence[Verdict] = ()) -> Occurrences:
        return self.finder.of_word(word, self._positions(verdicts))

    def case(
        self, word: str, found: Occurrences, verdicts: Sequence[Verdict] = (), glosses: Sequence[Gloss] = ()
    ) -> Case:
        confirmed = self._confirmed(found, verdicts)
        doubts = self._doubter.doubts(found) * (confirmed == UNASSIGNED)
        doubts[confirmed == REJECTED] = DOUBTS.index("rejected")
        return Case(word, found, Contexts.of(self.model, found.windows), confirmed, doubts, glosses)

    def weigh(self, case: Case, senses: Sequence[Sense]) -> Weighing:
        """Uses that form a group of their own are withheld from the listed senses."""
        weighing = self._believe(case, senses)
        free, best_fits = (
            (case.doubts == 0) & (case.confirmed == UNASSIGNED),
            weighing.fits.max(axis=0, initial=0),
        )
        taught = [at for at in np.unique(case.confirmed) if at >= 0]
        free &= weighing.beliefs[taught].sum(axis=0) < 0.9  # an editor's examples explain what no gloss does
        unexplained = novelties(case.found, case.contexts, best_fits, free, self._background)
        weighing.confidences[case.doubts == DOUBTS.index("name")] = 0
        for novelty in unexplained:
            weighing.confidences[novelty.members] /= 2
        return replace(weighing, unexplained=unexplained)

    def _believe(self, case: Case, senses: Sequence[Sense]) -> Weighing:
        if not senses or not len(case.found):
            nothing = np.zeros((len(senses), len(case.found)), np.float32)
            return Weighing(nothing, nothing, nothing.sum(axis=0), [None] * len(senses))
        evidence, births = self.examine(case, senses)
        born, worth, years = birth_years(births), case.worth, case.found.years
        living, favour = alive(born, years), np.array(list(map(support, senses)), np.float32) ** BOOKS
        mixture = Mixture(case.found, case.contexts, self._background, case.confirmed, worth)
        beliefs = mixture.fit(evidence.fits, living * favour[:, None] / favour.max()) * (
            case.confirmed != REJECTED
        )
        signs = confidence.signs(beliefs, evidence.fits, living, case.confirmed, worth)
        confidences = confidence.confidences(beliefs, signs, unsuspected(births, born, years), case.confirmed)
        return Weighing(beliefs, evidence.fits, confidences, born)

    def examine(self, case: Case, senses: Sequence[Sense]) -> tuple[Evidence, list[Birth | None]]:
        meanings = [self.reader.meaning(case.word, sense) for sense in senses]
        evidence = weigh(meanings, case.found, case.contexts, self._background)
        known_by = [
            _known_by(sense, case.found.years[case.confirmed == at]) for at, sense in enumerate(senses)
        ]
        terms, precedents = [meaning.terms for meaning in meanings], self._precedents(case, senses)
        dossiers = map(Dossier, clear_fits(evidence.fits), terms, evidence.periods, known_by, precedents)
        return evidence, list(
            map(Chronology(self.model, case.found, case.doubts == 0).likeliest_birth, dossiers)
        )

    def _precedents(self, case: Case, senses: Sequence[Sense]) -> list[float]:
        dated = [gloss for gloss in case.glosses if gloss.year_ah is not None and gloss.year_ah < _MODERN]
        alike = similarities(self.reader, case.word, [sense.glosses[0] for sense in senses] + dated)
        return alike[: len(senses), len(senses) :].max(axis=1, initial=0).tolist()

    def _positions(self, verdicts: Sequence[Verdict]) -> np.ndarray:
        return self.corpus.positions_of(
            [each.text_id for each in verdicts], [each.offset for each in verdicts]
        )

    def _confirmed(self, found: Occurrences, verdicts: Sequence[Verdict]) -> np.ndarray:
        confirmed, positions = np.full(len(found), UNASSIGNED), self._positions(verdicts)
        said = dict(zip(positions.tolist(), (each.sense for each in verdicts), strict=True))
        for row in np.flatnonzero(np.isin(found.uses.positions, positions)):
            sense = said[int(found.uses.positions[row])]
            confirmed[row] = REJECTED if sense is None else sense
        return confirmed


def _known_by(sense: Sense, confirmed_years: np.ndarray) -> int | None:
    """The earliest year in which a dictionary or a confirmed use has the sense."""
    years = [gloss.year_ah for gloss in sense.glosses] + confirmed_years.tolist()
    return min((year for year in years if year not in (None, UNDATED)), default=None)
