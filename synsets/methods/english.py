"""Find the entries of the English wordnet that a dictionary's gloss names."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache

from gensim.parsing.porter import PorterStemmer

from synsets.methods.sparse import numbered

FUNCTION_WORDS = frozenset(
    """a an the of to in on at by for from with as or and but not be is are was were been being it its he she
    they we you i his her their our your my me him them us that this these those which who whom what when
    where will shall would should can could may have has had do does did so if than then into one s t
    someone something oneself sth sb etc e g esp especially usually transitive intransitive""".split()  # noqa: SIM905
)
_WORD = re.compile("[a-z]+")
_LEADING = re.compile("^(?:to|an?|the) ")
_OBJECT = re.compile(r" (?:someone|something|somebody|sth|sb|s\.o|s\.t|each other|one another)\b")
_COPULA = re.compile(r"^(?:(?:be|become|get|make|grow|render|cause to|let)(?: or |/| ))+")
_COMPLEMENT = re.compile(" (?:of|for|in|to|with|from|on|by|who|that|which|or|and|used) .*")
# WordNet's own rules of detachment, with doubled consonants and -ied added.
_ENDINGS = {
    "n": (("s", ""), ("es", ""), ("ies", "y"), ("men", "man"), ("ves", "f")),
    "v": (
        ("s", ""),
        ("ies", "y"),
        ("es", ""),
        ("ed", "e"),
        ("ed", ""),
        ("ied", "y"),
        ("ing", "e"),
        ("ing", ""),
    ),
    "a": (("er", "e"), ("er", ""), ("est", "e"), ("est", ""), ("ier", "y"), ("iest", "y")),
}
_stem = cache(PorterStemmer().stem)


def content_words(text: str) -> list[str]:
    return [word for word in _WORD.findall(text.lower()) if word not in FUNCTION_WORDS]


def stems(text: str) -> list[str]:
    return [_stem(word) for word in content_words(text)]


def folded(lemma: str) -> str:
    return lemma.lower().replace("-", " ")


class English:
    """An entry is a lemma with a part of speech."""

    def __init__(self, entries: Iterable[tuple[str, str]]) -> None:
        self.numbers = numbered(entries)
        self.entries = list(self.numbers)
        self._by_lemma: dict[str, dict[str, int]] = defaultdict(dict)
        for (lemma, pos), number in self.numbers.items():
            self._by_lemma[lemma][pos] = number
        self.match = cache(self._match)

    def parts_of_speech(self, phrase: str) -> set[str]:
        return {self.entries[entry][1] for entry in self._forms(folded(phrase))}

    def is_inflected(self, phrase: str) -> bool:
        return folded(phrase) not in self._by_lemma and any(self._bases(folded(phrase)))

    def base(self, word: str) -> str:
        """The lemma of a word in running text."""
        plural_or_tense = (self.entries[entry][0] for entry in self._bases(word, "nv"))
        return word if "n" in self._by_lemma.get(word, ()) else next(plural_or_tense, word)

    def _match(self, phrase: str, verb: bool) -> tuple[list[int], list[int]]:
        """The entries that a verb's or a nominal's gloss is, and those that it only points to."""
        text = folded(phrase)
        if text not in self._by_lemma:
            text = _OBJECT.sub("", _LEADING.sub("", text))
        if len(text) <= 2 and not phrase.islower() and not verb:
            return [], []  # A symbol or abbreviation, such as "Cf", means something else in lower case.
        named = [entry for entry in self._by_lemma.get(text, {}).values() if self._fits(entry, verb)]
        forms = self._forms(text)
        named = named or [entry for entry in forms if self._fits(entry, verb)]
        pointed = [entry for entry in forms if entry not in named]
        if not named:
            pointed += [entry for head in _heads(text, verb) for entry in self._forms(head)]
        return named, pointed

    def _fits(self, entry: int, verb: bool) -> bool:
        return (self.entries[entry][1] == "v") == verb

    def _forms(self, text: str) -> list[int]:
        own = self._by_lemma.get(text, {})
        return [*own.values(), *(entry for entry in self._bases(text) if self.entries[entry][1] not in own)]

    def _bases(self, text: str, parts: str = "nva") -> Iterator[int]:
        for pos in parts:
            spellings = [
                text[: -len(ending)] + base for ending, base in _ENDINGS[pos] if text.endswith(ending)
            ]
            spellings += [spelling[:-1] for spelling in spellings if spelling[-2:] == spelling[-1:] * 2]
            found = (self._by_lemma.get(spelling, {}).get(pos) for spelling in spellings if len(spelling) > 2)
            if (entry := next((entry for entry in found if entry is not None), None)) is not None:
                yield entry


def _heads(text: str, verb: bool) -> list[str]:
    """The words on which a phrase's meaning rests: "scattered" in "be scattered about"."""
    if "/" in (rest := _COPULA.sub("", text) if verb else text):
        return rest.split("/")
    core = _COMPLEMENT.sub("", rest)
    words = [word for word in core.split() if word not in FUNCTION_WORDS]
    if verb:
        return list(dict.fromkeys([rest, " ".join(rest.split()[:2]), *words[:1]]))
    return list(dict.fromkeys([core, *words[-1:], *(words[:1] if len(words) == 2 else ())]))
