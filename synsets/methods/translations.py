"""The first two layers of the graph: Arabic words and the English entries they translate."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cache

from lexicon.arabic.tokens import words as spellings
from lexicon.formats.bilingual import BilingualSense, equivalents
from synsets.methods.alignment import Alignment, align
from synsets.methods.concepts import Concepts
from synsets.methods.derived import add_derived_forms, derive
from synsets.methods.english import English, content_words, stems
from synsets.methods.headwords import Headwords, is_fully_vowelled
from synsets.methods.inputs import Inputs
from synsets.methods.sparse import Matrix, from_cells, matrix
from synsets.methods.vocabulary import Vocabulary

ALIGNED = "parallel-text"
_OTHER_POS = 0.3  # What an English noun is worth to an Arabic adjective, and the like.
_LIKELY_ALIGNED = 0.08

Cells = dict[tuple[int, int], float]


class Translations:
    """Matrices with a row for each word of `vocabulary` and a column for each English entry."""

    def __init__(self, inputs: Inputs, concepts: Concepts, others: Iterable[tuple[str, bool]]) -> None:
        """`others` are lemmas to have even if no lexicon does, each with whether it is a verb."""
        self.vocabulary, self._english = Vocabulary(), concepts.english
        self._named: dict[str, Cells] = defaultdict(dict)
        self._pointed: Cells = {}
        self._early: Cells = {}
        self._aligned: Cells = {}
        self._texts: dict[int, list[str]] = defaultdict(list)
        self._places: Counter[tuple[str, int]] = Counter()
        self._read_lexicons(inputs, concepts)
        for lemma, verb in others:
            self.vocabulary.add(lemma, verb)
        self._read_alignments(inputs)
        self._find_roots(inputs)

        shape = len(self.vocabulary), len(self._english.entries)
        self.by_source = {source: from_cells(cells, shape) for source, cells in self._named.items()}
        self.named: Matrix = sum(self.by_source.values(), matrix([], [], 1, shape))
        self.pointed, self.early = from_cells(self._pointed, shape), from_cells(self._early, shape)
        self.aligned = from_cells(self._aligned, shape)  # p(Arabic word | English word)
        self.stems = concepts.bags([self._texts.get(word, ()) for word in range(shape[0])])
        self._english.match.cache_clear()
        del self._named, self._texts, self._pointed, self._early, self._aligned, self._places

    def _read_lexicons(self, inputs: Inputs, concepts: Concepts) -> None:
        """Vowelled lemmas and derived forms come first, so that bare headwords can join them."""
        headwords, unvowelled = Headwords(self.vocabulary, inputs.lemmatiser, self._english), []
        for source, senses in inputs.lexicons.items():
            # In a lexicon that seldom vowels, a few marks are a hint and not a headword.
            careful = 2 * sum(is_fully_vowelled(sense.arabic) for sense in senses) > len(senses)
            for sense in senses:
                if careful and " " not in sense.arabic and is_fully_vowelled(sense.arabic):
                    self._record(source, headwords.add_vowelled(sense), 1, sense)
                else:
                    unvowelled.append((source, sense))
        add_derived_forms(self.vocabulary, derive(self._verbs(inputs, concepts)), inputs)
        for source, sense in unvowelled:
            for word, weight in headwords.resolve(sense):
                self._record(source, word, weight, sense)

    def _verbs(self, inputs: Inputs, concepts: Concepts) -> list[tuple[str, str]]:
        listed = [(word.lemma, word.root) for word in self.vocabulary.words if word.verb]
        members = {lemma for synset, lemma in inputs.members if concepts.is_verb[concepts.numbers[synset]]}
        unlisted = (lemma for lemma in sorted(members) if not self.vocabulary.find(lemma, True))
        return listed + [(lemma, "") for lemma in unlisted if " " not in lemma]

    def _record(self, source: str, number: int, weight: float, sense: BilingualSense) -> None:
        word, named = self.vocabulary.words[number], self._named[source]
        word.parts.add(sense.pos)
        word.capitalised |= bool(sense.pos) and sense.english[0].isupper()
        self._texts[number] += stems(sense.english)
        for phrase in equivalents(sense.english):
            self._places[source, number] += 1
            entries, pointed = self._english.match(phrase, word.verb)
            for entry in entries:
                fit = weight if sense.pos in ("", self._english.entries[entry][1]) else weight * _OTHER_POS
                _raise(named, (number, entry), fit)
                _raise(self._early, (number, entry), fit / self._places[source, number] if sense.pos else 0)
            for entry in pointed:
                _raise(self._pointed, (number, entry), weight)

    def _read_alignments(self, inputs: Inputs) -> None:
        for pair in aligned_words(inputs, self._english):
            both = (pair.given_arabic * pair.given_english) ** 0.5 * pair.links / (pair.links + 1)
            for number in self.vocabulary.find(pair.arabic):
                for entry in self._english.match(pair.english, self.vocabulary.words[number].verb)[0]:
                    _raise(self._aligned, (number, entry), pair.given_english)
                    if both >= _LIKELY_ALIGNED:
                        _raise(self._named[ALIGNED], (number, entry), both)

    def _find_roots(self, inputs: Inputs) -> None:
        for word in self.vocabulary.words:
            if " " not in word.lemma:
                found = [
                    lemma for lemma in inputs.lemmatiser.lemmas(word.lemma) if (lemma.pos == "v") == word.verb
                ]
                word.root = next((lemma.root for lemma in found if lemma.root), word.root)
                word.frequency = sum(lemma.share for lemma in found)
                word.parts.update(lemma.pos for lemma in found)


def aligned_words(inputs: Inputs, english: English) -> list[Alignment]:
    """Lemma to lemma, since this little text cannot teach each inflection."""
    reading, base = cache(lambda word: inputs.lemmatiser.readings(word)[0]), cache(english.base)

    def lemmas(text: str) -> Sequence[str]:
        return [found.lemma for found in map(reading, spellings(text)) if found.pos != "p"]

    # A lexicon's phrases are short parallel sentences, and the cleanest.
    phrases = [
        (s.arabic, s.english) for senses in inputs.lexicons.values() for s in senses if " " in s.arabic
    ]
    pairs = (*inputs.sentences, *phrases)
    return align([(lemmas(arabic), [base(word) for word in content_words(text)]) for arabic, text in pairs])


def _raise(cells: Cells, cell: tuple[int, int], value: float) -> None:
    if value > cells.get(cell, 0):
        cells[cell] = value
