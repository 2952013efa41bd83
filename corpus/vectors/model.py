"""A model as it is kept in a folder: its vectors, and the counts that explain them."""

import json
from collections.abc import Sequence
from functools import cache, cached_property
from pathlib import Path

from corpus.vectors.space import Space
from corpus.vectors.table import Shared, Table


class Model:
    def __init__(self, folder: Path, part: str = "vectors") -> None:
        self.folder, self.space = folder, Space.open(folder, part)
        self.table = cache(lambda name: Table.open(folder, name))

    @cached_property
    def pos(self) -> list[str]:
        """By row. Empty unless the model is of lemmas; "" for a word that no lexicon knows."""
        path = self.folder / "pos.json"
        return json.loads(path.read_bytes()) if path.exists() else []

    def shared(self, table: str, words: Sequence[str], count: int) -> list[Shared]:
        """What the model's words among these have in common. Not every model keeps every table."""
        found, rows = self.table(table), self.space.rows(words)
        return found.shared(rows[rows >= 0].tolist(), count) if found else []

    def uses(self, word: str) -> int:
        row = self.space.row(word)
        return 0 if row is None else int(self.space.counts[row])

    def coordinated(self, word: str, other: str) -> int:
        """How often "and" or "or" joins the two."""
        table, rows = self.table("conjuncts"), self.space.rows([word, other])
        return int(table.count(*rows)) if table and rows.min() >= 0 else 0

    def translations(self, word: str) -> dict[str, float]:
        """English words, with weight 1 for each dictionary sense that gives one as a whole equivalent."""
        table, row = self.table("translations"), self.space.row(word)
        return table.features(row) if table and row is not None else {}

    def shared_translations(self, word: str, other: str) -> list[str] | None:
        """The best attested first. None when the model was made without dictionaries."""
        if not self.table("translations"):
            return None
        own, others = self.translations(word), self.translations(other)
        return sorted(
            own.keys() & others.keys(), key=lambda english: (-own[english] * others[english], english)
        )
