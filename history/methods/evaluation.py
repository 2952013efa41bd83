"""Measure scorers on words whose senses come with examples, and comparers on labelled pairs."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

import numpy as np

from history.methods.records import Gloss, Sense

Scoring = Callable[[str, str, Sequence[Sense]], np.ndarray]  # word, passage, senses


def gloss_accuracy(score: Scoring, words: Iterable[Mapping[str, Any]]) -> float:
    """Each example is scored on its own against the glosses alone. Ties share the point."""
    points = []
    for entry in words:
        senses = [Sense((Gloss(sense["gloss"]),)) for sense in entry["senses"]]
        for right, sense in enumerate(entry["senses"]):
            for example in sense["examples"]:
                scores = score(entry["word"], example, senses)
                points.append((scores[right] == scores.max()) / (scores == scores.max()).sum())
    return float(np.mean(points))


def pair_accuracy(probability: Callable[[str, str, str], float], pairs: Iterable[Mapping[str, Any]]) -> float:
    said = (
        (probability(pair["lemma"], pair["sentence1"], pair["sentence2"]), pair["label"]) for pair in pairs
    )
    return float(np.mean([(chance >= 0.5) == (label == "T") for chance, label in said]))
