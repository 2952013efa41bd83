"""What goes into a draft of a word's history, and what comes out."""

from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np

UNASSIGNED = -1
UNDATED = -32768


@dataclass(frozen=True, slots=True)
class Gloss:
    """One dictionary's wording, in Arabic or English."""

    text: str
    source: str = ""
    year_ah: int | None = None
    examples: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Sense:
    """Glosses that say the same thing, the best wording first."""

    glosses: tuple[Gloss, ...]

    @property
    def text(self) -> str:
        return self.glosses[0].text


@dataclass(frozen=True, slots=True)
class Verdict:
    """An editor's word on one use: the position of its sense, or None if it is no evidence for the word."""

    text_id: int
    offset: int
    sense: int | None


@dataclass(frozen=True, slots=True)
class Use:
    """One occurrence. `doubt`, one of DOUBTS, says why it sets no date."""

    text_id: int
    offset: int
    length: int
    year_ah: int | None
    sense: int | None
    confidence: float
    confirmed: bool = False
    doubt: str = ""


Check = Callable[[int, Use], bool]  # whether a use may date the sense at a position


@dataclass(frozen=True, slots=True)
class Share:
    """A sense in one century: the uses assigned to it, and its estimated share with a 90% interval."""

    century: int
    count: int
    share: float
    low: float
    high: float


@dataclass(frozen=True, slots=True)
class Witness:
    """An author or a region, with its earliest use."""

    name: str
    year_ah: int
    count: int
    text_id: int
    offset: int


@dataclass(frozen=True, slots=True)
class Trace:
    """The history of a word or of a sense. Every list is oldest first."""

    count: int = 0
    first: Use | None = None
    last: Use | None = None
    antedatings: tuple[Use, ...] = ()
    by_century: dict[int, int] = field(default_factory=dict)
    authors: tuple[Witness, ...] = ()
    first_places: tuple[Witness, ...] = ()
    spread: tuple[Witness, ...] = ()


@dataclass(frozen=True, slots=True)
class SenseHistory:
    sense: Sense
    trace: Trace
    shares: tuple[Share, ...] = ()
    typical: tuple[Use, ...] = ()
    fits: tuple[float, ...] = ()  # by century, 0 first: how well all the word's uses fit the gloss


@dataclass(frozen=True, slots=True)
class Cluster:
    """Uses that resemble each other and no gloss: a possible new sense."""

    keywords: tuple[str, ...]
    typical: tuple[Use, ...]
    trace: Trace


@dataclass(frozen=True, slots=True)
class Ranked:
    sense: Sense
    position: int
    probability: float


DOUBTS = ("", "quotation", "addition", "isolated", "homograph", "weak", "rejected", "name")


@dataclass(frozen=True, slots=True)
class Assignments:
    """The uses that were read, oldest first and the undated last. `doubts` are positions in DOUBTS."""

    text_ids: np.ndarray
    offsets: np.ndarray
    lengths: np.ndarray
    years: np.ndarray
    senses: np.ndarray
    confidences: np.ndarray
    confirmed: np.ndarray
    doubts: np.ndarray

    def __len__(self) -> int:
        return len(self.offsets)

    def row(self, number: int, doubt: str = "") -> Use:
        year, sense = int(self.years[number]), int(self.senses[number])
        return Use(
            text_id=int(self.text_ids[number]),
            offset=int(self.offsets[number]),
            length=int(self.lengths[number]),
            year_ah=None if year == UNDATED else year,
            sense=None if sense == UNASSIGNED else sense,
            confidence=round(float(self.confidences[number]), 3),
            confirmed=bool(self.confirmed[number]),
            doubt=DOUBTS[self.doubts[number]] or doubt,
        )

    def where(self, sense: int | None = None, century: int | None = None) -> np.ndarray:
        """The numbers of the rows in one sense (or UNASSIGNED), one century, or both."""
        wanted = np.ones(len(self), dtype=bool)
        if sense is not None:
            wanted &= (self.senses == sense) & (self.doubts != DOUBTS.index("rejected"))
        if century is not None:
            wanted &= centuries_of(self.years) == century
        return np.flatnonzero(wanted)


@dataclass(frozen=True, slots=True)
class Draft:
    """A suggested history: nothing in it is confirmed but the uses that say so."""

    word: Trace
    senses: tuple[SenseHistory, ...]
    clusters: tuple[Cluster, ...]
    uses: Assignments

    @property
    def unassigned(self) -> int:
        return max(self.word.count - sum(each.trace.count for each in self.senses), 0)


def centuries_of(years: np.ndarray) -> np.ndarray:
    """Centuries AH. What precedes the Hijra counts with the first; the undated get 0."""
    return np.where(years == UNDATED, 0, (np.maximum(years.astype(np.int32), 1) + 99) // 100)
