"""What the Arramooz dictionary says of a word: root, plurals, verb pattern and senses."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple, TypeVar

from lexicon.arabic import arramooz
from lexicon.arabic.definitions import numbered_senses, plain_definition
from lexicon.arabic.spelling import SHADDA, bare, clean, compatible, is_vowelled
from lexicon.arabic.verb_forms import pattern_of

_Entry = TypeVar("_Entry", arramooz.Noun, arramooz.Verb)


class Facts(NamedTuple):
    root: str = ""
    plurals: tuple[str, ...] = ()
    pattern: str = ""
    definition: str = ""
    vowelled: tuple[str, ...] = ()  # the headwords that the word may be


class Sense(NamedTuple):
    headword: str
    root: str
    number: int
    gloss: str
    examples: tuple[str, ...]


@lru_cache(maxsize=4096)
def describe(lemma: str, pos: str = "") -> Facts:
    """Where a spelling may be several headwords, the facts are the first one's that has a definition."""
    nouns = _nouns(lemma) if pos != "v" else []
    if nouns:
        first = next((noun for noun in nouns if noun.definition), nouns[0])
        plurals = _distinct(plural for noun in nouns if noun.lemma == first.lemma for plural in noun.plurals)
        headwords = _distinct(noun.lemma for noun in nouns)
        return Facts(first.root, plurals, "", plain_definition(first.definition), headwords)
    if pos in ("v", "") and (verbs := _verbs(lemma)):
        same = [verb for verb in verbs if verb.lemma == verbs[0].lemma]
        patterns = _distinct(pattern_of(*verb) for verb in same)
        return Facts(verbs[0].root, (), "، ".join(patterns), "", _distinct(verb.lemma for verb in verbs))
    return Facts()


def senses(lemma: str) -> list[Sense]:
    return [sense for noun in _nouns(lemma) for sense in _senses(noun)]


def defined_words() -> Iterator[list[Sense]]:
    return filter(None, map(_senses, arramooz.nouns()))


def _senses(noun: arramooz.Noun) -> list[Sense]:
    listed = numbered_senses(noun.definition)
    return [Sense(noun.lemma, noun.root, number, *sense) for number, sense in enumerate(listed, 1)]


def _nouns(lemma: str) -> list[arramooz.Noun]:
    word = _with_wasla(lemma)
    nouns = arramooz.nouns_spelled(bare(lemma))
    found = _fitting(lemma, nouns) or (
        _fitting(word, arramooz.nouns_spelled(bare(word))) if word != lemma else []
    )
    return [noun for noun in found if not noun.singular]


def _verbs(lemma: str) -> list[arramooz.Verb]:
    word = _with_wasla(clean(lemma).partition(" ")[0])
    return _fitting(word, arramooz.verbs_spelled(bare(word)))


def _with_wasla(word: str) -> str:
    """Writers often put إ for the alef of اِنْتَقَدَ and اِنْتِقَاد."""
    return "ا" + word[1:] if word.startswith("إ") else word


def _fitting(word: str, entries: list[_Entry]) -> list[_Entry]:
    """A marked word that has no shadda is likelier the headword that has none."""
    fitting = [entry for entry in entries if compatible(entry.lemma, word)]
    return sorted(
        fitting, key=lambda entry: is_vowelled(word) and (SHADDA in entry.lemma) != (SHADDA in word)
    )


def _distinct(values: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, values)))
