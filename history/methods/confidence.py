"""Turn the mixture's beliefs into confidences that come true about as often as they say.

A mixture that learns from its own guesses is far too sure of them. It is to be trusted where the gloss
itself prefers the sense, and where the sense's uses as a whole fit their gloss.
"""

import numpy as np

# A logistic regression on pseudo-words, which `benchmarks.sense_weights` repeats.
WEIGHTS = {"bias": -1.08, "belief": 0.17, "own": 0.17, "standing": 1.16, "verdicts": 0.53}

_NO_RIVAL = 3.0
_FEW = 2.0


def signs(
    beliefs: np.ndarray, fits: np.ndarray, alive: np.ndarray, confirmed: np.ndarray, worth: np.ndarray
) -> dict[str, np.ndarray]:
    """What speaks for each use's likeliest sense."""
    best, senses = beliefs.argmax(axis=0), len(beliefs)
    chosen = best == np.arange(senses)[:, None]
    belief, own = beliefs.max(axis=0).clip(1e-3, 0.999), fits[best, np.arange(len(best))]
    rival = np.where(chosen | (alive < 0.1), -np.inf, fits).max(axis=0)
    margin = np.minimum(own - np.maximum(rival, 0), _NO_RIVAL)
    mass = np.bincount(best, worth, senses) + _FEW
    return {
        "bias": np.ones(len(best)),
        "belief": np.log(belief / (1 - belief)),
        "own": own.clip(-1, 4),
        "standing": (np.bincount(best, worth * margin, senses) / mass)[best],
        "verdicts": np.log1p(np.bincount(confirmed[confirmed >= 0], minlength=senses))[best],
    }


def confidences(
    beliefs: np.ndarray, found: dict[str, np.ndarray], old_enough: np.ndarray, confirmed: np.ndarray
) -> np.ndarray:
    odds = sum(WEIGHTS[name] * values for name, values in found.items())
    calibrated = np.minimum((1 + np.tanh(odds / 2)) / 2, beliefs.max(axis=0))
    calibrated *= old_enough[beliefs.argmax(axis=0), np.arange(len(confirmed))]
    return np.where(confirmed >= 0, 1, calibrated).astype(np.float32)
