"""Walks over a graph given as each node's parents. They end even if the graph has a loop."""

from collections.abc import Mapping, Sequence
from graphlib import CycleError, TopologicalSorter

Parents = Mapping[str, Sequence[str]]


def reached_from(start: str, parents: Parents) -> dict[str, str]:
    """Every node above `start`, nearest first, with the node from which it was first reached."""
    reached: dict[str, str] = {}
    queue = [start]
    for node in queue:
        for parent in parents.get(node, ()):
            if parent not in reached:
                reached[parent] = node
                queue.append(parent)
    return reached


def find_loop(parents: Parents, links: Mapping[tuple[str, str], int]) -> list[str]:
    """A loop from child to parent, beginning with the highest-numbered of `links` in it; or nothing."""
    try:
        TopologicalSorter(parents).prepare()
    except CycleError as error:
        loop = error.args[1][::-1]
        start = max(range(len(loop) - 1), key=lambda place: links.get((loop[place], loop[place + 1]), -1))
        return [*loop[start:], *loop[1 : start + 1]]
    return []


def depth(parents: Parents) -> int:
    """The links in the longest chain of a graph that has no loop."""
    depths: dict[str, int] = {}
    for node in TopologicalSorter(parents).static_order():
        depths[node] = max((depths[parent] + 1 for parent in parents.get(node, ())), default=0)
    return max(depths.values(), default=0)
