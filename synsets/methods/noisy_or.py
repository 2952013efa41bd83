"""Posteriors of noisy-or networks, without the table that grows with each node's parents.

A node with many parents becomes a chain of two-parent nodes, which says the same. Variable
elimination then runs once forwards and once backwards, giving every posterior exactly. Only a
network too tangled for that loses its weakest loop-closing edges.
"""

from typing import NamedTuple

import numba
import numpy as np

from synsets.methods.sparse import Array

MAX_WIDTH = 17  # No table has more than 2 ** (MAX_WIDTH + 1) cells.


class Network(NamedTuple):
    """Nodes are numbered parents first, and edges are sorted by their child."""

    leak: Array  # float64: the chance of being true with no true parent, so a root's prior.
    observed: Array  # bool: known to be true.
    parent: Array  # int64, one for each edge.
    child: Array  # int64
    strength: Array  # float64: the chance that the parent alone makes the child true.


@numba.njit(cache=True)
def posteriors(network: Network) -> Array:
    """The probability of each node, given that the observed ones are true."""
    kept = np.ones(len(network.parent), np.bool_)
    while True:
        node, sources, strengths, leak, observed = _chained(network, kept)
        order, scopes, sizes = _eliminate(sources)
        if sizes.max() <= MAX_WIDTH + 1:
            return _propagate(sources, strengths, leak, observed, order, scopes, sizes)[node]
        _cut_weakest(network, kept)


@numba.njit(cache=True)
def posteriors_of_parts(network: Network, node_bounds: Array, edge_bounds: Array) -> Array:
    """The same for many unconnected networks laid end to end."""
    result = np.empty(len(network.leak))
    for part in range(len(node_bounds) - 1):
        first, nodes = node_bounds[part], slice(node_bounds[part], node_bounds[part + 1])
        edges = slice(edge_bounds[part], edge_bounds[part + 1])
        parent, child = network.parent[edges] - first, network.child[edges] - first
        alone = Network(network.leak[nodes], network.observed[nodes], parent, child, network.strength[edges])
        for number, value in enumerate(posteriors(alone)):
            result[first + number] = value
    return result


@numba.njit(cache=True)
def _chained(network: Network, kept: Array) -> tuple[Array, Array, Array, Array, Array]:
    """Variables with at most two sources each (-1 for none), and the variable of each node."""
    room = len(network.leak) + len(network.parent)
    node, sources, strengths = (
        np.empty(len(network.leak), np.int64),
        np.full((room, 2), -1),
        np.zeros((room, 2)),
    )
    leak, observed, prior = np.zeros(room), np.zeros(room, np.bool_), network.leak.copy()
    last, edge = -1, 0
    for child in range(len(node)):
        last, slot, quiet = last + 1, 0, 1 - network.leak[child]
        while edge < len(kept) and network.child[edge] == child:
            fails = 1 - network.strength[edge] * prior[network.parent[edge]]
            prior[child] = 1 - (1 - prior[child]) * fails
            if kept[edge]:
                if slot == 2:
                    last, slot = last + 1, 1
                    sources[last, 0], strengths[last, 0] = last - 1, 1
                sources[last, slot], strengths[last, slot] = (
                    node[network.parent[edge]],
                    network.strength[edge],
                )
                slot += 1
            else:
                quiet *= fails  # A cut parent still acts, at its prior.
            edge += 1
        node[child], leak[last], observed[last] = last, 1 - quiet, network.observed[child]
    return node, sources[: last + 1], strengths[: last + 1], leak[: last + 1], observed[: last + 1]


@numba.njit(cache=True)
def _cut_weakest(network: Network, kept: Array) -> None:
    """Of the edges that close a loop, drop the eighth that are weakest and furthest from the observations."""
    group, closing, nearness = np.arange(len(network.leak)), [], network.observed * 1.0
    for edge in range(len(kept) - 1, -1, -1):
        nearness[network.parent[edge]] = max(
            nearness[network.parent[edge]], nearness[network.child[edge]] / 10
        )
    for edge in np.argsort(-network.strength * nearness[network.child], kind="mergesort"):
        one, other = network.parent[edge], network.child[edge]
        while group[one] != one:
            one = group[one]
        while group[other] != other:
            other = group[other]
        if one == other and kept[edge]:
            closing.append(edge)
        group[one] = other
    for edge in closing[len(closing) * 7 // 8 :]:
        kept[edge] = False


@numba.njit(cache=True)
def _eliminate(sources: Array) -> tuple[Array, Array, Array]:
    """An order, fewest neighbours first, and each variable's scope: itself, then its neighbours then."""
    count = len(sources)
    linked, degree = np.zeros((count, count), np.bool_), np.zeros(count, np.int64)
    order, scopes, sizes = (
        np.empty(count, np.int64),
        np.empty((count, MAX_WIDTH + 1), np.int64),
        degree.copy(),
    )
    for variable in range(count):
        scopes[variable, 0] = variable
        scopes[variable, 1], scopes[variable, 2] = sources[variable, 0], sources[variable, 1]
        _join(scopes[variable, :3], linked, degree)
    for step in range(count):
        variable = order[step] = int(np.argmin(degree))
        sizes[variable] = degree[variable] + 1
        if degree[variable] > MAX_WIDTH:
            break
        place = 1
        for other in range(count):
            if linked[variable, other]:
                scopes[variable, place], linked[other, variable] = other, False
                degree[other], place = degree[other] - 1, place + 1
        _join(scopes[variable, 1:place], linked, degree)
        degree[variable] = 2 * count
    return order, scopes, sizes


@numba.njit(cache=True)
def _join(variables: Array, linked: Array, degree: Array) -> None:
    for one in variables:
        for other in variables:
            if one != other and min(one, other) >= 0 and not linked[one, other]:
                linked[one, other] = True
                degree[one] += 1


@numba.njit(cache=True)
def _propagate(
    sources: Array, strengths: Array, leak: Array, observed: Array, order: Array, scopes: Array, sizes: Array
) -> Array:
    """Bit i of a table's cell is the value of the i-th variable of its scope."""
    step_of, start = np.empty(len(order), np.int64), np.zeros(len(order) + 1, np.int64)
    for step, variable in enumerate(order):
        step_of[variable] = step
    for variable, size in enumerate(sizes):
        start[variable + 1] = start[variable] + (1 << size)
    cells, result = np.ones(start[-1]), np.empty(len(order))
    cell_of, summed = np.empty(1 << sizes.max(), np.int64), np.empty(1 << sizes.max())
    family = np.empty(3, np.int64)

    for variable in range(len(order)):
        family[0], family[1], family[2] = variable, sources[variable, 0], sources[variable, 1]
        home = _earliest(family, step_of)
        table = cells[start[home] : start[home + 1]]
        _project(scopes[home, : sizes[home]], family, cell_of)
        for cell in range(len(table)):
            bits = cell_of[cell]
            quiet = (1 - leak[variable]) * (1 - strengths[variable, 0] * (bits >> 1 & 1))
            quiet *= 1 - strengths[variable, 1] * (bits >> 2)
            table[cell] *= 1 - quiet if bits & 1 else 0 if observed[variable] else quiet

    for step in range(2 * len(order)):
        forwards = step < len(order)
        variable = order[step if forwards else 2 * len(order) - 1 - step]
        table, rest = cells[start[variable] : start[variable + 1]], scopes[variable, 1 : sizes[variable]]
        if len(rest):
            home = _earliest(rest, step_of)
            _project(scopes[home, : sizes[home]], rest, cell_of)
            if forwards:
                _send(table, cells[start[home] : start[home + 1]], cell_of)
            else:
                _receive(table, cells[start[home] : start[home + 1]], cell_of, summed)
        result[variable] = table[1::2].sum() / table.sum()
    return result


@numba.njit(cache=True)
def _earliest(variables: Array, step_of: Array) -> int:
    first = variables[0]
    for variable in variables:
        if variable >= 0 and step_of[variable] < step_of[first]:
            first = variable
    return first


@numba.njit(cache=True)
def _project(scope: Array, part: Array, cell_of: Array) -> None:
    """For each cell of a table over `scope`, the matching cell of one over `part`."""
    cell_of[0] = 0
    for bit, variable in enumerate(scope):
        offset = 0
        for place, other in enumerate(part):
            offset += (other == variable) << place
        for cell in range(1 << bit):
            cell_of[cell + (1 << bit)] = cell_of[cell] + offset


@numba.njit(cache=True)
def _send(table: Array, later: Array, cell_of: Array) -> None:
    scale = 1 / table.sum()  # Many observations would otherwise underflow.
    for cell in range(len(later)):
        later[cell] *= (table[2 * cell_of[cell]] + table[2 * cell_of[cell] + 1]) * scale


@numba.njit(cache=True)
def _receive(table: Array, later: Array, cell_of: Array, summed: Array) -> None:
    summed[: len(table) // 2] = 0
    for cell in range(len(later)):
        summed[cell_of[cell]] += later[cell]
    for pair in range(len(table) // 2):
        sent = table[2 * pair] + table[2 * pair + 1]
        if sent > 0:
            table[2 * pair] *= summed[pair] / sent
            table[2 * pair + 1] *= summed[pair] / sent
