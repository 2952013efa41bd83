"""How much a word's senses have shifted, and in which century."""

from dataclasses import dataclass

import numpy as np

from history.methods.records import Draft, SenseHistory

_MOST_A_CENTURY = 40  # uses' worth, so that one well-filled century does not speak for an age
# Where no period dictionary has the falling sense, the two are often one sense in two modern wordings.
_UNWITNESSED = 0.6
_PLAIN_RISE = 1.5  # standard deviations


@dataclass(frozen=True, slots=True)
class Turn:
    """`change` is the share that the rising sense gained from `century` on, discounted for doubt."""

    change: float
    century: int
    rising: int
    falling: int


def turning_point(draft: Draft) -> Turn | None:
    """Between two senses that can be dated, after two centuries of uses at least."""
    dated = [at for at, sense in enumerate(draft.senses) if sense.trace.first]
    if len(dated) < 2 or len(draft.senses[0].shares) < 3:
        return None
    worth = _worth(draft)
    gains = _gains(np.array([[level.share for level in draft.senses[at].shares] for at in dated]), worth)
    before = worth.cumsum()[:-1]
    certain = gains.max(axis=0) - np.sqrt(1 / before + 1 / (worth.sum() - before)) / 2
    at = int(certain[1:].argmax()) + 1
    rising, falling = dated[gains[:, at].argmax()], dated[gains[:, at].argmin()]
    change = round(float(certain[at]) * _trust(draft.senses[rising], draft.senses[falling], worth, at), 3)
    return Turn(change, draft.senses[0].shares[at + 1].century, rising, falling) if change > 0 else None


def _worth(draft: Draft) -> np.ndarray:
    widths = np.array([[level.high - level.low for level in sense.shares] for sense in draft.senses])
    return np.minimum(1 / (widths.max(axis=0) ** 2 + 1e-6), _MOST_A_CENTURY)


def _gains(values: np.ndarray, worth: np.ndarray) -> np.ndarray:
    """For each cut between two centuries: the mean of each row after it, less its mean before."""
    sums, sizes = (values * worth).cumsum(axis=-1), worth.cumsum()
    return (sums[..., -1:] - sums[..., :-1]) / (sizes[-1] - sizes[:-1]) - sums[..., :-1] / sizes[:-1]


def _trust(rising: SenseHistory, falling: SenseHistory, worth: np.ndarray, cut: int) -> float:
    """A word that only grew commoner hands its late uses to a modern gloss that fits them no better."""
    rise = _gains(np.array([rising.fits[level.century] for level in rising.shares]), worth)[cut]
    witnessed = any(gloss.year_ah is not None for gloss in falling.sense.glosses)
    return float(np.clip(rise / _PLAIN_RISE, 0, 1)) * (1 if witnessed else _UNWITNESSED)
