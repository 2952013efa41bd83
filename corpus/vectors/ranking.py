"""Rank candidates by cosine, keeping those with no evidence apart."""

from collections.abc import Mapping
from typing import TypeVar

import numpy as np

from corpus.vectors.space import unit

Name = TypeVar("Name")


def cosine(first: np.ndarray | None, second: np.ndarray | None) -> float | None:
    """None, never NaN, where a vector is missing or has no direction."""
    if first is None or second is None or not first.any() or not second.any():
        return None
    return float(unit(first) @ unit(second))


def rank_by_cosine(
    target: np.ndarray | None, candidates: Mapping[Name, np.ndarray | None]
) -> list[tuple[Name, float | None]]:
    """The nearest first; last, in their given order and scored None, those with no evidence."""
    scored = [(name, cosine(target, vector)) for name, vector in candidates.items()]
    return sorted(scored, key=lambda pair: np.inf if pair[1] is None else -pair[1])
