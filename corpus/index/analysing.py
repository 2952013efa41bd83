"""Analyse batches of new spellings, and append them to a vocabulary."""

from collections.abc import Callable, Sequence
from itertools import compress

import numpy as np

from corpus.index.arrays import Arrays, grouped, joined, locate, starts_of
from corpus.index.strings import Lookup, Strings, hashes, pack, unpack
from corpus.index.vocabulary import Lemma, root_key
from lexicon.arabic.lemmatiser import Reading
from lexicon.arabic.spelling import search_key

Analyser = Callable[[str], Sequence[Reading]]

_STRINGS = ("spellings", "lemmas")
_LOOKUPS = ("spelling_hashes", "spelling_keys", "lemma_hashes", "lemma_keys", "lemma_roots")
_OF_LEMMAS = ("lemma_hashes", "lemma_keys", "lemma_roots", "known")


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


def empty_vocabulary() -> Arrays:
    columns = dict(analyse([], lambda _: ()))
    for name in _LOOKUPS:
        columns |= {f"{name}.sorted": np.empty(0, np.int64), f"{name}.numbers": np.empty(0, np.int32)}
    return merge(columns, [])


def merge(before: Arrays, batches: Sequence[Arrays]) -> Arrays:
    """A vocabulary with batches appended. They have no spelling in common with it or with each other."""
    added = _as_one_batch([analyse([], lambda _: ()), *batches])
    added |= _new_lemmas(added, Lookup(before, "lemma_hashes"))
    columns = {name: np.concatenate([before[name], column]) for name, column in added.items()}
    for name in _STRINGS:
        columns.update(Strings.arrays(name, columns[name]))
    for name in _LOOKUPS:
        columns.update(Lookup(before, name).extended(name, added[name]))
    lemmas = columns["reading_lemmas"]
    return columns | {
        "reading_starts": starts_of(columns["reading_counts"]),
        "readings_by_lemma": grouped(lemmas),
        "lemma_starts": starts_of(np.bincount(lemmas, minlength=len(columns["known"]))),
    }


def _as_one_batch(batches: Sequence[Arrays]) -> dict[str, np.ndarray]:
    """A lemma that several of them have is listed as many times."""
    firsts = starts_of([len(batch["known"]) for batch in batches])
    lemmas = joined(batch["reading_lemmas"] + first for batch, first in zip(batches, firsts, strict=False))
    columns = {name: np.concatenate([batch[name] for batch in batches]) for name in batches[0]}
    return columns | {"reading_lemmas": lemmas}


def _new_lemmas(batch: Arrays, stored: Lookup) -> Arrays:
    """The batch's lemmas that are not stored, once each, and its readings' lemmas by their lasting ids."""
    _, firsts, kinds = np.unique(batch["lemma_hashes"], return_index=True, return_inverse=True)
    old, places = locate(stored.sorted, batch["lemma_hashes"][firsts])
    new = np.zeros(len(kinds), bool)
    new[firsts[~old]] = True
    ids = (len(stored.sorted) + np.cumsum(new) - 1)[firsts].astype(np.int32)
    ids[old] = stored.numbers[places]
    return {name: batch[name][new] for name in _OF_LEMMAS} | {
        "lemmas": pack(compress(unpack(batch["lemmas"]), new.tolist())),
        "reading_lemmas": ids[kinds][batch["reading_lemmas"]],
    }
