"""Context-gloss pairs, and their split by word."""

import zlib
from collections.abc import Iterable, Sequence
from itertools import combinations, zip_longest
from typing import NamedTuple

from lexicon.arabic.spelling import bare, search_key

TRAINING, TUNING, TEST = "training", "tuning", "test"
NOUN, VERB, FUNCTION_WORD = "noun", "verb", "function word"
# The kinds of source, in their turn at training.
_KINDS = OWN, MODERN, CLASSICAL, WRITTEN = "own", "modern", "classical", "written"
_LONGEST_GLOSS = 24  # words


class Context(NamedTuple):
    """A passage cut at its target word. Where there is no target, all of it is `before`."""

    before: str
    target: str = ""
    after: str = ""

    @property
    def text(self) -> str:
        return " ".join(filter(None, self))

    @property
    def span(self) -> tuple[int, int]:
        start = len(self.before) + bool(self.before)
        return start, start + len(self.target)


class Headword(NamedTuple):
    """A word in one source, with the contexts of each gloss. Two books may word one sense differently."""

    word: str
    pos: str
    senses: dict[str, list[Context]]
    kind: str = MODERN
    source: str = ""


class Pair(NamedTuple):
    context: Context
    gloss: str
    true: bool = False
    word: str = ""
    pos: str = ""
    source: str = ""


class Comparison(NamedTuple):
    word: str
    one: Context
    other: Context
    same: bool


def plain_gloss(text: str, most: int = _LONGEST_GLOSS) -> str:
    """Encoders have seen little vowelled text, and break it into single letters."""
    return " ".join(map(bare, text.split()[:most]))


def part_of(word: str) -> str:
    """By its letters alone, so that a word is on the same side in every book and every run."""
    return {0: TEST, 1: TUNING}.get(_hash(word) % 8, TRAINING)


def in_part(headwords: Iterable[Headword], part: str) -> list[Headword]:
    """Shuffled, the same way each time, so that the first few are a fair sample."""
    return sorted((each for each in headwords if part_of(each.word) == part), key=lambda it: _hash(it.word))


def in_turn(headwords: Sequence[Headword]) -> list[Headword]:
    """The team's own words, and then one of each other kind in turn."""
    own, *others = ([each for each in headwords if each.kind == kind] for kind in _KINDS)
    return own + [each for turn in zip_longest(*others) for each in turn if each]


def _hash(word: str) -> int:
    return zlib.crc32(search_key(word).removeprefix("ال").encode())


def pairs_of(headwords: Iterable[Headword]) -> list[Pair]:
    """Each context with every gloss of its word."""
    return [
        Pair(context, gloss, gloss == own, headword.word, headword.pos, headword.source)
        for headword in headwords
        for own, contexts in headword.senses.items()
        for context in contexts
        for gloss in headword.senses
    ]


def comparisons_of(headwords: Iterable[Headword]) -> list[Comparison]:
    """Only of words that have two contexts in one sense, so that the word itself gives nothing away."""
    return [
        Comparison(headword.word, one, other, gloss == other_gloss)
        for headword in headwords
        if any(len(contexts) > 1 for contexts in headword.senses.values())
        for (gloss, one), (other_gloss, other) in combinations(
            [(gloss, context) for gloss, contexts in headword.senses.items() for context in contexts], 2
        )
    ]


def choices(pairs: Sequence[Pair]) -> list[list[int]]:
    """The places of the pairs that share a context, where one is true and another false."""
    found: dict[tuple[str, Context], list[int]] = {}
    for place, pair in enumerate(pairs):
        found.setdefault((pair.word, pair.context), []).append(place)
    return [places for places in found.values() if len({pairs[at].true for at in places}) == 2]
