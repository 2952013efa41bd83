"""Where one word of a query stands in the corpus: as a lemma, a spelling, a root or a wildcard."""

import re
from collections.abc import Callable
from itertools import product
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from corpus.index.arrays import joined
from corpus.index.places import LemmaPlaces, SpellingPlaces
from corpus.index.query import Breadth, By
from corpus.index.store import Part
from corpus.index.strings import hashes
from lexicon.arabic.spelling import is_vowelled, search_key
from lexicon.arabic.tokens import WORD, spelling_of
from lexicon.errors import BadInput

if TYPE_CHECKING:
    from corpus.index.corpus import Corpus

PLAUSIBLE_WEIGHT = 0.1
MOST_STARS = 3
MOST_WILDCARD_SPELLINGS = 50_000
WILDCARD_WORD = re.compile(f"(?:{WORD.pattern}|[*?؟])+")

_PARTICLES = ("", "ب", "ك", "ل", "س", "ال", "بال", "كال", "لل")
_PROCLITICS = (*map("".join, product(("", "و", "ف"), _PARTICLES)), "أ", "أو", "أف", "أب")
_PRONOUNS = ("ه", "ها", "هما", "هم", "هن", "ك", "كما", "كم", "كن", "ي", "ني", "نا")
_BEFORE_A_PRONOUN = {"ة": ("ت",), "ى": ("ا", "ي")}
_WILDCARDS = {"*": "[^\n]*", "?": "[^\n]", "؟": "[^\n]"}
_LOOSE_LETTERS = {"ا": "[اأإآ]", "ي": "[يى]", "ه": "[هة]"}


_LEAST_WEIGHT = {Breadth.LIKELIEST: None, Breadth.PLAUSIBLE: PLAUSIBLE_WEIGHT, Breadth.ALL: 0.0}


class Term(NamedTuple):
    """What a word was taken for, the lemmas it named, and its sorted positions in a part of the index."""

    by: By
    lemmas: np.ndarray
    places: Callable[[Part], np.ndarray]


def is_wildcard(word: str) -> bool:
    return any(sign in word for sign in _WILDCARDS)


def resolve(corpus: "Corpus", word: str, by: By, breadth: Breadth) -> Term:
    if is_wildcard(word):
        return _spelt(corpus, By.EXACT, _matching(corpus, word))
    if by is By.EXACT:
        return _spelt(corpus, by, corpus.spellings.exact.find([spelling_of(word)]))
    if by is By.FORM:
        return _spelt(corpus, by, with_clitics(corpus, word))
    if by is By.AUTO:
        return _as_lemma(corpus, word, breadth) or _spelt(corpus, By.FORM, with_clitics(corpus, word))
    lemmas = _of_root(corpus, word) if by is By.ROOT else _lemmas_of(corpus, word)
    return Term(by, lemmas, LemmaPlaces(corpus, lemmas, _LEAST_WEIGHT[breadth]))


def lemmas_named(corpus: "Corpus", word: str) -> np.ndarray:
    """A lemma guessed from some misprint must not hide that the word is a form of a listed one."""
    named, known = corpus.lemmas.find(word), corpus.lemmas.known
    shadowed = len(named) and not known[named[0]] and known[_likeliest(corpus, word)].any()
    return named[:0] if shadowed else named


def _likeliest(corpus: "Corpus", word: str) -> np.ndarray:
    return corpus.readings.lemmas[corpus.readings.starts[corpus.spellings.exact.find([spelling_of(word)])]]


def _lemmas_of(corpus: "Corpus", word: str) -> np.ndarray:
    """The lemmas that the word names or, if it is an inflected form, its likeliest one."""
    named = lemmas_named(corpus, word)
    return named if len(named) else _likeliest(corpus, word)


def _of_root(corpus: "Corpus", word: str) -> np.ndarray:
    """The lemmas of this root or, if it is no root, of the word's own."""
    if len(lemmas := corpus.lemmas.of_root(word)):
        return lemmas
    roots = sorted({corpus.lemmas[lemma].root for lemma in _lemmas_of(corpus, word)})
    return joined(map(corpus.lemmas.of_root, roots), np.int32)


def _as_lemma(corpus: "Corpus", word: str, breadth: Breadth) -> Term | None:
    """Whatever the lemmatiser made of them, a word typed without vowels finds the places that spell it so."""
    if not len(lemmas := lemmas_named(corpus, word)):
        return None
    listed = corpus.lemmas[lemmas[0]].known
    strict = listed and (breadth is Breadth.LIKELIEST or is_vowelled(word))
    spelt = None if strict else with_clitics(corpus, word, loosely=not listed)
    places = LemmaPlaces(corpus, lemmas, _LEAST_WEIGHT[breadth], spelt)
    for number, part in enumerate(corpus.index.parts):
        if len(first := places(part)):
            return Term(By.LEMMA, lemmas, _remembering(places, corpus.index.parts[:number], part, first))
    return None


def _remembering(
    places: Callable[[Part], np.ndarray], empty: list[Part], first: Part, positions: np.ndarray
) -> Callable[[Part], np.ndarray]:
    """The parts that have been looked at are not looked at again."""
    return lambda part: positions if part == first else positions[:0] if part in empty else places(part)


def _spelt(corpus: "Corpus", by: By, spellings: np.ndarray) -> Term:
    return Term(by, np.empty(0, np.int32), SpellingPlaces(corpus, spellings))


def with_clitics(corpus: "Corpus", word: str, loosely: bool = True) -> np.ndarray:
    """The spellings that are this word, alone or with what the lemmatiser agrees are clitics."""
    candidates = _attach_clitics(spelling_of(word))
    if loosely:
        which, spellings = corpus.spellings.loose.pairs(hashes(search_key(each) for each, _, _ in candidates))
    else:
        which, spellings = corpus.spellings.exact.pairs(hashes(each for each, _, _ in candidates))
    shed = [
        _sheds(corpus, spelling, *candidates[each][1:])
        for each, spelling in zip(which, spellings, strict=True)
    ]
    return spellings[np.array(shed, bool)]


def _attach_clitics(word: str) -> list[tuple[str, int, int]]:
    """Each way to write the word, with the number of letters added before it and after it."""
    bound = [word[:-1] + last for last in _BEFORE_A_PRONOUN.get(word[-1:], (word[-1:],))]
    ends = [(word, 0), *((stem + pronoun, len(pronoun)) for stem in bound for pronoun in _PRONOUNS)]
    # The article and a pronoun never meet in one word.
    spelt = [
        (first + end, len(first), added)
        for first in _PROCLITICS
        for end, added in (ends[:1] if first.endswith(("ال", "لل")) else ends)
    ]
    if word.startswith("ال"):  # the article loses its alef after ل
        spelt += [(first + word[1:], len(first), 0) for first in _PROCLITICS if first[-1:] == "ل"]
    return spelt if word else []


def _sheds(corpus: "Corpus", spelling: int, before: int, after: int) -> bool:
    readings, its = corpus.readings, corpus.readings.of(spelling)
    fitting = (readings.proclitics[its] >= before) & (readings.enclitics[its] >= after)
    return bool(readings.weights[its][fitting].sum() >= PLAUSIBLE_WEIGHT)


def _matching(corpus: "Corpus", word: str) -> np.ndarray:
    pattern = re.sub(r"\*+", "*", search_key(word))
    if pattern.count("*") > MOST_STARS:
        raise BadInput("A word can have %(most)s stars at most.", most=MOST_STARS)
    parts = [_WILDCARDS.get(letter) or _LOOSE_LETTERS.get(letter) or re.escape(letter) for letter in pattern]
    # Without its opening star, the engine can skip to the pattern's first letter.
    anchored = parts[1:] if pattern.startswith("*") and len(parts) > 1 else ["\n", *parts]
    spellings = corpus.spellings.matching("".join(anchored), MOST_WILDCARD_SPELLINGS + 1)
    if len(spellings) > MOST_WILDCARD_SPELLINGS:
        raise BadInput("%(word)s fits too many spellings. Give more of its letters.", word=word)
    return spellings
