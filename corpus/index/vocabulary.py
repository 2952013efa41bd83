"""Every spelling met so far with all its readings, and the lemmas those lead to. Ids never change."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from corpus.index.arrays import Arrays, distinct, ranges
from corpus.index.strings import Lookup, Strings
from lexicon.arabic.spelling import bare, compatible, search_key

_ROOT_LETTERS = str.maketrans("أإآاؤئى", "ءءءءءءي", " -.،ـ")


class Lemma(NamedTuple):
    spelling: str
    pos: str = ""
    root: str = ""
    known: bool = True

    @property
    def line(self) -> str:
        return f"{self.spelling}\t{self.pos}\t{self.root}"


def root_key(root: str) -> str:
    """A root as the lemmatiser writes it, however its letters are spaced and its hamza is seated."""
    return bare(root).translate(_ROOT_LETTERS)


class Spellings:
    def __init__(self, arrays: Arrays) -> None:
        self._strings = Strings(arrays, "spellings")
        self.exact, self.loose = Lookup(arrays, "spelling_hashes"), Lookup(arrays, "spelling_keys")
        self.matching, self.joined = self._strings.matching, self._strings.joined

    def __len__(self) -> int:
        return len(self._strings)

    def __getitem__(self, number: int) -> str:
        return self._strings[number]

    @cached_property
    def strings(self) -> list[str]:
        return self._strings.all()


class Readings:
    """Flat arrays. Those of spelling `i` lie from `starts[i]` to `starts[i + 1]`, likeliest first."""

    def __init__(self, arrays: Arrays) -> None:
        self.starts, self.lemmas = arrays["reading_starts"], arrays["reading_lemmas"]
        self.weights, self.tags = arrays["weights"], arrays["tags"]
        self.proclitics, self.enclitics = arrays["proclitics"], arrays["enclitics"]
        self._by_lemma, self._lemma_starts = arrays["readings_by_lemma"], arrays["lemma_starts"]

    def of(self, spelling: int) -> slice:
        return slice(self.starts[spelling], self.starts[spelling + 1])

    def spellings_of(self, lemmas: np.ndarray, least_weight: float = 0.0) -> np.ndarray:
        """The spellings that can be read as one of these lemmas."""
        stored = lemmas[lemmas < len(self._lemma_starts) - 1]
        readings = self._by_lemma[ranges(self._lemma_starts[stored], self._lemma_starts[stored + 1])]
        likely = readings[self.weights[readings] >= least_weight]
        return distinct(np.searchsorted(self.starts, likely.astype(np.int64), "right") - 1)


class Lemmas:
    """The stored lemmas, followed by those that only an editor's correction names."""

    def __init__(self, arrays: Arrays, named: Sequence[Lemma] = ()) -> None:
        self._lines, self._known = Strings(arrays, "lemmas"), arrays["known"]
        self._exact, self._loose = Lookup(arrays, "lemma_hashes"), Lookup(arrays, "lemma_keys")
        self._roots = Lookup(arrays, "lemma_roots")
        new = dict.fromkeys(lemma for lemma in named if not len(self._exact.find([lemma.line])))
        self._added = list(new)
        self._added_ids = {lemma: number for number, lemma in enumerate(new, len(self._lines))}

    def __len__(self) -> int:
        return len(self._lines) + len(self._added)

    def __getitem__(self, number: int) -> Lemma:
        if number >= len(self._lines):
            return self._added[number - len(self._lines)]
        spelling, pos, root = self._lines[number].split("\t")
        return Lemma(spelling, pos, root, bool(self._known[number]))

    def id_of(self, lemma: Lemma) -> int:
        return self._added_ids[lemma] if lemma in self._added_ids else int(self._exact.find([lemma.line])[0])

    def find(self, word: str) -> np.ndarray:
        """The lemmas that `word` can name. A lexicon's go before guesses, and exact letters before loose."""
        key, letters = search_key(word), bare(word)
        added = [number for lemma, number in self._added_ids.items() if search_key(lemma.spelling) == key]
        alike = {int(number): self[number] for number in [*self._loose.find([key]), *added]}
        known = {number: lemma.spelling for number, lemma in alike.items() if lemma.known}
        exact = {number: spelling for number, spelling in known.items() if bare(spelling) == letters}
        if exact:
            return np.array([number for number in exact if compatible(exact[number], word)], np.int32)
        return np.array(list(known or alike), np.int32)

    def of_root(self, root: str) -> np.ndarray:
        key = root_key(root)
        added = [number for lemma, number in self._added_ids.items() if lemma.root == key]
        return np.array([*self._roots.find([key]), *added] if key else [], np.int32)

    @cached_property
    def known(self) -> np.ndarray:
        return np.concatenate([self._known, np.ones(len(self._added), bool)])

    @cached_property
    def spellings(self) -> list[str]:
        return self._field(0)

    @cached_property
    def pos(self) -> list[str]:
        return self._field(1)

    @cached_property
    def roots(self) -> list[str]:
        return self._field(2)

    def _field(self, place: int) -> list[str]:
        return [line.split("\t")[place] for line in [*self._lines.all(), *(new.line for new in self._added)]]
