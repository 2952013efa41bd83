"""Lay a map out for drawing, and describe one of its cells."""

from bisect import bisect_left
from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING

from django.core.exceptions import ObjectDoesNotExist

from corpus.semantics.store import current_model, require_map
from lexicon.arabic.spelling import clean

if TYPE_CHECKING:
    from corpus.som.word_map import WordMap
    from corpus.vectors.model import Model
    from corpus.vectors.table import Shared

SHADES = 7
_LANDMARKS_ACROSS = 10


@dataclass(frozen=True)
class Cell:
    number: int
    x: float
    y: float
    size: int
    main_words: list[str]
    distance: float  # to the cells around it
    shade: int  # that distance's rank, from 0 to SHADES - 1
    pos: str  # of most of its words
    is_landmark: bool  # it is labelled even when the whole map is in view


@dataclass(frozen=True, slots=True)
class Atlas:
    model: str
    columns: int
    rows: int
    hexagonal: bool
    words: int
    cells: list[Cell]


@dataclass(frozen=True, slots=True)
class CellContents:
    number: int
    words: list[str]
    patterns: "list[Shared]"
    contexts: "list[Shared]"
    touching: list[int]


def atlas(name: str) -> Atlas:
    return _laid_out(name, require_map(name), current_model(name))


@lru_cache(maxsize=4)
def _laid_out(name: str, word_map: "WordMap", model: "Model | None") -> Atlas:
    lattice, ranked = word_map.lattice, sorted(word_map.ridges)
    pos = dict(zip(model.space.words, model.pos, strict=False)) if model else {}
    # A particle is common, but says little of the region around it.
    named = (words[0] if words and pos.get(words[0]) != "p" else "" for words in word_map.contents)
    uses = [model.uses(word) if model and word else 0 for word in named]
    landmarks = _landmarks(word_map, uses)
    cells = [
        Cell(
            number, round(x, 3), round(y, 3), len(words), words[:3], ridge,
            shade=bisect_left(ranked, ridge) * SHADES // len(ranked),
            pos=Counter(pos.get(word, "") for word in words or [""]).most_common(1)[0][0],
            is_landmark=number in landmarks,
        )
        for number, (words, ridge, (x, y)) in enumerate(
            zip(word_map.contents, word_map.ridges, lattice.centres.tolist(), strict=True)
        )
    ]  # fmt: skip
    return Atlas(name, lattice.columns, lattice.rows, lattice.hexagonal, len(word_map.cells), cells)


def _landmarks(word_map: "WordMap", uses: list[int]) -> set[int]:
    """The cells with the commonest main words, as many as can be labelled without overlapping."""
    lattice = word_map.lattice
    room = max(lattice.columns, lattice.rows) / _LANDMARKS_ACROSS
    free, chosen = lattice.centres[:, 0] >= 0, set()
    for cell in sorted(range(len(lattice)), key=lambda cell: -uses[cell]):
        if free[cell] and word_map.contents[cell]:
            chosen.add(cell)
            across, down = abs(lattice.centres - lattice.centres[cell]).T
            free &= (across >= room) | (down >= room * 0.55)
    return chosen


def cell_contents(name: str, number: int) -> CellContents:
    word_map, model = require_map(name), current_model(name)
    if number >= len(word_map.contents):
        raise ObjectDoesNotExist
    words = word_map.contents[number]
    patterns, contexts = (
        model.shared(table, words[:60], 8) if model else [] for table in ("patterns", "contexts")
    )
    return CellContents(number, words, patterns, contexts, word_map.lattice.touching(number).tolist())


def locate(name: str, query: str) -> list[tuple[str, int]]:
    """The mapped words that a search finds, with their cells: the exact spelling, then the commonest."""
    word_map, model = require_map(name), current_model(name)
    alike = [model.space.words[row] for row in model.space.find(query)] if model else []
    return [
        (word, word_map.cells[word])
        for word in dict.fromkeys([clean(query), *alike])
        if word in word_map.cells
    ]
