"""The lemmatisers that ours is compared with."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import product

from lexicon.arabic import buckwalter
from lexicon.arabic.frequencies import news_lemmas
from lexicon.arabic.vowelling import outline


def farahidi_in_context(passages: Sequence[Sequence[str]]) -> list[str]:
    import farahidi

    return [
        result.lemma or spelling
        for passage in passages
        for spelling, result in zip(passage, farahidi.analyze_text(" ".join(passage)), strict=True)
    ]


class PlainBuckwalter:
    """His tables as they are, taking the lemma that is commonest in Arramooz's frequency list."""

    def __init__(self) -> None:
        self._prefixes, self._suffixes = _categories("dictPrefixes"), _categories("dictSuffixes")
        self._joins = {name: set(map(tuple, buckwalter.joins(f"table{name}"))) for name in ("AB", "AC", "BC")}
        self._stems = defaultdict(list)
        for entry in buckwalter.entries():
            for row in entry.stems:
                self._stems[row.spelling].append((row.category, entry.lemma))
        self._shares: Counter[str] = Counter()
        for lemma, _, share in news_lemmas():
            self._shares.update({outline(lemma): share})

    def __call__(self, passages: Sequence[Sequence[str]]) -> list[str]:
        spellings = [spelling for passage in passages for spelling in passage]
        best = {
            spelling: max(
                self._lemmas(spelling), key=lambda one: self._shares[outline(one)], default=spelling
            )
            for spelling in set(spellings)
        }
        return [best[spelling] for spelling in spellings]

    def _lemmas(self, word: str) -> Iterator[str]:
        for start, end in product(range(5), range(len(word), 0, -1)):
            for before, (stem, lemma), after in product(
                self._prefixes.get(word[:start], ()),
                self._stems.get(word[start:end], ()),
                self._suffixes.get(word[end:], ()),
            ):
                pairs = {"AB": (before, stem), "AC": (before, after), "BC": (stem, after)}
                if all(pair in self._joins[name] for name, pair in pairs.items()):
                    yield lemma


def _categories(name: str) -> dict[str, set[str]]:
    categories = defaultdict(set)
    for row in buckwalter.affixes(name):
        categories[row.spelling].add(row.category)
    return categories
