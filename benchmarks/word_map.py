"""Time the map beside MiniSom and sparse-som, on the default model in WARRAQ_HOME.

All train a hexagonal 35 × 26 map by Euclidean distance, with the same shrinking radius.
sparse-som needs a compiler, so it is left out unless you install it: pip install sparse-som
"""

import os
import resource
import time
from importlib.util import find_spec

import numpy as np
from minisom import MiniSom
from scipy.sparse import csr_matrix

from corpus.som.lattice import Lattice
from corpus.som.training import FINAL_RADIUS, Som, Training, train
from warraq.session import site

LATTICE = Lattice(35, 26)
FIRST_RADIUS = 35 / 4
_SIGMAS_PER_RADIUS = 0.3  # sparse-som's Gaussian is this fraction of what it calls the radius


def warraq(vectors: np.ndarray, epochs: int) -> np.ndarray:
    return train(vectors, LATTICE, Training("euclidean", epochs=epochs)).weights


def sparse_som(vectors: np.ndarray, epochs: int) -> np.ndarray:
    from sparse_som import BSom, cooling, topology

    som = BSom(LATTICE.rows, LATTICE.columns, vectors.shape[1], topology.HEXA)
    som.codebook = np.random.default_rng(0).choice(vectors, len(LATTICE)).reshape(som.codebook.shape)
    first, last = FIRST_RADIUS / _SIGMAS_PER_RADIUS, FINAL_RADIUS / _SIGMAS_PER_RADIUS
    som.train(csr_matrix(vectors), epochs=epochs, r0=first, rN=last, cool=cooling.EXPONENTIAL)
    return np.array(som.codebook)


def minisom(vectors: np.ndarray, epochs: int) -> np.ndarray:
    shape = (LATTICE.columns, LATTICE.rows, vectors.shape[1])
    som = MiniSom(
        *shape, FIRST_RADIUS, decay_function="linear_decay_to_zero", topology="hexagonal", random_seed=0
    )
    # None of its own schedules goes from a wide radius to below one cell, which would count against it.
    som._sigma_decay_function = lambda first, step, steps: first * (FINAL_RADIUS / first) ** (step / steps)
    som.random_weights_init(vectors)
    som.train(vectors, epochs * len(vectors), random_order=True)
    return som.get_weights()


def main() -> None:
    with site():
        from corpus.semantics.store import require_model

        vectors = np.array(require_model("default").space.matrix)
    print(f"{len(vectors):,} words, {vectors.shape[1]} dimensions")
    # MiniSom would take many minutes over twenty epochs.
    for trainer, epochs in ((warraq, 20), (warraq, 10), (warraq, 5), (sparse_som, 20), (minisom, 5)):
        if trainer is sparse_som and not find_spec("sparse_som"):
            continue
        began, spent = time.perf_counter(), time.process_time()
        weights = trainer(vectors, epochs).reshape(len(LATTICE), -1).astype(np.float32)
        seconds, memory = (
            time.perf_counter() - began,
            resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20,
        )
        spent = time.process_time() - spent
        error = Som(LATTICE, weights, "euclidean").quantisation_error(vectors)
        cost = f"{seconds:.2f} s, {spent:.1f} processor s, peak {memory:.1f} GB"
        print(f"{trainer.__name__}, {epochs} epochs: {cost}, error {error:.4f}", flush=True)


if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "warraq.settings")
    main()
