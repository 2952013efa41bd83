"""Choose among each word's readings by its two neighbours, for a whole text at once."""

from collections.abc import Sequence
from enum import IntEnum
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    import numpy as np


class Role(IntEnum):
    """What a reading is to the word before it."""

    ANY = 0  # it opens with a conjunction or a preposition, so the word before has no hold on it
    NOUN = 1
    ADJECTIVE = 2
    THE_NOUN = 3
    THE_ADJECTIVE = 4
    NAME = 5
    PAST = 6
    PRESENT = 7
    PARTICLE = 8


class Cue(IntEnum):
    """What a reading leads one to expect after it."""

    NONE = 0
    PREPOSITION = 1
    NOUN = 2
    VERB = 3
    PRESENT = 4
    NAME = 5
    ATTRIBUTE = 6  # after a noun with the article
    GENITIVE = 7  # after a noun with neither article nor pronoun
    ARGUMENT = 8  # after a verb


class Reading(NamedTuple):
    lemma: str
    root: str
    pos: str
    weight: float
    stem: str
    known: bool
    tag: int


_WIDTH = 3  # readings beyond these never overtake the first

# How much likelier than usual each role is after each cue.
_ODDS = {
    #                 any  noun adj  the-n the-a name past pres particle
    Cue.NONE: (1, 1, 1, 1, 1, 1, 1, 1, 1),
    Cue.PREPOSITION: (0.1, 2, 1, 2, 0.7, 2, 0.03, 0.03, 0.5),
    Cue.NOUN: (0.2, 2, 1, 2, 0.7, 2, 0.05, 0.05, 0.7),
    Cue.VERB: (0.2, 0.4, 0.3, 0.2, 0.2, 0.3, 4, 3, 1),
    Cue.PRESENT: (0.05, 0.05, 0.05, 0.03, 0.03, 0.05, 0.3, 10, 0.1),
    Cue.NAME: (0.3, 1, 1, 1, 1, 10, 0.1, 0.1, 0.2),
    Cue.ATTRIBUTE: (1.2, 0.5, 0.5, 0.5, 2.5, 1, 1, 1, 1.2),
    Cue.GENITIVE: (0.8, 1, 1.5, 1.5, 0.6, 1, 0.5, 0.5, 0.7),
    Cue.ARGUMENT: (0.6, 1, 0.7, 1.2, 0.6, 1.5, 0.3, 0.7, 1.3),
}


def tag_of(role: Role, cue: Cue) -> int:
    return cue * len(Role) + role


def choose(readings: Sequence[Sequence[Reading]], ids: "np.ndarray") -> "np.ndarray":
    """The rank of each token's reading. `ids` index `readings`; a negative one breaks the text."""
    import numpy as np  # looking up one word must not wait for NumPy

    flat = [reading for own in readings for reading in own]
    starts = np.cumsum([0, *map(len, readings)])
    weights, tags = (
        np.array([one.weight for one in flat], np.float32),
        np.array([one.tag for one in flat], int),
    )
    return choose_ranks(starts, weights, tags, ids)


def choose_ranks(
    starts: "np.ndarray", weights: "np.ndarray", tags: "np.ndarray", ids: "np.ndarray"
) -> "np.ndarray":
    """`choose` on flat arrays, where spelling i has the readings from `starts[i]` to `starts[i + 1]`."""
    import numpy as np

    ids = np.concatenate(([-1], np.asarray(ids, np.int64), [-1]))
    words = np.flatnonzero(ids >= 0)
    first, counts, likeliest = np.zeros_like(ids), np.zeros_like(ids), np.zeros(len(ids), np.uint8)
    first[words] = starts[ids[words]]
    counts[words] = starts[ids[words] + 1] - first[words]
    likeliest[words] = tags[first[words]]

    places, ranks = np.flatnonzero(counts > 1), np.zeros(len(ids), np.uint8)
    # A word with fewer readings repeats its last, which cannot win since argmax takes the first of equals.
    rows = first[places, None] + np.minimum(np.arange(_WIDTH), counts[places, None] - 1)
    odds = np.array([_ODDS[cue] for cue in Cue], np.float32)
    cues, roles = np.divmod(tags[rows], len(Role))
    scores = weights[rows] * odds[likeliest[places - 1, None] // len(Role), roles]
    scores *= np.where(counts[places + 1, None] > 0, odds[cues, likeliest[places + 1, None] % len(Role)], 1)
    ranks[places] = scores.argmax(axis=1)
    return ranks[1:-1]
