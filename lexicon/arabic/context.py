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

    weights, tags = (
        np.zeros((len(readings) + 1, _WIDTH), np.float32),
        np.zeros((len(readings) + 1, _WIDTH), np.uint8),
    )
    for rank in range(_WIDTH):
        weights[:-1, rank] = [own[rank].weight if rank < len(own) else 0 for own in readings]
        tags[:-1, rank] = [own[rank].tag if rank < len(own) else 0 for own in readings]
    cues, roles = np.divmod(tags, len(Role))
    odds = np.array([_ODDS[cue] for cue in Cue], np.float32)

    # The last row stands for a break: it expects nothing, and nothing is learnt from it.
    padded = np.concatenate(([-1], np.maximum(np.asarray(ids, np.int32), -1), [-1]))
    places = np.flatnonzero((weights[:, 1] > 0)[padded])
    before, own, after = padded[places - 1], padded[places], padded[places + 1]
    scores = weights[own] * odds[cues[before, :1], roles[own]]
    scores *= np.where(after[:, None] < 0, 1, odds[cues[own], roles[after, :1]])
    ranks = np.zeros(len(padded), np.uint8)
    ranks[places] = scores.argmax(axis=1)
    return ranks[1:-1]
