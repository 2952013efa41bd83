"""Fit the weights that stand as constants in history/methods, and print them. No public sense set is read.

Usage: python -m benchmarks.sense_weights [clues|pairs|births|confidence|attestation]...,
on a home with `library` and `dictionaries`.
"""

import os
import sys
import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import combinations

import numpy as np
from scipy.optimize import minimize
from sklearn.linear_model import LogisticRegression

from benchmarks.anachronism import cases
from benchmarks.pseudowords import pseudowords
from history.methods import attestation, confidence, scorers
from history.methods.births import alive
from history.methods.drafting import Drafter
from history.methods.occurrences import Finder
from history.methods.pairs import Comparer
from history.methods.records import UNASSIGNED, Gloss, Sense
from history.methods.telling import assignments
from history.methods.training import train
from history.methods.wording import Reader
from lexicon.arabic.facts import defined_words
from lexicon.arabic.spelling import bare
from warraq.session import site

SHRINKAGE = 1000  # strong, since the weights must serve other dictionaries than the one they are fitted to


def is_held_out(word: str) -> bool:
    return zlib.crc32(bare(word).encode()) % 3 == 0


@cache
def unseeing_reader() -> Reader:
    """A model that has not seen the held-out words' examples beside their glosses."""
    from corpus.current import current_corpus
    from history.drafting.definitions import dictionary_lines
    from lexicon.morphology import lemmatiser

    return Reader(train(current_corpus(), lemmatiser(), dictionary_lines(is_held_out)), lemmatiser())


def held_out_words() -> Iterator[tuple[str, dict[str, tuple[str, ...]]]]:
    """Each with the examples of each of its glosses."""
    found: defaultdict[str, dict[str, tuple[str, ...]]] = defaultdict(dict)
    for sense in (sense for senses in defined_words() for sense in senses):
        if sense.examples and is_held_out(sense.headword):
            found[bare(sense.headword)][sense.gloss] = sense.examples
    return ((word, examples) for word, examples in found.items() if len(examples) > 1)


def choices(scorer: scorers.Scorer) -> Iterator[tuple[np.ndarray, int]]:
    """A first example against bare glosses, and a second against glosses that show their first."""
    for word, glosses in held_out_words():
        for shown in (0, 1):
            senses = [Sense((Gloss(text, examples=examples[:shown]),)) for text, examples in glosses.items()]
            for right, examples in enumerate(glosses.values()):
                if len(examples) > shown:
                    yield scorer.table(word, examples[shown], senses), right


def clues(drafter: Drafter) -> dict[str, float]:
    """A conditional logit: the right gloss against the word's others."""
    from history.drafting.definitions import exemplified

    reader = unseeing_reader()
    scorer = scorers.Scorer(
        reader,
        Finder(drafter.corpus, reader.model),
        lambda word: [it for it in exemplified(word) if it.year_ah],
    )
    found = list(choices(scorer))
    tables = [table - table[right] for table, right in found]
    rows, starts = np.concatenate(tables), np.cumsum([0, *map(len, tables[:-1])])

    spread = np.concatenate([table for table, _ in found]).std(axis=0)

    def loss(weights: np.ndarray) -> float:
        return (
            np.log(np.add.reduceat(np.exp(rows @ weights), starts)).sum()
            + SHRINKAGE * ((weights * spread) ** 2).sum() / 2
        )

    return dict(
        zip(scorers.WEIGHTS, minimize(loss, np.zeros(rows.shape[1]), method="L-BFGS-B").x, strict=True)
    )


def pairs(_: Drafter) -> dict[str, float]:
    """Dictionary examples of one sense or of two, weighted to be equally likely."""
    reader, found = unseeing_reader(), []
    comparer = Comparer(reader)
    for word, glosses in held_out_words():
        lines = [
            (gloss, reader.passage(word, line))
            for gloss, examples in glosses.items()
            for line in examples[:2]
        ]
        found += [
            (comparer.clues(one[1], other[1]), one[0] == other[0])
            for one, other in combinations(lines[:8], 2)
        ]
    weights = len(found) / 2 / np.bincount([same for _, same in found])
    return logistic((clues, same, weights[int(same)]) for clues, same in found)


def births(drafter: Drafter) -> dict[str, float]:
    from history.drafting.definitions import definitions_of

    found = []
    for word, senses in cases("tuning").items():
        _, dated = drafter.examine(
            drafter.case(word, drafter.occurrences(word), (), definitions_of(word)),
            [sense for _, sense in senses],
        )
        found += [(birth.clues, new, 0.7) for birth, (new, _) in zip(dated, senses, strict=True) if birth]
    return logistic(found)


def confidences(drafter: Drafter) -> dict[str, float]:
    found = []
    for each in (*pseudowords(drafter, 200, seed=1), *pseudowords(drafter, 60, seed=2, verdicts=10)):
        case, weighing = each.case, drafter.weigh(each.case, each.senses)
        living, right = alive(weighing.born, case.found.years), weighing.beliefs.argmax(axis=0) == each.truth
        signs = confidence.signs(weighing.beliefs, weighing.fits, living, case.confirmed, case.worth)
        for row in np.flatnonzero(case.confirmed < 0):
            found.append(
                ({name: values[row] for name, values in signs.items()}, right[row], 100 / len(right))
            )
    return logistic(found)


def attestations(drafter: Drafter) -> dict[str, float]:
    """Among the senses that draw uses: whether any use is really theirs."""
    found = []
    for each in pseudowords(drafter, 400, seed=1, fitting=True):
        case, weighing = each.case, drafter.weigh(each.case, each.senses)
        for sense in set(assignments(case, weighing).senses.tolist()) - {UNASSIGNED}:
            worth = attestation.eras_of(case, weighing, sense)[0]
            found.append((attestation.signs(weighing, sense, worth), sense in each.truth, 1.0))
    return logistic(found)


def logistic(examples: Iterable[tuple[dict[str, float], bool, float]]) -> dict[str, float]:
    """Each example is its clues, of which the first is the bias, its truth, and its weight."""
    found, truths, weights = zip(*examples, strict=True)
    fitted = LogisticRegression().fit([list(each.values())[1:] for each in found], truths, weights)
    return dict(zip(found[0], [*fitted.intercept_, *fitted.coef_[0]], strict=True))


FITS = {
    "clues": clues,
    "pairs": pairs,
    "births": births,
    "confidence": confidences,
    "attestation": attestations,
}

if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "warraq.settings")
    with site():
        from history.drafting.store import current_tools, prepare

        prepare()
        for name in sys.argv[1:] or FITS:
            weights = FITS[name](current_tools().drafter)
            print(name, {clue: round(float(weight), 2) for clue, weight in weights.items()})
