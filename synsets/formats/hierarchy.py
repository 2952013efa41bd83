"""Walks over a graph given as each node's parents. They end even if the graph has a loop."""

from collections.abc import Mapping, Sequence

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


def loop_closed_by(child: str, parent: str, parents: Parents) -> list[str]:
    """The loop, from `child` back to itself, that this link would close; empty if there is none."""
    if child == parent:
        return [child, child]
    reached = reached_from(parent, parents)
    if child not in reached:
        return []
    path = [child]
    while path[-1] != parent:
        path.append(reached[path[-1]])
    return [child, *reversed(path)]
