"""Lay out a proposal's paths: the word, its translations, related synsets, and the synset."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Any

WIDTH = 480
_ROW = 36
_HALF = 52  # half a node's width
_LONGEST_LABEL = 15


@dataclass(frozen=True, slots=True)
class Node:
    x: int
    y: int
    label: str
    kind: str

    @property
    def place(self) -> str:
        return f"{self.x} {self.y}"

    @property
    def short(self) -> str:
        return self.label if len(self.label) <= _LONGEST_LABEL else f"{self.label[: _LONGEST_LABEL - 1]}…"


@dataclass(frozen=True, slots=True)
class Edge:
    path: str
    width: str
    indirect: bool


@dataclass(frozen=True, slots=True)
class Drawing:
    height: int
    nodes: list[Node]
    edges: list[Edge]


def draw_paths(
    lemma: str, synset_label: str, paths: list[dict[str, Any]], right_to_left: bool
) -> Drawing | None:
    if not paths:
        return None
    english = list(dict.fromkeys(path["english"] for path in paths))
    related = list(dict.fromkeys(path["via"]["label"] for path in paths if path.get("via")))
    columns = [("word", [lemma]), ("english", english), ("related", related), ("synset", [synset_label])]
    height = _ROW * max(len(english), len(related))
    nodes = _place([column for column in columns if column[1]], height, right_to_left)
    edges: dict[tuple[Node, Node], Edge] = {}
    for path in paths:
        via = [("related", path["via"]["label"])] if path.get("via") else []
        stops = [
            nodes[stop]
            for stop in (("word", lemma), ("english", path["english"]), *via, ("synset", synset_label))
        ]
        for start, end in pairwise(stops):
            weight = 1 + 4 * path.get("p", 0) if start.kind == "word" else 1.2
            edges.setdefault((start, end), Edge(_curve(start, end), f"{weight:.1f}", start.kind == "related"))
    return Drawing(height, list(nodes.values()), list(edges.values()))


def _place(columns: list[tuple[str, list[str]]], height: int, mirrored: bool) -> dict[tuple[str, str], Node]:
    nodes = {}
    for index, (kind, labels) in enumerate(columns):
        x = _HALF + 1 + index * (WIDTH - 2 * _HALF - 2) // (len(columns) - 1)
        # Related synsets sit low, out of the way of the direct paths.
        top = height - _ROW * len(labels) if kind == "related" else (height - _ROW * len(labels)) // 2
        for row, label in enumerate(labels):
            nodes[kind, label] = Node(WIDTH - x if mirrored else x, top + row * _ROW + _ROW // 2, label, kind)
    return nodes


def _curve(start: Node, end: Node) -> str:
    side = _HALF if end.x > start.x else -_HALF
    x1, x2 = start.x + side, end.x - side
    middle = (x1 + x2) // 2
    return f"M{x1} {start.y}C{middle} {start.y} {middle} {end.y} {x2} {end.y}"
