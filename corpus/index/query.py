"""What can be asked of the corpus. Plain values only, so that a form can name them without NumPy."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import StrEnum

MOST_WORDS = 12
LONGEST_QUERY = 200
LONGEST_SPELLING = 40  # a longer run of letters is no word, and counts as a pause
FARTHEST = 20
MOST_MATCHES = 5_000_000  # of more, all are counted and this many are drawn by lot


class By(StrEnum):
    AUTO = "auto"
    LEMMA = "lemma"
    FORM = "form"
    EXACT = "exact"
    ROOT = "root"


class Breadth(StrEnum):
    """Which readings of a spelling let it be found."""

    LIKELIEST = "likeliest"
    PLAUSIBLE = "plausible"
    ALL = "all"


class Voice(StrEnum):
    """Whose words are searched."""

    TEXT = "text"  # the author's, and what the author quotes
    OWN = "own"
    ALL = "all"  # later additions too


class Order(StrEnum):
    OLDEST = "oldest"
    NEWEST = "newest"
    BEFORE = "before"
    AFTER = "after"
    MATCH = "match"


@dataclass(frozen=True, slots=True)
class Filter:
    """A bound or a list that is left out lets everything through."""

    first_year: int | None = None
    last_year: int | None = None
    centuries: Collection[int] = ()
    regions: Collection[str] = ()
    authors: Collection[str] = ()
    genres: Collection[str] = ()
    text_ids: Collection[int] = ()


@dataclass(frozen=True, slots=True)
class Query:
    words: str
    by: By = By.AUTO
    breadth: Breadth = Breadth.PLAUSIBLE
    near: str = ""
    within: int = 5
    voice: Voice = Voice.TEXT
    texts: Filter = Filter()
    order: Order = Order.OLDEST
    sample: int | None = None
    seed: int = 1
