"""What the sense methods know of the language: associations, vectors and the age of each word."""

import json
from dataclasses import dataclass, fields
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from history.methods.cooccurrence import Cooccurrence
from lexicon.arabic.spelling import bare

CENTURIES = 17  # 0 holds the undated
REACH = 10  # words on each side of a use
NO_WORD = -1

_SENTENCE_LENGTH = 15


@dataclass(frozen=True)
class SenseModel:
    """A row for each unvowelled lemma, and a last, empty one, so that NO_WORD indexes nothing."""

    words: list[str]
    english: dict[str, list[int]]  # the rows that translate an English word
    counts: np.ndarray
    vectors: np.ndarray
    sentences: np.ndarray  # by century
    sentences_with: np.ndarray  # centuries by words
    background: np.ndarray  # random windows of the corpus
    background_centuries: np.ndarray
    lines: np.ndarray  # the dictionaries' text as rows, each line opened by a break
    topical: Cooccurrence
    adjacent: Cooccurrence  # column `len(words) + w` is w standing after the word

    def row(self, lemma: str) -> int:
        return self._rows.get(bare(lemma), NO_WORD)

    @cached_property
    def _rows(self) -> dict[str, int]:
        return {word: row for row, word in enumerate(self.words)}

    @cached_property
    def weights(self) -> np.ndarray:
        """How much each word tells, from 0 to 1: roughly its inverse document frequency."""
        share = np.maximum(self.counts, 1) / max(int(self.counts.sum()), 100_000)
        weights = np.clip(-np.log(share * _SENTENCE_LENGTH), 0.1, 9) / 9
        return np.append(weights, 0).astype(np.float32)

    @cached_property
    def dated_words(self) -> np.ndarray:
        """The size of each century, in words counted once a sentence."""
        return self.sentences_with.sum(axis=1, dtype=np.float64) * (np.arange(CENTURIES) > 0)

    def save(self, folder: Path) -> None:
        lists = {"words": self.words, "english": self.english}
        (folder / "words.json").write_text(json.dumps(lists, ensure_ascii=False), encoding="utf-8")
        for name in _arrays(SenseModel):
            np.save(folder / f"{name}.npy", getattr(self, name))
        for table in _TABLES:
            for name in _arrays(Cooccurrence):
                np.save(folder / f"{table}.{name}.npy", getattr(getattr(self, table), name))

    @classmethod
    def open(cls, folder: Path) -> "SenseModel":
        def mapped(name: str) -> np.ndarray:
            return np.asarray(np.load(folder / f"{name}.npy", mmap_mode="r"))

        topical, adjacent = (
            Cooccurrence(*(mapped(f"{table}.{name}") for name in _arrays(Cooccurrence))) for table in _TABLES
        )
        arrays: dict[str, Any] = {name: mapped(name) for name in _arrays(cls)}
        lists = json.loads((folder / "words.json").read_bytes())
        return cls(**lists, **arrays, topical=topical, adjacent=adjacent)


_TABLES = ("topical", "adjacent")


def _arrays(record: type) -> list[str]:
    return [field.name for field in fields(record) if field.type is np.ndarray]
