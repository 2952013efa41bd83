"""Training and growing maps."""

import numpy as np
import pytest
from scipy.spatial.distance import cdist

from corpus.som.growing import grow
from corpus.som.lattice import Lattice
from corpus.som.metrics import best_cells
from corpus.som.training import Training, train


def blobs(count, each=30):
    random = np.random.default_rng(count)
    centres = random.normal(size=(count, 24))
    vectors = centres.repeat(each, axis=0) + random.normal(scale=0.1, size=(count * each, 24))
    return vectors.astype(np.float32), np.arange(count).repeat(each)


@pytest.mark.parametrize("metric", ["cosine", "euclidean", "manhattan"])
def test_the_best_cell_is_the_nearest(metric):
    vectors, weights = np.random.default_rng(0).normal(size=(2, 50, 9)).astype(np.float32)
    exact = cdist(vectors, weights, metric.replace("manhattan", "cityblock")).argmin(axis=1)
    assert best_cells(vectors, weights, metric).tolist() == exact.tolist()


@pytest.mark.parametrize("metric", ["cosine", "euclidean", "manhattan"])
@pytest.mark.parametrize("hexagonal", [True, False])
@pytest.mark.parametrize("start", ["centred", "random"])
@pytest.mark.parametrize("rule", ["batch", "online"])
def test_every_choice_keeps_clusters_apart(metric, hexagonal, start, rule):
    vectors, labels = blobs(4, each=15)
    cells = train(vectors, Lattice(6, 5, hexagonal), Training(metric, start, rule, epochs=12)).place(vectors)
    assert all(len(set(labels[cells == cell])) == 1 for cell in set(cells))


def test_near_points_land_in_near_cells():
    points = np.random.default_rng(0).random((1500, 2), np.float32) * np.float32([1.5, 1])
    lattice = Lattice(12, 8)
    places = lattice.centres[train(points, lattice, Training("euclidean")).place(points)]
    assert np.corrcoef(cdist(points, points).ravel(), cdist(places, places).ravel())[0, 1] > 0.95


def test_equal_seeds_give_equal_maps():
    vectors, _ = blobs(5)
    first, again, other = (train(vectors, Lattice(4, 3), Training(start="random", seed=s)) for s in (1, 1, 2))
    assert np.array_equal(first.weights, again.weights)
    assert not np.array_equal(first.weights, other.weights)


@pytest.mark.parametrize(("hexagonal", "touching"), [(True, 6), (False, 4)])
def test_touching_cells_are_one_step_away(hexagonal, touching):
    lattice = Lattice(5, 5, hexagonal)
    assert len(lattice.touching(12)) == touching
    assert np.flatnonzero(lattice.steps()[12] == 1).tolist() == lattice.touching(12).tolist()


@pytest.mark.parametrize("clusters", [4, 40])
def test_a_growing_map_stops_near_the_number_of_clusters(clusters):
    vectors, labels = blobs(clusters)
    som = grow(vectors, True, Training("euclidean"))
    cells = som.place(vectors)
    assert clusters <= len(som.lattice) <= 5 * clusters
    assert np.mean([len(set(labels[cells == cell])) == 1 for cell in set(cells)]) > 0.95


@pytest.mark.parametrize("words", [1, 2, 7])
def test_a_handful_of_words_still_makes_a_map(words):
    vectors = blobs(words, each=1)[0]
    for som in (train(vectors, Lattice.fitting(words), Training()), grow(vectors, True, Training())):
        assert np.isfinite([*som.weights.ravel(), *som.ridges(), som.quantisation_error(vectors)]).all()
