"""The lemmatiser's list of words while it is being built."""

from collections import defaultdict
from dataclasses import dataclass, field

from lexicon.arabic.affixes import FEMININE
from lexicon.arabic.context import Cue
from lexicon.arabic.spelling import compatible
from lexicon.arabic.stems import Stems
from lexicon.arabic.vowelling import letters, outline

_PASSIVE, _HAMZA_DROPPED = 0.05, 0.1


@dataclass(slots=True, eq=False)
class Word:
    number: int
    lemma: str
    pos: str
    share: float  # of running text
    root: str = ""
    cue: Cue | None = None  # set for function words only
    stems: dict[tuple[str, str], float] = field(default_factory=dict)  # spelling and category -> odds
    forms: dict[str, str] = field(default_factory=dict)  # a verb's inflected forms as outlines -> "P" or "I"
    plurals: list[tuple[str, Stems, float]] = field(default_factory=list)  # with the least odds they get
    is_singular: bool = False  # by Arramooz, which marks its plurals
    counted_with: "Word | None" = None  # the word that the frequency lists take it for

    def add_stems(self, stems: Stems, odds: float = 1.0) -> None:
        for spelling, category in stems:
            weight = odds * _PASSIVE if "Pass" in category else odds
            if category.startswith("Nap") and self.lemma.endswith("ة"):
                weight /= FEMININE  # the ending is the lemma's own, not an inflection
            self.stems.setdefault((spelling, category), weight)
            if spelling[:1] in ("أ", "إ", "آ") and not category.startswith("IV"):
                self.stems.setdefault(("ا" + spelling[1:], category), weight * _HAMZA_DROPPED)


class Inventory:
    def __init__(self) -> None:
        self.words: list[Word] = []
        self.closed: set[str] = set()  # the spellings of function words
        self._homographs: dict[tuple[str, bool], list[Word]] = defaultdict(list)
        self._outlines: dict[tuple[str, bool], Word] = {}

    def is_closed(self, spelling: str) -> bool:
        return spelling in self.closed or (spelling[:1] in ("و", "ف") and spelling[1:] in self.closed)

    def homographs(self, lemma: str, pos: str) -> list[Word]:
        return self._homographs.get((letters(lemma), pos == "v"), [])

    def exactly(self, lemma: str, pos: str) -> Word | None:
        return self._outlines.get((outline(lemma), pos == "v"))

    def find(self, lemma: str, pos: str) -> Word | None:
        return self.exactly(lemma, pos) or next(
            (word for word in self.homographs(lemma, pos) if compatible(word.lemma, lemma)), None
        )

    def add(self, lemma: str, pos: str, share: float) -> Word:
        word = Word(len(self.words), lemma, pos, share)
        self.words.append(word)
        self._homographs[letters(lemma), pos == "v"].append(word)
        self.also_vowelled(word, lemma)
        return word

    def also_vowelled(self, word: Word, lemma: str) -> None:
        self._outlines.setdefault((outline(lemma), word.pos == "v"), word)
