"""Turn the corpus, or a selection of its texts, into one stream of numbered words."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

import numpy as np

from corpus.index.corpus import Corpus, Shard
from corpus.index.flags import NOT_AUTHORS, PAUSE
from corpus.statistics.profile import profile
from corpus.vectors.stream import BREAK, RARE, Stream, Vocabulary
from lexicon.arabic.spelling import search_key
from lexicon.errors import BadInput

MAX_WORDS = 200_000
MAX_TOKENS = 200_000_000  # of more, a sample is read; it keeps every place in a stream within 32 bits
_OF_SPELLINGS = ("raw", "normalised")
_CONJUNCTIONS = ("و", "أو", "او")


def automatic_min_count(length: int) -> int:
    """Twenty uses in a large corpus. A small one would then have next to no words."""
    return min(20, max(1, round(length**0.5 / 100)))


def read_stream(
    corpus: Corpus, form: str = "lemma", selected: np.ndarray | None = None, min_count: int = 0
) -> Stream:
    """Quotations and later additions are left out, as they are not the language of their text's date."""
    selected = corpus.texts.sample(corpus.texts.live if selected is None else selected, MAX_TOKENS)
    if not (length := int(corpus.texts.words[selected].sum())):
        raise BadInput("There are no texts to learn from. Load or upload texts, or widen the selection.")
    names, spellings = _names(corpus, form), corpus.spellings
    with_waw, is_or = np.zeros((2, len(spellings)), bool)
    with_waw[spellings.matching("\nو.*", len(spellings))] = is_or[spellings.exact.find(_CONJUNCTIONS)] = True
    parts, pairs, counts = [], [], np.zeros(len(names) + 1, np.int64)
    for shard in corpus.shards(selected):
        numbers = shard.spellings if form in _OF_SPELLINGS else shard.lemmas
        numbers = np.where(shard.flags & NOT_AUTHORS, BREAK, numbers)
        np.add.at(counts, numbers + 1, 1)
        parts.append(shard.stream(numbers))
        pairs.append(_conjuncts(shard, numbers, with_waw, is_or))
    vocabulary, rows = _vocabulary(names, counts[1:], min_count or automatic_min_count(length))
    if form == "lemma":
        vocabulary = _with_grammar(vocabulary, corpus, rows, counts[1:])
    conjuncts = rows[np.concatenate(pairs, axis=1)]
    tokens = np.concatenate([rows[part] for part in parts])
    return Stream(tokens, vocabulary, length, conjuncts[:, conjuncts.min(axis=0, initial=0) == 0])


@lru_cache(maxsize=1)
def commonest_lemmas(corpus: Corpus) -> tuple[Vocabulary, int]:
    """The words and counts of a stream of all the texts, and its length, without reading it."""
    counted = profile(corpus, corpus.texts.live)
    least = automatic_min_count(counted.words)
    return _vocabulary(corpus.lemmas.spellings, counted.counts, least)[0], counted.words


def _names(corpus: Corpus, form: str) -> Sequence[str]:
    names = corpus.spellings.strings if form in _OF_SPELLINGS else corpus.lemmas.spellings
    if form == "root":
        # A particle or a name has no root, and a stemmer leaves it as it is.
        return [root or lemma for root, lemma in zip(corpus.lemmas.roots, names, strict=True)]
    return [search_key(name) for name in names] if form.startswith("normalised") else names


def _conjuncts(shard: Shard, numbers: np.ndarray, with_waw: np.ndarray, is_or: np.ndarray) -> np.ndarray:
    joined = shard.flags & PAUSE == 0
    prefixed = np.flatnonzero((with_waw[shard.spellings] & joined & (shard.proclitics > 0))[1:])
    parted = np.flatnonzero(is_or[shard.spellings[1:-1]] & joined[1:-1] & joined[2:])
    return numbers[np.array([np.r_[prefixed, parted], np.r_[prefixed + 1, parted + 2]])]


def _vocabulary(names: Sequence[str], counts: np.ndarray, min_count: int) -> tuple[Vocabulary, np.ndarray]:
    """Also the row of each of the index's numbers, with BREAK in a last place for -1 to find."""
    met = np.flatnonzero(counts)
    numbers: dict[str, int] = {}
    merged = np.array([numbers.setdefault(names[number], len(numbers)) for number in met.tolist()], np.int32)
    totals, words = np.bincount(merged, counts[met]).astype(np.int64), list(numbers)
    kept = sorted(np.flatnonzero(totals >= min_count).tolist(), key=lambda n: (-totals[n], words[n]))[
        :MAX_WORDS
    ]
    if len(kept) < 2:
        raise BadInput("Fewer than two words occur %(count)s times or more in these texts.", count=min_count)
    ranks, rows = np.full(len(words), RARE, np.int32), np.full(len(names) + 1, BREAK, np.int32)
    ranks[kept] = np.arange(len(kept))
    rows[met] = ranks[merged]
    return Vocabulary([words[number] for number in kept], totals[kept]), rows


def _with_grammar(vocabulary: Vocabulary, corpus: Corpus, rows: np.ndarray, counts: np.ndarray) -> Vocabulary:
    """Where lemmas of one spelling share a row, the commonest gives it its part of speech and root."""
    used = np.flatnonzero(rows >= 0)
    commonest = {rows[number]: number for number in used[np.argsort(counts[used], kind="stable")].tolist()}
    lemmas = [corpus.lemmas[commonest[row]] for row in range(len(vocabulary))]
    return replace(
        vocabulary,
        pos=[lemma.pos if lemma.known else "" for lemma in lemmas],
        roots=[lemma.root if lemma.known else "" for lemma in lemmas],
    )
