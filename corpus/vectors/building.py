"""Build any of the models from a stream, and keep it in a folder."""

import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np
from scipy.sparse import csr_array

from corpus.vectors import blend, trained
from corpus.vectors.counting import ShardCounter
from corpus.vectors.grapavec import PatternCounts
from corpus.vectors.markers import MAX_MARKERS, MarkerRule, automatic_pattern_threshold
from corpus.vectors.patterns import STAR
from corpus.vectors.reduce import dense_vectors, ppmi, svd_vectors
from corpus.vectors.space import Space, unit
from corpus.vectors.stream import Stream
from corpus.vectors.table import Table
from corpus.vectors.witnesses import Features, Witnesses
from corpus.vectors.word2vec_format import MAX_NUMBERS
from lexicon.errors import BadInput

GAP = "_"  # where the word stands, in the name of a pattern or a context
_LARGE = 1_000_000  # words, beyond which a context met once explains nothing


@dataclass(frozen=True, slots=True)
class Recipe:
    """A number left at 0 takes the model's own default."""

    model: str = "default"
    markers: MarkerRule = field(default_factory=MarkerRule)
    marker_threshold: int = 0
    joker_length: int = 4
    pattern_threshold: int = 0
    dimensions: int = 0
    window: int = 0
    epochs: int = 0
    published: bool = False
    seed: int = 0


@dataclass(frozen=True, slots=True)
class Dictionaries:
    translations: Iterable[tuple[str, str, str]]
    definitions: Iterable[tuple[str, str]]
    lemma_of: Callable[[str], str]


@dataclass(slots=True)
class Built:
    parts: dict[str, Space] = field(default_factory=dict)  # "vectors", and in the default model "corpus"
    tables: dict[str, Table] = field(default_factory=dict)
    figures: dict[str, int] = field(default_factory=dict)


class Builder:
    def __init__(
        self, stream: Stream, counter: ShardCounter, recipe: Recipe, progress: trained.Progress
    ) -> None:
        self._stream, self._counter, self._recipe, self._progress = stream, counter, recipe, progress
        self._words, self._built = stream.vocabulary.words, Built()

    def build(self, dictionaries: Callable[[], Dictionaries]) -> Built:
        model = self._recipe.model
        if model in ("default", "corpus"):
            vectors = self._from_corpus()
        else:
            vectors = self._grapavec() if model == "grapavec" else self._trained()
        if not vectors.any():
            raise BadInput("No word has a context to learn from. Add texts or lower the thresholds.")
        if model == "default" and self._stream.vocabulary.pos:
            self._keep("corpus", vectors)
            self._progress(2, 3)
            vectors = blend.with_witnesses(vectors, self._witnesses(dictionaries()))
        self._keep("vectors", vectors)
        return self._built

    def _from_corpus(self) -> np.ndarray:
        patterns, windows = self._patterns(), self._counter.windows(blend.WINDOW)
        self._progress(1, 3)
        self._explain_patterns(patterns)
        conjuncts = blend.conjunct_counts(self._stream.conjuncts, len(self._words))
        # The window counts a neighbour twice and the next word once, so these are weights and not uses.
        names = [f"{word} {GAP}" for word in self._words] + [f"{GAP} {word}" for word in self._words]
        self._explain("contexts", windows, names, least=3)
        self._built.tables["conjuncts"] = Table.of(conjuncts, self._words)
        dimensions = self._recipe.dimensions or blend.DIMENSIONS
        return blend.corpus_vectors(windows, patterns.matrix, conjuncts, dimensions, self._recipe.seed)

    def _witnesses(self, dictionaries: Dictionaries) -> dict[str, csr_array]:
        witnesses = Witnesses(self._stream.vocabulary)
        found: dict[str, Features] = {
            "translations": witnesses.translations(dictionaries.translations),
            "definitions": witnesses.definitions(dictionaries.definitions, dictionaries.lemma_of),
            "roots": witnesses.roots(),
        }
        self._built.tables["translations"] = Table.of(
            found["translations"].matrix, found["translations"].names
        )
        return {name: features.matrix for name, features in found.items()}

    def _grapavec(self) -> np.ndarray:
        self._explain_patterns(patterns := self._patterns())
        names, counts = patterns.by_pattern()
        if self._recipe.dimensions:
            counts = csr_array(counts.tocoo())
            return svd_vectors(ppmi(counts), self._recipe.dimensions, self._recipe.seed)
        if len(names) * len(self._words) > MAX_NUMBERS:
            raise BadInput(
                "There are too many patterns. Raise the pattern threshold or choose fewer markers."
            )
        return dense_vectors(counts)

    def _patterns(self) -> PatternCounts:
        recipe = self._recipe
        threshold = recipe.pattern_threshold or automatic_pattern_threshold(self._stream.length)
        return self._counter.patterns(self._markers(), recipe.joker_length, threshold)

    def _explain_patterns(self, counted: PatternCounts) -> None:
        markers = self._markers()
        symbols = {STAR: "*"} | {symbol: self._words[row] for symbol, row in enumerate(markers, 1)}
        names = [
            " ".join(GAP if place == star else symbols[symbol] for place, symbol in enumerate(pattern))
            for pattern, star in counted.slots
        ]
        self._explain("patterns", counted.matrix, names, least=2)
        self._built.figures |= {"markers": len(markers), "patterns": len({p for p, _ in counted.slots})}

    def _markers(self) -> list[int]:
        rule, counts = self._recipe.markers, self._stream.vocabulary.counts
        if self._recipe.marker_threshold:
            rule = replace(rule, cut=int((counts >= self._recipe.marker_threshold).sum()))
        markers = rule.rows(self._words, counts, self._stream.length)
        if len(markers) > MAX_MARKERS:
            raise BadInput(
                "That gives %(count)s markers, and the limit is %(limit)s. Raise the marker threshold.",
                count=len(markers), limit=MAX_MARKERS,
            )  # fmt: skip
        return markers

    def _trained(self) -> np.ndarray:
        recipe, stream = self._recipe, self._stream
        how = (
            trained.PUBLISHED[recipe.model]
            if recipe.published or recipe.model == "glove"
            else trained.BASELINE
        )
        how = replace(
            how, **{key: n for key in ("dimensions", "window", "epochs") if (n := getattr(recipe, key))}
        )
        if recipe.model == "glove":
            return unit(trained.glove(self._counter.windows(trained.glove_window(how)), how, recipe.seed))
        skipgram = recipe.model == "skipgram"
        return unit(
            trained.word2vec(
                stream.tokens, stream.vocabulary.counts, skipgram, how, recipe.seed, self._progress
            )
        )

    def _explain(self, name: str, counts: csr_array, names: list[str], least: int) -> None:
        self._built.tables[name] = Table.of(counts, names, least if self._stream.length > _LARGE else 0)

    def _keep(self, part: str, vectors: np.ndarray) -> None:
        self._built.parts[part] = Space(self._words, vectors, self._stream.vocabulary.counts, scaled=True)


def save(built: Built, stream: Stream, folder: Path) -> None:
    for part, space in built.parts.items():
        space.save(folder, part)
    for name, table in built.tables.items():
        table.save(folder, name)
    (folder / "pos.json").write_text(json.dumps(list(stream.vocabulary.pos)))
