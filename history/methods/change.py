"""How much a word's senses have shifted, and in which century."""

from dataclasses import dataclass

import numpy as np

from history.methods.records import Draft

_MOST_A_CENTURY = 40  # uses' worth, so that one well-filled century does not speak for an age
# Where no period dictionary has the falling sense, the two are often one sense in two modern wordings.
_UNWITNESSED = 0.6


@dataclass(frozen=True, slots=True)
class Turn:
    """`change` is the share that the rising sense gained from `century` on, less its margin of error."""

    change: float
    century: int
    rising: int
    falling: int


def turning_point(draft: Draft) -> Turn | None:
    if len(draft.senses) < 2 or len(draft.senses[0].shares) < 2:
        return None
    shares = np.array([[level.share for level in sense.shares] for sense in draft.senses])
    widths = np.array([[level.high - level.low for level in sense.shares] for sense in draft.senses])
    worth = np.minimum(1 / (widths.max(axis=0) ** 2 + 1e-6), _MOST_A_CENTURY)
    sums, sizes = (shares * worth).cumsum(axis=1), worth.cumsum()
    before, after = sizes[:-1], sizes[-1] - sizes[:-1]
    gains = (sums[:, -1:] - sums[:, :-1]) / after - sums[:, :-1] / before
    certain = gains.max(axis=0) - np.sqrt(1 / before + 1 / after) / 2
    at = int(certain.argmax())
    century = draft.senses[0].shares[at + 1].century
    rising, falling = int(gains[:, at].argmax()), int(gains[:, at].argmin())
    witnessed = any(gloss.year_ah is not None for gloss in draft.senses[falling].sense.glosses)
    change = round(float(certain[at]) * (1 if witnessed else _UNWITNESSED), 3)
    return Turn(change, century, rising, falling) if change > 0 else None
