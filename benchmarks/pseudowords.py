"""Uses with known senses: a few words of one sense each, passed off as one word.

Usage: python -m benchmarks.pseudowords, on a home with `library` and `dictionaries`.
"""

import os
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice

import numpy as np

from history.methods.cases import Case
from history.methods.drafting import Drafter
from history.methods.model import NO_WORD
from history.methods.records import Gloss, Sense, Verdict
from history.methods.telling import tell
from lexicon.arabic.facts import defined_words
from lexicon.arabic.spelling import bare
from warraq.session import site

# How many words are mixed, and how many glosses are given: some senses are unattested, some unlisted.
_SHAPES = ((2, 2), (3, 3), (2, 4), (1, 3), (3, 6), (3, 2), (1, 1), (2, 3), (2, 1), (1, 2))
TEST_SEED, TEST_COUNT = 4, 100
_USES = range(60, 2500)


@dataclass(frozen=True, slots=True)
class Pseudoword:
    case: Case
    senses: list[Sense]
    truth: np.ndarray


def pseudowords(
    drafter: Drafter, count: int, seed: int, verdicts: int = 0, fitting: bool = False
) -> Iterator[Pseudoword]:
    """`verdicts` uses of each are confirmed at random. Those for `fitting` share no word with the test's."""
    random = np.random.default_rng(seed)
    words = _single_sensed(drafter, np.random.default_rng(TEST_SEED) if fitting else random)
    if fitting:
        words = islice(words, TEST_COUNT // len(_SHAPES) * sum(map(max, _SHAPES)), None)
    for number in range(count):
        used, listed = _SHAPES[number % len(_SHAPES)]
        drawn = [next(words) for _ in range(max(used, listed))]
        spellings, _, positions = zip(*drawn[:used], strict=True)
        found = drafter.finder.occurrences(np.sort(np.concatenate(positions)))
        truth = np.argmax([np.isin(found.uses.positions, own) for own in positions], axis=0)
        rows = [drafter.model.row(word) for word in spellings]
        windows = np.where(np.isin(found.windows, rows), rows[0], found.windows)
        shown = random.choice(len(found), verdicts, replace=False)
        said = [
            Verdict(found.uses.text_ids[at], found.uses.offsets[at], truth[at])
            for at in shown
            if truth[at] < listed
        ]
        disguised = replace(
            found, windows=windows, uses=replace(found.uses, lemmas=np.full(len(found), found.uses.lemmas[0]))
        )
        yield Pseudoword(
            drafter.case(spellings[0], disguised, said), [sense for _, sense, _ in drawn[:listed]], truth
        )


def _single_sensed(drafter: Drafter, random: np.random.Generator) -> Iterator[tuple[str, Sense, np.ndarray]]:
    glosses = defaultdict(list)
    for senses in defined_words():
        glosses[bare(senses[0].headword)] += [sense.gloss for sense in senses]
    single = sorted(word for word, own in glosses.items() if len(own) == 1 and len(word) > 3)
    for word in map(str, random.permutation(single)):
        known = drafter.model.row(word) != NO_WORD and len(drafter.corpus.lemmas.find(word)) == 1
        if known and len(positions := drafter.corpus.find(word)) in _USES:
            yield word, Sense((Gloss(glosses[word][0]),)), positions


def measure(drafter: Drafter, verdicts: int) -> None:
    """On other pseudo-words than those to which the confidences are fitted."""
    uses, firsts = [], []
    for each in pseudowords(drafter, TEST_COUNT, TEST_SEED, verdicts=verdicts):
        draft = tell(each.case, each.senses, drafter.weigh(each.case, each.senses))
        table, free = draft.uses, ~draft.uses.confirmed
        columns = table.senses >= 0, table.senses == each.truth, table.confidences * (table.senses >= 0)
        uses.append([column[free].mean() for column in columns])
        for number, sense in enumerate(draft.senses):
            first, attested = sense.trace.first, (each.truth == number).any()
            right = (
                first
                and each.truth[(table.text_ids == first.text_id) & (table.offsets == first.offset)] == number
            )
            firsts.append((attested, first is not None, bool(right)))
    assigned, right, claimed = np.mean(uses, axis=0)
    attested, dated, confirmable = np.transpose(firsts)
    print(
        f"{verdicts} verdicts: {assigned:.0%} of uses assigned, {right / assigned:.0%} of them rightly,",
        f"at a mean confidence of {claimed / assigned:.0%}. Of {attested.sum()} attested senses",
        f"{dated[attested].sum()} get a first use, {confirmable.sum()} a right one;",
        f"of {(~attested).sum()} unattested senses {dated[~attested].sum()} get one.",
    )


if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "warraq.settings")
    with site():
        from history.drafting.store import current_tools, prepare

        prepare()
        for count in (0, 10):
            measure(current_tools().drafter, count)
