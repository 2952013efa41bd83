"""The report of `evaluate vectors`."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from django.conf import settings

from corpus.current import current_corpus
from corpus.index.corpus import Corpus
from corpus.semantics.computing import dictionaries
from corpus.semantics.markers import marker_rule
from corpus.som.lattice import Lattice
from corpus.som.training import Training, train
from corpus.som.word_map import WordMap
from corpus.vectors.building import Recipe
from corpus.vectors.model import Model
from corpus.vectors.reading import read_stream
from corpus.vectors.shelf import Shelf
from corpus.vectors.space import Space
from corpus.vectors.stream import Stream
from lexicon.arabic.spelling import bare, is_vowelled, search_key
from lexicon.errors import Refused
from synsets.clustering.current import evidence_of, lemmas_by_synset
from synsets.methods.clusters.audit import KINDS, Audit
from synsets.methods.clusters.comparison import Gold
from synsets.models import Member

_RECIPES = {
    "default": Recipe(),
    "corpus": Recipe("corpus"),
    "grapavec": Recipe("grapavec"),
    "grapavec-svd": Recipe("grapavec", dimensions=300),
    "skipgram": Recipe("skipgram"),
    "cbow": Recipe("cbow"),
    "glove": Recipe("glove"),
}
_IN_THE_PAPER = ("grapavec", "skipgram", "cbow", "glove")
_MAP_SIZES = ((34, 24), (35, 26), (35, 27), (35, 28), (35, 30))  # table 4 of the paper


def report(names: Sequence[str], sample: int, published: bool) -> Iterator[str]:
    if unknown := set(names) - set(_RECIPES):
        raise Refused(
            "There is no model called %(name)s; choose from %(names)s.",
            name=min(unknown),
            names=", ".join(_RECIPES),
        )
    markers = marker_rule()
    recipes = {
        name: replace(_RECIPES[name], markers=markers, published=published) for name in names or _RECIPES
    }
    with TemporaryDirectory(dir=settings.HOME) as scratch:
        shelf = Shelf(Path(scratch), settings.CACHE / "vectors", dictionaries, _say)
        yield from _Evaluation(current_corpus(), shelf, recipes).lines(sample)


class _Evaluation:
    def __init__(self, corpus: Corpus, shelf: Shelf, recipes: dict[str, Recipe]) -> None:
        self._corpus, self._shelf, self._recipes, self._stream = corpus, shelf, recipes, read_stream(corpus)
        # AWN's unvowelled words are a block of loose translations, and review adds what the models proposed.
        listed = lemmas_by_synset(Member.objects.exclude(source="review")).items()
        self._members = {
            synset: [w for w in words if is_vowelled(w) and " " not in w] for synset, words in listed
        }
        self._gold = Gold(self._stream.vocabulary.words, self._members)
        if not self._gold.synonyms:
            raise Refused("No two synonyms of Arabic WordNet are in the texts. Load awn and more texts.")
        self._default = shelf.model(self._stream, Recipe(markers=marker_rule()))

    def lines(self, sample: int) -> Iterator[str]:
        stream, tested = self._stream, len(self._gold.synonyms)
        yield f"{stream.length:,} words, {len(stream.vocabulary):,} lemmas, {tested:,} with a synonym"
        spaces = {name: self._shelf.model(stream, recipe).space for name, recipe in self._recipes.items()}
        yield from self._models(spaces)
        yield from self._map_sizes(spaces)
        if sample:
            yield from self._preprocessing(sample)
        yield from self._screen(self._default)

    def _models(self, spaces: dict[str, Space]) -> Iterator[str]:
        unlisted, rows = self._gold.unlisted(self._default), []
        for name, space in spaces.items():
            _say(f"Scoring {name}")
            near, whole = self._gold.neighbours(space, unlisted), self._gold.map_of_all(space)
            shares = (near.whole, near.held_out, near.unlisted, whole.pairwise_f, whole.paper_f)
            rows.append([name, *map(_percent, shares), str(whole.cells_in_use)])
        title = "A synonym among the 10 nearest (%), and a 35 × 26 map of all lemmas"
        heads = [
            "model",
            "all words",
            "held-out half",
            "in no dictionary",
            "pairwise F",
            "paper's F",
            "cells in use",
        ]
        return _table(title, heads, rows)

    def _map_sizes(self, spaces: dict[str, Space]) -> Iterator[str]:
        rows = [
            [
                f"{size[0]} × {size[1]}",
                *(self._on_sample(space, str, Lattice(*size)) for space in spaces.values()),
            ]
            for size in _MAP_SIZES
        ]
        title = "Map size, on a map of 900 synsets' words: the paper's F / pairwise F / cells in use"
        return _table(title, ["size", *spaces], rows)

    def _preprocessing(self, sample: int) -> Iterator[str]:
        selected = _sample(self._corpus, sample)
        recipes = {name: recipe for name, recipe in self._recipes.items() if name in _IN_THE_PAPER}
        rows = []
        for form, key in _keys(self._stream).items():
            stream = read_stream(self._corpus, form, selected)
            spaces = (self._shelf.model(stream, recipe).space for recipe in recipes.values())
            rows.append([form, *(self._on_sample(space, key, Lattice(35, 26)) for space in spaces)])
        title = f"Preprocessing, on {stream.length:,} words: the paper's F / pairwise F / cells in use"
        return _table(title, ["form", *recipes], rows)

    def _on_sample(self, space: Space, key: Callable[[str], str], lattice: Lattice) -> str:
        scores = self._gold.map_of_sample(space, key, lattice)
        return f"{_percent(scores.paper_f)} / {_percent(scores.pairwise_f)} / {scores.cells_in_use}"

    def _screen(self, model: Model) -> Iterator[str]:
        space = model.space
        som = train(space.matrix, Lattice.fitting(len(space)), Training())
        evidence = evidence_of(model, WordMap.of(som, space, np.arange(len(space)), space.matrix))
        listed = Member.objects.exclude(source="review").values_list("lemma", "plurals")
        audit = Audit(evidence, self._members, [(lemma, one) for lemma, plurals in listed for one in plurals])
        rows = [
            [title, str(kinds.total()), *(str(kinds[kind]) for kind in KINDS)]
            for title, kinds in audit.rows()
        ]
        yield from _table("Pairs of words, by what Arabic WordNet says of them", ["", "pairs", *KINDS], rows)
        yield f"\nThe true hypernym is suggested for {_percent(audit.hypernyms_found())}% of synsets."


def _keys(lemmas: Stream) -> dict[str, Callable[[str], str]]:
    roots = dict(zip(lemmas.vocabulary.words, lemmas.vocabulary.roots, strict=True))
    return {
        "raw": bare,
        "normalised": search_key,
        "lemma": str,
        "normalised-lemma": search_key,
        "root": lambda lemma: roots[lemma] or lemma,
    }


def _sample(corpus: Corpus, words: int) -> np.ndarray:
    """Whole texts, drawn by lot until they have this many words."""
    order = np.random.default_rng(0).permutation(np.flatnonzero(corpus.texts.live))
    drawn = order[: np.searchsorted(np.cumsum(corpus.texts.words[order]), words) + 1]
    return np.isin(np.arange(len(corpus.texts)), drawn)


def _table(title: str, heads: list[str], rows: Iterable[list[str]]) -> Iterator[str]:
    lines = [heads, *rows]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    yield f"\n{title}"
    for first, *rest in lines:
        yield "  ".join(
            [first.ljust(widths[0]), *(c.rjust(w) for c, w in zip(rest, widths[1:], strict=True))]
        )


def _percent(share: float) -> str:
    return f"{100 * share:.1f}"


def _say(note: str) -> None:
    print(note, file=sys.stderr, flush=True)
