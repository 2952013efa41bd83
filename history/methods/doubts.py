"""Find the uses that must not set a date: quotations, later additions and doubtful readings."""

import numpy as np

from corpus.index.flags import ADDED, HEADING, QUOTED, VERSE
from history.methods.model import NO_WORD, REACH, SenseModel
from history.methods.occurrences import Occurrences
from history.methods.records import DOUBTS, UNDATED
from lexicon.arabic.spelling import bare

PRINT_CENTURY = 14  # editors' notes are in the language of this century and later
MODERN_WORDING = 7.0  # log odds

_LAST_MANUSCRIPT_YEAR = 1240
# Volume, page, printing, edition, printed, publisher, margin.
_APPARATUS = ("ج", "ص", "ط", "طبعة", "مطبوع", "ناشر", "هامش")
_ECHO = 7  # words in a row that an earlier text also has
_MULTIPLIERS = np.random.default_rng(0).integers(1, 2**62, _ECHO)
_EARLIEST = 400
_PROBES = 16
_BEFORE_A_NAME, _AFTER_A_NAME = ("بن", "ابن", "وابن", "لابن", "أبو", "وأبو"), ("بن",)
_MOSTLY = 0.8
_TITLE = 5  # words


class Doubter:
    def __init__(self, model: SenseModel) -> None:
        self._modernity = _modernity(model)
        self._apparatus = np.zeros(len(model.weights), bool)
        self._apparatus[[row for word in _APPARATUS if (row := model.row(word)) != NO_WORD]] = True

    def doubts(self, found: Occurrences) -> np.ndarray:
        """For each use, a position in DOUBTS."""
        flags = found.uses.flags
        reasons = {
            "addition": (flags & (ADDED | HEADING) > 0) | _in_title(found) | self._reads_as_a_note(found),
            "quotation": (flags & QUOTED > 0) | _cited_verse(found) | _echoes(found),
            "name": _in_a_name(found),
            "homograph": _ambiguous(found),
        }
        return np.select(list(reasons.values()), [DOUBTS.index(name) for name in reasons]).astype(np.uint8)

    def _reads_as_a_note(self, found: Occurrences) -> np.ndarray:
        """In a text from before printing: a reference to a printed book, or wording far younger than it."""
        old = np.flatnonzero((found.years != UNDATED) & (found.years <= _LAST_MANUSCRIPT_YEAR))
        windows, noted = found.windows[old], np.zeros(len(found), bool)
        cites = (self._apparatus[windows] & (windows != windows[:, REACH, None])).any(axis=1)
        wording = self._modernity[found.centuries[old, None], windows]
        # The word on trial is no witness against itself.
        noted[old] = cites | (wording.sum(axis=1) - wording[:, REACH] > MODERN_WORDING)
        return noted & (found.uses.flags & VERSE == 0)


def _modernity(model: SenseModel) -> np.ndarray:
    """Centuries by words: the log of a word's rate in the age of print over its rate until then."""
    counts, sizes = model.sentences_with.astype(np.float32), model.dated_words
    if not sizes[PRINT_CENTURY:].sum():
        return np.zeros_like(counts)
    counts[0] = 0
    # A century is pooled with the three after it, or the earliest would know too few words.
    until = np.minimum(np.arange(len(sizes)) + 3, PRINT_CENTURY - 2)
    early = counts.cumsum(axis=0)[until] / np.maximum(sizes.cumsum()[until, None], 1)
    late = counts[PRINT_CENTURY:].sum(axis=0) / sizes[PRINT_CENTURY:].sum()
    floor = 2 / min(sizes[PRINT_CENTURY:].sum(), max(sizes[:PRINT_CENTURY].sum(), 1))
    ratios = np.log((late + floor) / (early + floor))
    # Mild preferences add up in any learned prose; only strong ones betray a later hand.
    return (np.sign(ratios) * np.clip(np.abs(ratios) - 0.7, 0, 3)).astype(np.float32)


def _in_title(found: Occurrences) -> np.ndarray:
    """A long book opens with its title, which like its headings is an editor's or a copyist's."""
    texts, uses = found.corpus.texts, found.uses
    return (uses.positions - texts.starts[uses.rows] < _TITLE) & (texts.words[uses.rows] > 100 * _TITLE)


def _in_a_name(found: Occurrences) -> np.ndarray:
    """Beside "son of" or "father of" a word is a person, unless it is hardly ever anything else."""
    corpus, named = found.corpus, np.zeros(len(found), bool)
    for side, marks in ((-1, _BEFORE_A_NAME), (1, _AFTER_A_NAME)):
        inside = np.flatnonzero(found.windows[:, REACH + side] != NO_WORD)
        beside = corpus.at("spellings", found.uses.positions[inside] + side)
        named[inside] |= np.isin(beside, corpus.spellings.exact.find(marks))
    return named & (named.sum() < _MOSTLY * len(named))


def _cited_verse(found: Occurrences) -> np.ndarray:
    """A line of verse in a book of prose is nearly always another's."""
    verse, texts = found.uses.flags & VERSE > 0, found.corpus.texts
    rows, places = np.unique(found.uses.rows[verse], return_inverse=True)
    probes = np.linspace(texts.starts[rows], texts.ends[rows] - 1, _PROBES, axis=1).astype(np.int64)
    if len(rows):
        verse[verse] = ((found.corpus.at("flags", probes) & VERSE > 0).mean(axis=1) < 0.5)[places]
    return verse


def _echoes(found: Occurrences) -> np.ndarray:
    """Unmarked quotations: the same run of words stands in an earlier text."""
    echoed = np.zeros(len(found), bool)
    for start in (REACH - _ECHO + 1, REACH - _ECHO // 2, REACH):
        run = found.windows[:, start : start + _ECHO]
        _, first, places = np.unique(run @ _MULTIPLIERS, return_index=True, return_inverse=True)
        echoed |= (found.uses.years[first][places] < found.uses.years) & (run != NO_WORD).all(axis=1)
    return echoed


def _ambiguous(found: Occurrences) -> np.ndarray:
    """Early uses whose spelling is likelier than not another word, unless that is true of most."""
    corpus, ambiguous = found.corpus, np.zeros(len(found), bool)
    spellings = corpus.at("spellings", found.uses.positions[:_EARLIEST])
    letters = {bare(corpus.lemmas[lemma].spelling) for lemma in np.unique(found.uses.lemmas).tolist()}
    own = {int(lemma) for word in letters for lemma in corpus.lemmas.find(word)}
    distinct, places = np.unique(spellings, return_inverse=True)
    readings, shares = corpus.readings, []
    for spelling in distinct.tolist():
        its, written = readings.of(spelling), corpus.spellings[spelling]
        # فتنه may be فتنة in a lax spelling, or just what it seems.
        lax = (
            written.endswith("ه") and "ال" not in written[:4] and all(word.endswith("ة") for word in letters)
        )
        weights = zip(readings.lemmas[its].tolist(), readings.weights[its].tolist(), strict=True)
        shares.append(0 if lax else sum(weight for lemma, weight in weights if lemma in own))
    doubtful = np.array(shares)[places] < 0.75
    ambiguous[: len(places)] = doubtful & (doubtful.sum() < _MOSTLY * len(places))
    return ambiguous
