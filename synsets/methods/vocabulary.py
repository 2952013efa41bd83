"""The Arabic words that can be proposed, each once however the sources vowel it."""

from collections import defaultdict
from dataclasses import dataclass, field

from lexicon.arabic.spelling import compatible
from lexicon.arabic.vowelling import letters, plain_alefs


@dataclass(slots=True)
class Word:
    """Verbs are kept apart from nominals; the lexicons cannot be trusted to tell nouns from adjectives."""

    lemma: str
    key: str
    verb: bool
    root: str = ""
    parts: set[str] = field(default_factory=set)  # The parts of speech that sources give it.
    derivation: str = ""  # Its kind of derived form, if it is one.
    verbs: set[int] = field(default_factory=set)  # The verbs it derives from.
    plausibility: float = float("nan")  # The trained filter's opinion of it.
    capitalised: bool = False  # A lexicon that minds case glosses it with a capital, as a name.
    known: bool = True  # False for a spelling that no vowelled source confirms as a lemma.
    frequency: float = 0.0  # Its rough share of running text, by the lemmatiser.


class Vocabulary:
    def __init__(self) -> None:
        self.words: list[Word] = []
        self._by_key: dict[str, list[int]] = defaultdict(list)
        self._seen: dict[tuple[str, bool], int] = {}

    def __len__(self) -> int:
        return len(self.words)

    def add(self, lemma: str, verb: bool, root: str = "", *, known: bool = True) -> int:
        """The number of the word that this may be, or else of a new one."""
        if (lemma, verb) not in self._seen:
            self._seen[lemma, verb] = (self.find(lemma, verb) or [self._append(lemma, verb, known)])[0]
        word = self.words[number := self._seen[lemma, verb]]
        word.root = word.root or root
        return number

    def find(self, spelling: str, verb: bool | None = None) -> list[int]:
        """The words that a spelling may be."""
        same = [n for n in self.spelt_like(key_of(spelling)) if verb in (None, self.words[n].verb)]
        return [number for number in same if may_be(spelling, self.words[number].lemma)]

    def spelt_like(self, key: str) -> list[int]:
        return self._by_key.get(key, [])

    def _append(self, lemma: str, verb: bool, known: bool) -> int:
        self.words.append(Word(lemma, key_of(lemma), verb, known=known))
        self._by_key[self.words[-1].key].append(len(self) - 1)
        return len(self) - 1


def key_of(lemma: str) -> str:
    """`alef_key` for a lemma that is already clean."""
    return plain_alefs(letters(lemma))


def may_be(one: str, other: str) -> bool:
    """Compatible, allowing for the hamza that sources put on or leave off a first alef."""
    if one == other or one == letters(other):
        return True
    if {one[0], other[0]} in ({"ا", "إ"}, {"ا", "أ"}):
        one, other = "ا" + one[1:], "ا" + other[1:]
    return compatible(one, other)
