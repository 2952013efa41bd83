"""Models built for comparison. Those that are slow to train are kept for the next time."""

import hashlib
import shutil
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from corpus.vectors.building import Builder, Dictionaries, Recipe, save
from corpus.vectors.counting import ShardCounter
from corpus.vectors.markers import MarkerRule
from corpus.vectors.model import Model
from corpus.vectors.stream import Stream
from corpus.vectors.trained import PUBLISHED


class Shelf:
    def __init__(
        self,
        scratch: Path,
        kept: Path,
        dictionaries: Callable[[], Dictionaries],
        say: Callable[[str], object],
    ) -> None:
        self._scratch, self._kept, self._dictionaries, self._say = scratch, kept, dictionaries, say

    def model(self, stream: Stream, recipe: Recipe) -> Model:
        folder = self._folder(stream, recipe)
        if not folder.exists():
            self._say(f"Building {recipe.model} on {stream.length:,} words")
            self._build(stream, recipe, folder)
        return Model(folder)

    def _build(self, stream: Stream, recipe: Recipe, folder: Path) -> None:
        with TemporaryDirectory(dir=self._scratch) as counts, TemporaryDirectory(dir=self._scratch) as made:
            counter = ShardCounter(stream.tokens, len(stream.vocabulary), Path(counts))
            save(
                Builder(stream, counter, recipe, lambda *_: None).build(self._dictionaries),
                stream,
                Path(made),
            )
            folder.parent.mkdir(parents=True, exist_ok=True)
            shutil.move(made, folder)

    def _folder(self, stream: Stream, recipe: Recipe) -> Path:
        is_slow = recipe.model in PUBLISHED
        relevant = replace(recipe, markers=MarkerRule()) if is_slow else replace(recipe, published=False)
        digest = hashlib.sha256(repr((relevant, stream.vocabulary.words)).encode())
        digest.update(stream.tokens.data)
        return (self._kept if is_slow else self._scratch) / digest.hexdigest()[:24]
