"""Choose a word's handful of senses from all that its dictionaries say."""

from collections.abc import Sequence

import numpy as np

from corpus.vectors.space import unit
from history.methods.background import Background
from history.methods.births import clear_fits
from history.methods.cases import Case
from history.methods.contexts import Contexts
from history.methods.evidence import standardised
from history.methods.merging import merge, support
from history.methods.records import Gloss, Sense
from history.methods.wording import Reader

MOST_SENSES = 6
AGE = 0.8  # how much a difference in trend counts against a likeness
_SAMPLE = 500
_FEW = 15  # with this many uses, what they say of two glosses counts half


def choose_senses(
    reader: Reader, background: Background, case: Case, glosses: Sequence[Gloss], apart: np.ndarray
) -> list[Sense]:
    """The best attested first, by the books that give them and the uses that plainly fit them."""
    word, found, model = case.word, case.found, reader.model
    rows = found.sample(np.arange(len(found)), _SAMPLE)
    directions = unit(
        background.without_genre(np.array([reader.terms(word, each).direction(model) for each in glosses]))
    )
    fits, _ = standardised(directions, Contexts.of(model, found.windows[rows]), background)
    senses = merge(reader, word, glosses, _alike_in_use(directions, fits, found.centuries[rows]), apart)
    places = {id(gloss): at for at, gloss in enumerate(glosses)}
    of_senses = np.array(
        [fits[[places[id(gloss)] for gloss in sense.glosses]].max(axis=0) for sense in senses]
    )
    attested = clear_fits(of_senses).sum(axis=1) / max(len(rows), 1)
    merits = np.array(list(map(support, senses))) * np.sqrt(attested + 0.005)
    return [senses[at] for at in np.argsort(-merits, kind="stable")[:MOST_SENSES]]


def _alike_in_use(directions: np.ndarray, fits: np.ndarray, centuries: np.ndarray) -> np.ndarray:
    """Wordings of one sense fit the same uses in the same ages: wine is not coffee, though both are drunk."""
    trust = len(centuries) / (len(centuries) + _FEW)
    if not trust:
        return directions @ directions.T
    varying = unit(fits - fits.mean(axis=1, keepdims=True))
    trends = varying @ unit(centuries - centuries.mean())
    observed = varying @ varying.T - AGE * np.abs(trends[:, None] - trends)
    return trust * observed + (1 - trust) * directions @ directions.T
