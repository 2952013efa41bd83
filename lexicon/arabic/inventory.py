"""Merge the packages' lexicons into one list of lemmas, each word once, with its stems and frequency."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from lexicon.arabic import arramooz, buckwalter, frequencies
from lexicon.arabic.affixes import FEMININE
from lexicon.arabic.context import Cue
from lexicon.arabic.function_words import function_words
from lexicon.arabic.spelling import compatible
from lexicon.arabic.stems import Stems, noun_stems, verb_stems
from lexicon.arabic.vowelling import letters, outline, plain_alefs

_POS_ORDER = ("v", "a", "n", "r", "p", "name")  # a lemma listed under several keeps the first
_NAMING = ("بن", "ابن", "بنت", "أبو", "عبد")
_IN_BUCKWALTER, _ELSEWHERE, _FUNCTION_WORD = 3e-7, 5e-8, 1e-4  # the share of a word that no list counts
_PASSIVE, _PLURAL, _HAMZA_DROPPED = 0.05, 0.4, 0.1


@dataclass(slots=True, eq=False)
class Word:
    lemma: str
    pos: str
    share: float
    root: str = ""
    cue: Cue | None = None
    stems: dict[tuple[str, str], float] = field(default_factory=dict)

    def add_stems(self, stems: Stems, odds: float = 1.0) -> None:
        for spelling, category in stems:
            weight = odds * _PASSIVE if "Pass" in category else odds
            if category.startswith("Nap") and self.lemma.endswith("ة"):
                weight /= FEMININE  # the ending is the lemma's own, not an inflection
            self._add(spelling, category, weight)
            if spelling[:1] in ("أ", "إ", "آ") and not category.startswith("IV"):
                self._add("ا" + spelling[1:], category, weight * _HAMZA_DROPPED)

    def _add(self, spelling: str, category: str, weight: float) -> None:
        self.stems.setdefault((spelling, category), weight)


class Inventory:
    def __init__(self) -> None:
        self.words: list[Word] = []
        self._homographs: dict[tuple[str, bool], list[Word]] = defaultdict(list)
        self._outlines: dict[tuple[str, bool], Word] = {}

    def homographs(self, lemma: str, pos: str) -> list[Word]:
        return self._homographs.get((letters(lemma), pos == "v"), [])

    def exactly(self, lemma: str, pos: str) -> Word | None:
        return self._outlines.get((outline(lemma), pos == "v"))

    def find(self, lemma: str, pos: str) -> Word | None:
        return self.exactly(lemma, pos) or next(
            (word for word in self.homographs(lemma, pos) if compatible(word.lemma, lemma)), None
        )

    def add(self, lemma: str, pos: str, share: float) -> Word:
        word = Word(lemma, pos, share)
        self.words.append(word)
        self._homographs[letters(lemma), pos == "v"].append(word)
        self._outlines.setdefault((outline(lemma), pos == "v"), word)
        return word


def all_words() -> list[Word]:
    inventory, nouns, verbs = Inventory(), arramooz.nouns(), arramooz.verbs()
    _add_function_words(inventory)
    _add_buckwalter(inventory, {entry.root for entry in (*nouns, *verbs)})
    _add_nouns(inventory, nouns)
    _add_verbs(inventory, verbs)
    _add_counts(inventory)
    return [word for word in inventory.words if word.stems]


def _add_function_words(inventory: Inventory) -> None:
    for listed in function_words():
        word = inventory.add(listed.lemma, "p", _FUNCTION_WORD)
        word.cue = listed.cue
        category = "FW-WaBi" if listed.follows_prepositions else "FW-Wa"
        word.add_stems([(spelling, category) for spelling in listed.spellings])


def _add_buckwalter(inventory: Inventory, roots: set[str]) -> None:
    closed = {plain_alefs(spelling) for word in inventory.words for spelling, _ in word.stems}
    for entry in buckwalter.entries():
        rows = [
            row for row in entry.stems if row.category[0] != "F" or plain_alefs(row.spelling) not in closed
        ]
        lemma, pos = entry.lemma, entry.pos
        word = inventory.exactly(lemma, pos)
        if word and word.cue is not None and word.pos == "p":
            continue
        word = word or inventory.add(lemma, pos, _IN_BUCKWALTER)
        word.pos = min(word.pos, pos, key=_POS_ORDER.index)
        if entry.root in roots and _holds_root(lemma, entry.root) and pos != "name":
            word.root = word.root or entry.root
        if letters(lemma) in _NAMING:
            word.cue = Cue.NAME
        for row in rows:
            word.add_stems([(row.spelling, row.category)], _stem_odds(row, word))


def _stem_odds(row: buckwalter.Row, word: Word) -> float:
    if word.pos == "v" or row.category[0] == "F":
        return 1.0
    stem, lemma = plain_alefs(row.spelling), plain_alefs(letters(word.lemma))
    return 1.0 if stem in (lemma, lemma[:-1]) else _PLURAL


def _holds_root(lemma: str, root: str) -> bool:
    return all(radical in lemma for radical in root if radical not in "ءوي")


def _add_nouns(inventory: Inventory, nouns: list[arramooz.Noun]) -> None:
    for noun in nouns:
        if noun.singular:
            continue
        word = inventory.find(noun.lemma, noun.pos) or inventory.add(noun.lemma, noun.pos, _ELSEWHERE)
        word.root = noun.root or word.root
        if word.pos == "name":
            word.pos = noun.pos
        if not any(
            category.startswith("N") and category not in ("N0", "Nprop") for _, category in word.stems
        ):
            word.add_stems(noun_stems(noun.lemma, inflects=noun.has_feminine or noun.pos == "a"))
        for plural in noun.plurals:
            _add_plural(word, plural)
    for noun in nouns:
        if noun.singular and (singular := inventory.find(noun.singular, "n")):
            _add_plural(singular, noun.lemma)


def _add_plural(word: Word, plural: str) -> None:
    """A plural that newspapers do not use must not take a common word's spelling from it."""
    stems = [stem for stem in noun_stems(plural) if len(stem[0]) > 1]
    if stems and not any(spelling == stems[0][0] for spelling, _ in word.stems):
        word.add_stems(stems, _PLURAL if word.share == _ELSEWHERE else _PLURAL / 100)


def _add_verbs(inventory: Inventory, verbs: list[arramooz.Verb]) -> None:
    for verb in verbs:
        word = inventory.find(verb.lemma, "v") or inventory.add(verb.lemma, "v", _ELSEWHERE)
        word.root = verb.root or word.root
        if word.share == _ELSEWHERE:
            word.add_stems(verb_stems(verb))


def _add_counts(inventory: Inventory) -> None:
    shares: Counter[Word] = Counter()
    for lemma, pos, share in (*frequencies.news_lemmas(), *frequencies.mixed_lemmas()):
        counted = _counted_words(inventory, lemma, pos)
        if not counted and pos in ("n", "a", "name", "") and len(letters(lemma)) > 3:
            counted = [inventory.add(lemma, pos or "n", 0)]
            counted[0].add_stems(
                [(letters(lemma), "N0")] if pos == "name" else noun_stems(lemma, inflects=pos == "a")
            )
            share = min(share, _IN_BUCKWALTER)
        for word in counted:
            shares[word] += share / len(counted) / 2
    for word, share in shares.items():
        word.share += share


def _counted_words(inventory: Inventory, lemma: str, pos: str) -> list[Word]:
    """The words that a line of a frequency list may mean. It is never a new vowelling of a known word."""
    kinds = ("v", "n") if pos == "" and lemma.endswith(("ا", "ى")) else (pos,)
    exact = [word for kind in kinds if (word := inventory.exactly(lemma, kind))]
    return exact or [word for kind in kinds for word in inventory.homographs(lemma, kind)]
