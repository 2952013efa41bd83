"""Compare the corpus's commonest lemmas with the wordnet's members."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from weakref import ref

import numpy as np

from corpus.index.corpus import Corpus
from corpus.index.vocabulary import Lemma
from corpus.statistics.frequency import MILLION
from corpus.statistics.profile import Profile, profile
from corpus.statistics.trends import LEAST_TEXTS, MOST_LISTED, is_listed
from synsets.models import Member
from synsets.remembered import known_compatible, known_key, remembered, wordnet_stamp
from synsets.wordnet.bulk import among

_MOST_CHECKED, _AT_A_TIME = 8000, 2000
_ARTICLE = "ال"


@dataclass(frozen=True, slots=True)
class MissingWord:
    """`alike` are members with the same letters but other vowels or hamzas, or with the article."""

    lemma: Lemma
    uses: int
    per_million: float
    texts: int
    alike: list[str]


def missing_words(corpus: Corpus, selected: np.ndarray, pos: str = "") -> list[MissingWord]:
    """Commonest first in the selected texts, not counting the one text that uses each most."""
    key = ("missing words", ref(corpus), np.packbits(selected).tobytes(), pos, wordnet_stamp())
    return remembered(key, lambda: _missing_words(corpus, selected, pos))


def _missing_words(corpus: Corpus, selected: np.ndarray, pos: str) -> list[MissingWord]:
    counted = profile(corpus, selected)
    spread = np.flatnonzero(counted.texts >= min(LEAST_TEXTS, max(selected.sum(), 1)))
    ranked = spread[np.lexsort((-counted.counts[spread], -counted.shared[spread]))][:_MOST_CHECKED]
    parts = np.split(ranked, range(_AT_A_TIME, len(ranked), _AT_A_TIME))
    return list(
        islice((word for part in parts for word in _missing(corpus, counted, part, pos)), MOST_LISTED)
    )


def _missing(corpus: Corpus, counted: Profile, ranked: np.ndarray, pos: str) -> Iterator[MissingWord]:
    lemmas = {number: lemma for number in ranked.tolist() if is_listed(lemma := corpus.lemmas[number], pos)}
    keys = {number: known_key(lemma.spelling) for number, lemma in lemmas.items()}
    members = _members({article + key for key in keys.values() for article in ("", _ARTICLE)})
    for number, lemma in lemmas.items():
        alike, uses = members[keys[number]] | members[_ARTICLE + keys[number]], int(counted.counts[number])
        if not any(known_compatible(lemma.spelling, member) for member in alike):
            yield MissingWord(
                lemma, uses, uses / counted.words * MILLION, int(counted.texts[number]), sorted(alike)
            )


def _members(keys: set[str]) -> dict[str, set[str]]:
    members = defaultdict(set)
    rows = Member.objects.filter(key__in=among(keys)).order_by()
    for key, lemma in rows.values_list("key", "lemma").distinct():
        members[key].add(lemma)
    return members
