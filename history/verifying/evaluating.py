"""Measure a trained encoder, alone and joined with the fast methods, on the public sense sets."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

from history.drafting.drafts import senses_of
from history.drafting.evaluating import GLOSS_SETS, PAIR_SET, read_set
from history.drafting.store import current_tools
from history.encoder.joining import chances
from history.encoder.judge import Judge, Usage
from history.encoder.pairs import Context, Pair, choices
from history.encoder.report import measures
from history.methods.scorers import softmax
from history.verifying.checks import outdone


def report(judge: Judge, folder: Path) -> Iterator[str]:
    """The lines of a table, in percent."""
    sets, compared = {name: read_set(folder, name) for name in GLOSS_SETS}, read_set(folder, PAIR_SET)
    yield _line(
        "",
        "fast",
        "encoder",
        "joined",
        "TSV accuracy",
        "F1 of true",
        "all false",
        "right doubted",
        "wrong doubted",
    )
    for name, words in sets.items():
        yield _line(name, *_of_glosses(judge, words))
    yield _line(PAIR_SET, *_of_comparisons(judge, compared))


def _of_glosses(judge: Judge, words: list[dict[str, Any]]) -> list[object]:
    """Each example is scored on its own, against the glosses alone."""
    asked, pairs = [], []
    for entry in words:
        senses = senses_of(sense["gloss"] for sense in entry["senses"])
        for right, sense in enumerate(entry["senses"]):
            for example in sense["examples"]:
                asked.append((Usage(entry["word"], example), senses))
                own = str(len(asked))  # a verse may be cited twice, and is then two questions
                pairs += [Pair(Context(example), "", at == right, own) for at in range(len(senses))]
    clues = np.concatenate(judge.gloss_clues(asked))
    scores = clues[:, 1], clues[:, 0], clues @ np.array(judge.weights.choosing)
    verified = measures(pairs, chances(clues, judge.weights.verifying) - 0.5)
    chosen = [measures(pairs, each)["choice"] for each in scores]
    return [
        *chosen,
        verified["accuracy"],
        verified["true"]["f1"],
        verified["always_false"],
        *_doubts(pairs, scores[2]),
    ]


def _doubts(pairs: list[Pair], odds: np.ndarray) -> list[float]:
    """How often an entry's checks would doubt an example under its own gloss, and under another."""
    doubted = np.concatenate([outdone(softmax(odds[group])) for group in choices(pairs)])
    truths = np.array([pair.true for pair in pairs])
    return [round(100 * doubted[truths == true].mean(), 1) for true in (True, False)]


def _of_comparisons(judge: Judge, pairs: list[dict[str, Any]]) -> list[object]:
    """The word is given without its offsets, as `same-sense` takes it."""
    asked = [(Usage(it["lemma"], it["sentence1"]), Usage(it["lemma"], it["sentence2"])) for it in pairs]
    same, comparer = np.array([it["label"] == "T" for it in pairs]), current_tools().comparer
    fast = np.array(comparer.probabilities([(one.word, one.text, other.text) for one, other in asked]))
    return [round(100 * np.mean((each >= 0.5) == same), 1) for each in (fast, judge.compare(asked))]


def _line(name: str, *cells: object) -> str:
    return f"{name:20}" + "".join(f"{cell!s:>14}" for cell in cells)
