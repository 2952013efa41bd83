"""Lay out a synset's neighbourhood: broader above, narrower below, the rest at its sides."""

from dataclasses import dataclass
from itertools import zip_longest
from textwrap import shorten

from synsets.models import Synset
from synsets.wordnet.neighbourhood import Group

_WIDTH, _BOX_WIDTH, _BOX_HEIGHT, _ROW = 760, 142, 58, 74
_ABOVE, _BELOW = ("hypernym", "instance_hypernym"), ("hyponym", "instance_hyponym")


@dataclass(frozen=True, slots=True)
class Node:
    synset: Synset
    x: int
    y: int
    label: str = ""
    edge: str = ""  # an SVG path from the centre

    @property
    def arabic(self) -> str:
        return next((member.lemma[:30] for member in self.synset.members.all()), "")

    @property
    def english(self) -> str:
        text = next(iter(self.synset.english), self.synset.gloss)
        return shorten(text, 21, placeholder="…") if " " in text[:20] else text[:21]


@dataclass(frozen=True, slots=True)
class Graph:
    centre: Node
    nodes: list[Node]
    top: int
    height: int


def draw(synset: Synset, groups: list[Group]) -> Graph | None:
    """Coordinates are those of each box's centre, with the synset itself at the origin."""
    sides = _take([group for group in groups if group.kind not in _ABOVE + _BELOW], 6)
    left, right = sides[1::2], sides[::2]
    reach = max(len(right), 1) * (_ROW + 8) // 2 + _ROW
    nodes = [
        *_row(_take([group for group in groups if group.kind in _ABOVE], 3), -reach),
        *_row(_take([group for group in groups if group.kind in _BELOW], 5), reach),
        *_column(left, -1),
        *_column(right, 1),
    ]
    if not nodes:
        return None
    top, bottom = min(0, *(node.y for node in nodes)) - 50, max(0, *(node.y for node in nodes)) + 36
    return Graph(Node(synset, 0, 0), nodes, top, bottom - top)


def _take(groups: list[Group], most: int) -> list[tuple[str, Synset]]:
    """One from each kind of relation in turn, so that a large kind does not crowd out the rest."""
    turns = zip_longest(*([(group.label, n.synset) for n in group.neighbours] for group in groups))
    return [pair for turn in turns for pair in turn if pair][:most]


def _row(neighbours: list[tuple[str, Synset]], y: int) -> list[Node]:
    edge, nodes = _BOX_HEIGHT // 2 * (1 if y > 0 else -1), []
    bend = y - edge - edge // 2
    for place, (label, synset) in enumerate(neighbours):
        x = (2 * place - len(neighbours) + 1) * (_BOX_WIDTH + 10) // 2
        nodes.append(Node(synset, x, y, label if y < 0 else "", f"M0 {edge}V{bend}H{x}V{y - edge}"))
    return nodes


def _column(neighbours: list[tuple[str, Synset]], side: int) -> list[Node]:
    x, edge, nodes = side * (_WIDTH - _BOX_WIDTH - 10) // 2, side * _BOX_WIDTH // 2, []
    for place, (label, synset) in enumerate(neighbours):
        y = (2 * place - len(neighbours) + 1) * (_ROW + 8) // 2
        nodes.append(Node(synset, x, y, label, f"M{edge} 0C{x // 2} 0 {x // 2} {y} {x - edge} {y}"))
    return nodes
