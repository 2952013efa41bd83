"""Analyse batches of new spellings, and append them to a vocabulary."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import compress

import numpy as np

from corpus.index.arrays import Arrays, grouped, locate, starts_of
from corpus.index.strings import Lookup, Strings, hashes, pack, unpack
from corpus.index.vocabulary import Lemma, root_key
from lexicon.arabic.lemmatiser import Reading
from lexicon.arabic.spelling import search_key

Analyser = Callable[[str], Sequence[Reading]]

_STRINGS = ("spellings", "lemmas")
_LOOKUPS = ("spelling_hashes", "spelling_keys", "lemma_hashes", "lemma_keys", "lemma_roots")
_OF_LEMMAS = ("lemma_hashes", "lemma_keys", "lemma_roots", "known")
_OF_SPELLINGS = ("spellings", "spelling_hashes", "spelling_keys", "reading_counts")
_OF_READINGS = ("weights", "tags", "proclitics", "enclitics")


def analyse(spellings: Sequence[str], readings_of: Analyser) -> Arrays:
    """A batch: the columns of a vocabulary, with lemmas numbered from nought."""
    analyses = [readings_of(spelling) for spelling in spellings]
    readings = [reading for analysis in analyses for reading in analysis]
    lemmas: dict[tuple[str, str, str], int] = {}
    numbers = [lemmas.setdefault((each.lemma, each.pos, each.root), len(lemmas)) for each in readings]
    known = np.zeros(len(lemmas), bool)
    known[list(compress(numbers, (reading.known for reading in readings)))] = True
    return {
        "spellings": pack(spellings),
        "spelling_hashes": hashes(spellings),
        "spelling_keys": hashes(map(search_key, spellings)),
        "reading_counts": np.array([len(analysis) for analysis in analyses], np.uint16),
        "reading_lemmas": np.array(numbers, np.int32),
        "weights": np.array([reading.weight for reading in readings], np.float32),
        "tags": np.array([reading.tag for reading in readings], np.int16),
        "known": known,
        **_clitic_columns(spellings, analyses),
        **_lemma_columns([Lemma(*lemma) for lemma in lemmas]),
    }


def _lemma_columns(lemmas: Sequence[Lemma]) -> Arrays:
    lines = [lemma.line for lemma in lemmas]
    roots = {root: root_key(root) for root in {lemma.root for lemma in lemmas}}
    return {
        "lemmas": pack(lines),
        "lemma_hashes": hashes(lines),
        "lemma_keys": hashes(search_key(lemma.spelling) for lemma in lemmas),
        "lemma_roots": hashes(roots[lemma.root] for lemma in lemmas),
    }


def _clitic_columns(spellings: Sequence[str], analyses: Sequence[Sequence[Reading]]) -> Arrays:
    pairs = zip(spellings, analyses, strict=True)
    sizes = [_clitics(spelling, reading.stem) for spelling, analysis in pairs for reading in analysis]
    table = np.array(sizes, np.uint8).reshape(-1, 2)
    return {"proclitics": table[:, 0], "enclitics": table[:, 1]}


def _clitics(spelling: str, stem: str) -> tuple[int, int]:
    """How many letters come before the stem, and how many after."""
    start = spelling.find(stem)
    return start, len(spelling) - start - len(stem)


def merge(batches: Iterable[Arrays]) -> Arrays:
    """One vocabulary from batches with no spelling in common. A vocabulary can be the first batch."""
    parts: dict[str, list[np.ndarray]] = defaultdict(list)
    for batch in batches:
        for name in (*_OF_SPELLINGS, *_OF_READINGS):
            parts[name].append(batch[name])
        _append_lemmas(parts, batch)
    return _with_lookups({name: np.concatenate(columns) for name, columns in parts.items()})


def _append_lemmas(parts: dict[str, list[np.ndarray]], batch: Arrays) -> None:
    seen = np.concatenate([np.empty(0, np.int64), *parts["lemma_hashes"]])
    order = np.argsort(seen)
    old, places = locate(seen[order], batch["lemma_hashes"])
    ids = (len(seen) + np.cumsum(~old) - 1).astype(np.int32)
    ids[old] = order[places]
    parts["reading_lemmas"].append(ids[batch["reading_lemmas"]])
    parts["lemmas"].append(pack(compress(unpack(batch["lemmas"]), ~old)) if old.any() else batch["lemmas"])
    for name in _OF_LEMMAS:
        parts[name].append(batch[name][~old])


def _with_lookups(columns: dict[str, np.ndarray]) -> Arrays:
    for name in _STRINGS:
        columns.update(Strings.arrays(name, columns[name]))
    for name in _LOOKUPS:
        columns.update(Lookup.arrays(name, columns[name]))
    lemmas = columns["reading_lemmas"]
    return columns | {
        "reading_starts": starts_of(columns["reading_counts"]),
        "readings_by_lemma": grouped(lemmas),
        "lemma_starts": starts_of(np.bincount(lemmas, minlength=len(columns["known"]))),
    }
