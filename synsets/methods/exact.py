"""The same posteriors from pgmpy with full tables: the check on the fast engine."""

import numpy as np
from pgmpy.factors.discrete import TabularCPD
from pgmpy.inference import VariableElimination
from pgmpy.models import DiscreteBayesianNetwork

from synsets.methods.noisy_or import Network
from synsets.methods.sparse import Array


def exact_posteriors(network: Network, nodes: Array) -> Array:
    engine = VariableElimination(_model(network))
    evidence = {str(node): 1 for node in np.flatnonzero(network.observed)}
    return np.array([engine.query([str(node)], evidence, show_progress=False).values[1] for node in nodes])


def _model(network: Network) -> DiscreteBayesianNetwork:
    model = DiscreteBayesianNetwork()
    model.add_nodes_from(map(str, range(len(network.leak))))
    model.add_edges_from(zip(map(str, network.parent), map(str, network.child), strict=True))
    model.add_cpds(*(_table(network, node) for node in range(len(network.leak))))
    return model


def _table(network: Network, node: int) -> TabularCPD:
    edges = network.child == node
    quiet = np.array([1 - network.leak[node]])
    for strength in network.strength[edges]:
        quiet = np.outer(quiet, [1, 1 - strength]).ravel()
    parents = list(map(str, network.parent[edges]))
    return TabularCPD(str(node), 2, [quiet, 1 - quiet], parents, [2] * len(parents))
