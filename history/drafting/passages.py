"""Questions about one passage, or two."""

from collections.abc import Sequence

import numpy as np

from history.drafting.drafts import dictionary_senses
from history.drafting.store import current_tools
from history.drafting.tools import Tools
from history.methods.merging import similarities
from history.methods.names import DEFAULT
from history.methods.occurrences import century_of
from history.methods.records import Gloss, Ranked, Sense
from history.methods.scorers import softmax
from history.verifying.store import joined


def rank_senses(
    word: str,
    passage: str,
    year_ah: int | None = None,
    senses: Sequence[Sense] | None = None,
    offset: int | None = None,
) -> list[Ranked]:
    """The likeliest first. `offset` points at the use, where the passage has the word more than once."""
    senses = dictionary_senses(word) if senses is None else senses
    chances = probabilities(joined(current_tools()), word, passage, senses, year_ah, offset)
    return [Ranked(senses[at], at, float(chances[at])) for at in np.argsort(-chances, kind="stable").tolist()]


def probabilities(
    tools: Tools,
    word: str,
    passage: str,
    senses: Sequence[Sense],
    year_ah: int | None,
    offset: int | None = None,
) -> np.ndarray:
    odds = tools.scorer.scores(word, passage, senses, offset)
    return softmax(odds if year_ah is None else odds + tools.priors(word, tuple(senses), year_ah))


def gloss_scores(
    tools: Tools, word: str, passage: str, senses: Sequence[Sense], year_ah: int | None, method: str = DEFAULT
) -> np.ndarray:
    """Higher is better: probabilities by default, and the paper's own measures for its methods."""
    if method == DEFAULT:
        return probabilities(tools, word, passage, senses, year_ah)
    return tools.published(method).passage_scores(passage, senses, century_of(year_ah))


def gloss_similarities(word: str, some: Sequence[str], others: Sequence[str]) -> np.ndarray:
    """From 0 to 1, for glosses in Arabic or English."""
    return similarities(current_tools().reader, word, list(map(Gloss, [*some, *others])))[
        : len(some), len(some) :
    ]
