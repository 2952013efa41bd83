"""Find groups of uses that resemble each other and no gloss: possible new senses."""

from dataclasses import dataclass

import numpy as np

from corpus.vectors.space import best_first, unit
from history.methods.background import Background
from history.methods.contexts import Contexts
from history.methods.model import NO_WORD, REACH
from history.methods.occurrences import Occurrences
from lexicon.arabic.stopwords import is_stop_word

UNFITTING = 1.5  # a use below this fits no gloss
POOR_FIT = 1.3  # nor does a group whose mean is below this
NEAR = 2.5  # standard deviations nearer to the group's centre than random text is
TIGHT = 4.0  # the same, for the mean of a group
MOST = 3

_SAMPLE, _GROUPS, _STEPS = 600, 8, 5
_LEAST_USES, _LEAST_TEXTS, _LEAST_SHARE = 6, 3, 0.06
_KEYWORDS, _LEAST_KEYWORDS = 6, 2


@dataclass(frozen=True, slots=True)
class Novelty:
    members: np.ndarray  # bool, by use
    nearness: np.ndarray
    keywords: tuple[str, ...]


def novelties(
    found: Occurrences, contexts: Contexts, best_fits: np.ndarray, free: np.ndarray, background: Background
) -> list[Novelty]:
    """The largest first. `free` marks the uses that may be grouped."""
    rows = np.flatnonzero(free & (best_fits < UNFITTING))
    if len(rows) < _LEAST_USES:
        return []
    sample = contexts.matrix[found.sample(rows, _SAMPLE)] @ contexts.vectors - background.mean
    centres = _centres(unit(background.without_genre(sample)))
    spread = (centres @ background.vectors.T).std(axis=1, keepdims=True) + 1e-3
    nearness = (contexts.summed(centres @ contexts.vectors.T) - centres @ background.mean[:, None]) / spread
    groups = (nearness == nearness.max(axis=0)) & (nearness >= NEAR) & free
    offered = [
        Novelty(unfitting, near, _keywords(found, contexts, unfitting))
        for members, unfitting, near in zip(groups, groups & (best_fits < UNFITTING), nearness, strict=True)
        if _is_large(found, unfitting)
        and best_fits[members].mean() < POOR_FIT
        and near[members].mean() > TIGHT
    ]
    offered.sort(key=lambda each: -found.weights[each.members].sum())
    return [each for each in offered if len(each.keywords) >= _LEAST_KEYWORDS][:MOST]


def _centres(vectors: np.ndarray) -> np.ndarray:
    """Spherical k-means, started from evenly spaced uses; of centres that end up alike, one is kept."""
    count = int(np.clip(len(vectors) // 10, 1, _GROUPS))
    centres = vectors[np.linspace(0, len(vectors) - 1, count).astype(int)]
    for _ in range(_STEPS):
        centres = unit((np.arange(count)[:, None] == (centres @ vectors.T).argmax(axis=0)) @ vectors)
    return centres[~np.triu(centres @ centres.T > 0.5, 1).any(axis=0)]


def _is_large(found: Occurrences, members: np.ndarray) -> bool:
    return bool(
        members.sum() >= _LEAST_USES and found.weights @ members >= _LEAST_SHARE * found.weights.sum()
    )


def _keywords(found: Occurrences, contexts: Contexts, members: np.ndarray) -> tuple[str, ...]:
    """The words that several texts put beside these uses, far more often than chance would."""
    model, rows = contexts.model, found.sample(np.flatnonzero(members), _SAMPLE)
    windows, size = found.windows[rows], len(model.words)
    pairs = (found.uses.rows[rows, None] * size + windows)[
        (windows != NO_WORD) & (windows != windows[:, REACH, None])
    ]
    words, texts = np.unique(np.unique(pairs) % size, return_counts=True)
    lift = np.unique(pairs % size, return_counts=True)[1] / (
        windows.size * model.counts[words] / model.counts.sum() + 0.5
    )
    scores = texts * np.log(lift) * (texts >= max(_LEAST_TEXTS, 0.04 * len(rows))) * (lift > 5)
    best = [
        model.words[words[at]]
        for at in (best_first(scores, 3 * _KEYWORDS) if len(words) else ())
        if scores[at] > 0
    ]
    return tuple(word for word in best if not is_stop_word(word))[:_KEYWORDS]
