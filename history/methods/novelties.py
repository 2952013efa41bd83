"""Find groups of uses that resemble each other and no gloss: possible new senses."""

from dataclasses import dataclass

import numpy as np

from corpus.vectors.space import unit
from history.methods.contexts import Contexts
from history.methods.occurrences import Occurrences
from lexicon.arabic.stopwords import is_stop_word

UNFITTING = 1.2  # a use below this fits no gloss
POOR_FIT = 0.7  # and so does a group whose mean is below this
NEAR = 0.42  # cosine to the group's centre
MOST = 3

_SAMPLE, _GROUPS, _STEPS = 800, 8, 5
_LEAST_USES, _LEAST_WITNESSES, _LEAST_SHARE = 6, 3, 0.03
_KEYWORDS = 6


@dataclass(frozen=True, slots=True)
class Novelty:
    members: np.ndarray  # bool, by use
    nearness: np.ndarray
    keywords: tuple[str, ...]


def novelties(
    found: Occurrences, contexts: Contexts, best_fits: np.ndarray, free: np.ndarray, usual: np.ndarray
) -> list[Novelty]:
    """`free` marks the uses that may be grouped; `usual` is the mean vector of random text."""
    rows = np.flatnonzero(free & (best_fits < UNFITTING))
    if len(rows) < _LEAST_USES:
        return []
    # Evenly by weight, so that one long book does not fill the sample.
    running = np.cumsum(found.weights[rows])
    sample = rows[np.unique(np.searchsorted(running, np.linspace(0, running[-1], _SAMPLE, endpoint=False)))]
    vectors = contexts.matrix[sample] @ contexts.vectors - usual
    centres = _centres(unit(vectors))
    length = np.linalg.norm(vectors, axis=1).mean() + 1e-6
    nearness = (contexts.summed(centres @ contexts.vectors.T) - (centres @ usual)[:, None]) / length
    groups = (nearness == nearness.max(axis=0)) & (nearness >= NEAR) & free
    kept = [at for at, members in enumerate(groups) if _stands_out(found, members, best_fits)]
    kept.sort(key=lambda at: -found.weights[groups[at]].sum())
    found_groups = ((groups[at] & (best_fits < UNFITTING), nearness[at]) for at in kept[:MOST])
    return [Novelty(members, near, _keywords(found, contexts, members)) for members, near in found_groups]


def _centres(vectors: np.ndarray) -> np.ndarray:
    """Spherical k-means, started from evenly spaced uses; centres that end up alike are made one."""
    count = int(np.clip(len(vectors) // 10, 1, _GROUPS))
    centres = vectors[np.linspace(0, len(vectors) - 1, count).astype(int)]
    for _ in range(_STEPS):
        centres = unit((np.arange(count)[:, None] == (centres @ vectors.T).argmax(axis=0)) @ vectors)
    return centres[~np.triu(centres @ centres.T > 0.6, 1).any(axis=0)]


def _stands_out(found: Occurrences, members: np.ndarray, best_fits: np.ndarray) -> bool:
    unfitting = members & (best_fits < UNFITTING)
    return bool(
        unfitting.sum() >= _LEAST_USES
        and found.weights[members].sum() >= _LEAST_SHARE * found.weights.sum()
        and best_fits[members].mean() < POOR_FIT
        and len(np.unique(found.uses.rows[unfitting])) >= _LEAST_WITNESSES
    )


def _keywords(found: Occurrences, contexts: Contexts, members: np.ndarray) -> tuple[str, ...]:
    inside, overall = (
        np.array([members / found.weights[members].sum(), ~members / found.weights.sum()]) * found.weights
    ) @ contexts.matrix
    scores = inside * np.log((inside + 1e-3) / (overall + 1e-3))
    words = (contexts.model.words[row] for row in contexts.words[np.argsort(-scores)[: 3 * _KEYWORDS]])
    return tuple(word for word in words if not is_stop_word(word))[:_KEYWORDS]
