import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from synsets.methods.exact import exact_posteriors
from synsets.methods.noisy_or import Network, posteriors, posteriors_of_parts


def random_network(seed, size, density):
    random = np.random.default_rng(seed)
    child, parent = np.nonzero(np.tril(random.random((size, size)) < density, -1))
    leak, strength = random.uniform(0.01, 0.3, size), random.uniform(0.05, 1, len(child))
    return Network(leak, np.arange(size) >= size - 2, parent.copy(), child.copy(), strength)


@settings(max_examples=15, derandomize=True, deadline=None)
@given(st.integers(0, 1000), st.integers(3, 10), st.floats(0, 0.8))
def test_posteriors_equal_those_of_pgmpy(seed, size, density):
    network, hidden = random_network(seed, size, density), np.arange(size - 2)
    assert posteriors(network)[hidden] == pytest.approx(exact_posteriors(network, hidden))


def test_a_network_too_tangled_to_solve_exactly_still_gets_probabilities():
    result = posteriors(random_network(1, 120, 0.1))
    assert ((result > 0) & (result <= 1)).all()
    assert result[-2:] == pytest.approx(1)


def test_networks_laid_end_to_end_do_not_affect_each_other():
    one, other = random_network(1, 6, 0.5), random_network(2, 8, 0.5)
    moved = other._replace(parent=other.parent + 6, child=other.child + 6)
    both = Network(*map(np.concatenate, zip(one, moved, strict=True)))
    result = posteriors_of_parts(both, np.array([0, 6, 14]), np.array([0, len(one.child), len(both.child)]))
    assert result == pytest.approx(np.concatenate([posteriors(one), posteriors(other)]))
