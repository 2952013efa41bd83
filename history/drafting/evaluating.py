"""Measure every method on the public sense sets."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import numpy as np

from corpus.semantics.store import current_space
from history.drafting.passages import gloss_scores
from history.drafting.questions import json_lines
from history.drafting.tools import SKIP_GRAM, Tools
from history.methods.evaluation import gloss_accuracy, pair_accuracy
from history.methods.names import METHODS
from lexicon.errors import Refused

GLOSS_SETS, PAIR_SET = ("modern-wsd.dev", "classical-wsd.dev"), "mcl-wic.ar-ar.dev"


def report(tools: Tools, folder: Path, progress: Callable[[str], object]) -> Iterator[str]:
    """The lines of a table of accuracies, in percent."""
    sets, pairs = [read_set(folder, name) for name in GLOSS_SETS], read_set(folder, PAIR_SET)
    yield f"{'method':20}" + "".join(f"{name:>19}" for name in GLOSS_SETS)
    yield _line("random", [gloss_accuracy(lambda *asked: np.zeros(len(asked[2])), words) for words in sets])
    for method in reversed(METHODS):
        progress(method)
        score = partial(gloss_scores, tools, year_ah=None, method=method)
        yield _line(method, [gloss_accuracy(score, words) for words in sets])
    compared = pair_accuracy(tools.comparer.probability, pairs)
    yield f"same-sense on {PAIR_SET}: {100 * compared:.1f} (random 50.0)"
    vectors = (
        "skip-gram vectors"
        if current_space(SKIP_GRAM)
        else "the sense model's vectors, as no skip-gram is trained"
    )
    yield f"The paper's methods (sum, idf, wmd) ran on {vectors}."


def read_set(folder: Path, name: str) -> list[dict[str, object]]:
    if not (path := folder / f"{name}.jsonl").is_file():
        raise Refused(
            "%(folder)s has no %(name)s. Name the folder of sense sets with --data.",
            folder=folder,
            name=path.name,
        )
    return [found for _, found in json_lines(path)]


def _line(name: str, accuracies: list[float]) -> str:
    return f"{name:20}" + "".join(f"{100 * accuracy:19.1f}" for accuracy in accuracies)
