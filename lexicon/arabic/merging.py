"""Merge the packages' lexicons into one list of lemmas, each word once, with all its stems."""

from collections import defaultdict

from lexicon.arabic import arramooz, buckwalter
from lexicon.arabic.buckwalter import Entry, Row
from lexicon.arabic.function_words import function_words
from lexicon.arabic.inventory import Inventory, Word
from lexicon.arabic.spelling import SHADDA, is_vowelled
from lexicon.arabic.stems import noun_stems, verb_stems
from lexicon.arabic.vowelling import headword, letters, outline, plain_alefs

# The share of running text that a word has before any list counts it.
IN_BUCKWALTER, ELSEWHERE, _FUNCTION_WORD = 2e-7, 3e-8, 5e-4
_POS_ORDER = ("v", "a", "n", "r", "p", "name")  # a lemma listed under several keeps the first
_LISTED_PLURAL, _RARE_PLURAL, _BY_RULE = 0.03, 0.001, 0.001
_MISSPELT = 0.05  # Buckwalter lists common misspellings of hamza and ى as stems too
_SERVILE = str.maketrans("", "", "اوية")
_ADDED_BY_PATTERNS = "سألتمونيهاةىإآءؤئطد"
_UNINFLECTED = ("N0", "Nprop")


def merged_lexicons() -> Inventory:
    inventory, nouns, verbs = Inventory(), arramooz.nouns(), arramooz.verbs()
    _add_function_words(inventory)
    merger = _BuckwalterMerger(inventory, nouns, verbs)
    for entry in buckwalter.entries():
        merger.add(entry)
    _add_nouns(inventory, nouns)
    _add_verbs(inventory, verbs)
    return inventory


def _add_function_words(inventory: Inventory) -> None:
    for listed in function_words():
        known = [
            word for word in inventory.homographs(listed.lemma, listed.pos) if word.lemma == listed.lemma
        ]
        word = known[0] if known else inventory.add(listed.lemma, listed.pos, _FUNCTION_WORD)
        word.cue = listed.cue if word.cue is None or listed.pos == "p" else word.cue
        word.add_stems([(letters(form), listed.category) for form in listed.forms])
        inventory.closed.update(map(letters, listed.forms))
        for form in filter(is_vowelled, listed.forms):
            inventory.also_vowelled(word, form)


class _BuckwalterMerger:
    def __init__(self, inventory: Inventory, nouns: list[arramooz.Noun], verbs: list[arramooz.Verb]) -> None:
        self._inventory = inventory
        self._closed = set(map(plain_alefs, inventory.closed))
        self._roots = {noun.root for noun in nouns} | {verb.root for verb in verbs}
        self._nouns = {letters(noun.lemma) for noun in nouns if noun.pos == "n" and not noun.singular}
        self._by_meaning: dict[tuple[str, bool, str], Word] = {}

    def add(self, entry: Entry) -> None:
        rows, pos = [row for row in entry.stems if not self._is_closed(row)], entry.pos
        if pos == "v" and not any(row.category[:2] == "PV" and "Pass" not in row.category for row in rows):
            return  # a passive or an imperative under a heading of its own: rules give it to its verb
        if rows:
            word = self._word(_lemma(entry), pos, entry)
            for row in rows:
                self._add_row(word, row, entry)

    def _is_closed(self, row: Row) -> bool:
        uninflected = row.category[0] == "F" or row.category.startswith(_UNINFLECTED)
        return uninflected and plain_alefs(row.spelling) in self._closed

    def _word(self, lemma: str, pos: str, entry: Entry) -> Word:
        """Vowellings that differ only in short vowels and mean the same are one word: مَنْطِقَة and مِنْطَقَة."""
        meaning = (
            letters(lemma) + SHADDA * lemma.count(SHADDA),
            pos == "v",
            entry.stems[0].gloss.split(";")[0],
        )
        word = self._inventory.exactly(lemma, pos) or self._by_meaning.get(meaning)
        word = word or self._inventory.add(lemma, pos, IN_BUCKWALTER)
        self._by_meaning.setdefault(meaning, word)
        self._inventory.also_vowelled(word, lemma)
        if word.cue is None:
            word.pos = min(word.pos, pos, key=_POS_ORDER.index)
        if word.pos not in ("p", "name") and not word.root:
            roots = (entry.root, letters(lemma).translate(_SERVILE))  # a few of his root headings are missing
            word.root = next((root for root in roots if root in self._roots and _holds_root(lemma, root)), "")
        return word

    def _add_row(self, word: Word, row: Row, entry: Entry) -> None:
        stems, lemma = [(row.spelling, row.category)], plain_alefs(letters(word.lemma))
        feminine = row.category.startswith("Nap")
        odds = 1.0 if row.spelling == letters(row.vowelled).replace("ٱ", "ا") else _MISSPELT
        if word.pos == "p" and word.cue is not None:
            return  # the fixed list has all its forms
        if row.is_verb:
            word.add_stems(stems, odds)
            word.forms |= dict.fromkeys(_counted_forms(row), row.category[0])
        elif feminine and word.pos == "n" and lemma[-1] != "ة" and row.spelling + "ة" in self._nouns:
            # Buckwalter files مَطْبَعَة under مَطْبَع; Arramooz has it as a noun of its own.
            own = self._word(headword(row.vowelled + "ة"), "n", entry)
            own.counted_with = word
            own.add_stems(stems, odds)
        elif row.category[0] == "F" or plain_alefs(row.spelling) in (lemma, lemma[:-1]):
            word.add_stems(stems, odds)
        else:
            ending = "ة" if feminine else "ات" if row.category.startswith("NAt") else ""
            word.plurals.append((headword(row.vowelled + ending), stems, _LISTED_PLURAL))


def _lemma(entry: Entry) -> str:
    """A few headings are misspelt; then the first stem is the lemma."""
    first, lemma = entry.stems[0], entry.lemma
    if plain_alefs(letters(lemma)).startswith(plain_alefs(first.spelling)) or not first.category.startswith(
        _UNINFLECTED
    ):
        return lemma
    return headword(first.vowelled)


def _counted_forms(row: Row) -> list[str]:
    if "Pass" in row.category or row.category[0] == "C":
        return []
    if row.category[0] == "P":
        stem, endings = row.vowelled, ("َت", "ْنَا", "ُوا")
    else:
        stem, endings = ("يُ" if "yu" in row.category else "يَ") + row.vowelled, ("", "ُون", "ُوا")
    stem = headword(stem)
    return [outline(stem + ending) for ending in endings]


def _holds_root(lemma: str, root: str) -> bool:
    """Its sound radicals are all there, and nothing else is but what patterns add."""
    added = set(letters(lemma)).difference(root, _ADDED_BY_PATTERNS)
    return bool(root) and not added and all(radical in lemma for radical in root if radical not in "ءوي")


def _add_nouns(inventory: Inventory, nouns: list[arramooz.Noun]) -> None:
    plurals = defaultdict(list)
    for noun in nouns:
        if noun.singular:
            plurals[noun.singular].append(noun.lemma)
        else:
            _add_noun(inventory, noun)
            plurals[noun.lemma] += noun.plurals
    for singular, own in plurals.items():
        if (word := inventory.find(singular, "n")) and word.pos != "p":
            least = _LISTED_PLURAL if word.share == ELSEWHERE or word.counted_with else _RARE_PLURAL
            word.plurals += [
                (plural, noun_stems(plural), least) for plural in own if len(letters(plural)) > 2
            ]


def _add_noun(inventory: Inventory, noun: arramooz.Noun) -> None:
    word = inventory.find(noun.lemma, noun.pos) or inventory.add(noun.lemma, noun.pos, ELSEWHERE)
    if word.cue is not None:
        return
    word.root, word.is_singular = noun.root or word.root, True
    if word.pos == "name":
        word.pos = noun.pos
    if not any(category[0] == "N" and category not in _UNINFLECTED for _, category in word.stems):
        word.add_stems(noun_stems(noun.lemma, inflects=noun.has_feminine or noun.pos == "a"))


def _add_verbs(inventory: Inventory, verbs: list[arramooz.Verb]) -> None:
    for verb in verbs:
        word = inventory.find(verb.lemma, "v") or inventory.add(verb.lemma, "v", ELSEWHERE)
        word.root = verb.root or word.root
        if not word.forms:  # Buckwalter lacks it
            word.add_stems(verb_stems(verb))
            word.forms[outline(verb.lemma + "ت")] = "P"
        else:
            word.add_stems([stem for stem in verb_stems(verb) if "Pass" in stem[1]])
            listed = {spelling for spelling, _ in word.stems}
            word.add_stems([stem for stem in verb_stems(verb) if stem[0] not in listed], _BY_RULE)
