"""Equal inputs and seed give equal results, however many threads BLAS has."""

import numpy as np
import pytest
from scipy.sparse import random_array
from threadpoolctl import threadpool_limits

from corpus.som.growing import grow
from corpus.som.lattice import Lattice
from corpus.som.training import Training, train
from corpus.vectors.reduce import svd_vectors
from corpus.vectors.space import nearest_rows, unit

# Large enough for BLAS to share the products among its threads.
VECTORS = unit(np.random.default_rng(0).standard_normal((701, 100), np.float32))
COUNTS = random_array((701, 1400), density=0.02, format="csr", dtype=np.float32, rng=0)
RESULTS = {
    "neighbours": lambda: nearest_rows(VECTORS, np.arange(len(VECTORS)), 10)[1],
    "vectors": lambda: svd_vectors(COUNTS, 100, seed=0),
    "map": lambda: train(VECTORS, Lattice(23, 21, True), Training(epochs=4)).weights,
    "grown map": lambda: grow(VECTORS, True, Training(epochs=4)).weights,
}


def with_threads(count, compute):
    with threadpool_limits(count):
        return compute()


@pytest.mark.parametrize("name", RESULTS)
def test_two_threads_give_the_very_bits_that_one_does(name):
    assert np.array_equal(with_threads(1, RESULTS[name]), with_threads(2, RESULTS[name]))
