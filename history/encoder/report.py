"""The paper's report: accuracy, and precision, recall and F1 of true and false pairs, by part of speech."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from history.encoder.pairs import FUNCTION_WORD, NOUN, VERB, Pair, choices

ALL = "all"
_KINDS = (ALL, NOUN, VERB, FUNCTION_WORD)


def report(pairs: Sequence[Pair], logits: np.ndarray) -> list[dict[str, Any]]:
    """In percent. `choice` is how often a context's own gloss scores highest."""
    rows = {kind: [at for at, pair in enumerate(pairs) if kind in (ALL, pair.pos)] for kind in _KINDS}
    return [
        {"pos": kind, **measures([pairs[at] for at in some], logits[some])}
        for kind, some in rows.items()
        if some
    ]


def measures(pairs: Sequence[Pair], logits: np.ndarray) -> dict[str, Any]:
    truths, said = np.array([pair.true for pair in pairs]), logits > 0
    points = [truths[group][logits[group] == logits[group].max()].mean() for group in choices(pairs)]
    return {
        "pairs": len(pairs),
        "accuracy": _percent((truths == said).sum(), len(pairs)),
        "always_false": _percent((~truths).sum(), len(pairs)),
        "true": _of_class(truths, said),
        "false": _of_class(~truths, ~said),
        "choice": _percent(sum(points), len(points)),
    }


def _of_class(truths: np.ndarray, said: np.ndarray) -> dict[str, float]:
    hits = (truths & said).sum()
    return {
        "precision": _percent(hits, said.sum()),
        "recall": _percent(hits, truths.sum()),
        "f1": _percent(2 * hits, said.sum() + truths.sum()),
    }


def _percent(part: float, whole: float) -> float:
    return round(float(100 * part / whole), 1) if whole else 0.0
