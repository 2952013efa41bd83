"""Tell a sense that the corpus has from one that it lacks, which still draws a few stray uses."""

import numpy as np

from corpus.vectors.space import unit
from history.methods.births import alive
from history.methods.cases import Case, Weighing

# A logistic regression on pseudo-words, which `benchmarks.sense_weights` repeats.
WEIGHTS = {"bias": -0.17, "share": 1.23, "best fits": 0.46}
LIKELY = 0.4  # under a half, since a date withheld costs an editor more than one to reject

_BEST = 5
_AKIN = 0.4  # a correlation


def attested(case: Case, weighing: Weighing, sense: int) -> bool:
    if not len(case.found):
        return False
    eras = (signs(weighing, sense, worth) for worth in eras_of(case, weighing, sense))
    odds = max(sum(WEIGHTS[name] * value for name, value in found.items()) for found in eras)
    return bool(odds > np.log(LIKELY / (1 - LIKELY)) or (case.confirmed == sense).any())


def eras_of(case: Case, weighing: Weighing, sense: int) -> list[np.ndarray]:
    """The uses' worth while the sense lived and, for an old one, also before a new one swamped it."""
    living, worth = alive(weighing.born, case.found.years) > 0.5, case.worth
    if weighing.born[sense] is not None or living.all():
        return [worth * living[sense]]
    return [worth, worth * ~living.all(axis=0)]


def signs(weighing: Weighing, sense: int, worth: np.ndarray) -> dict[str, float]:
    kin = _kin(weighing.fits, sense)
    rivals = weighing.fits[~kin].max(axis=0, initial=1) - 1
    margins = np.sort((weighing.fits[sense] - rivals) * (worth > 0))
    return {
        "bias": 1,
        "share": float(np.log((worth @ weighing.beliefs[kin].sum(axis=0) + 0.5) / (worth.sum() + 1))),
        "best fits": float(margins[-_BEST:].mean()),
    }


def _kin(fits: np.ndarray, sense: int) -> np.ndarray:
    """Glosses that fit the same uses split one sense between them, and vouch for each other."""
    varying = unit(fits - fits.mean(axis=1, keepdims=True))
    return (varying @ varying[sense] > _AKIN) | (np.arange(len(fits)) == sense)
