"""Everything that a timeline page shows, so that a stored one is drawn without touching the corpus."""

from dataclasses import dataclass, field

from history.documents.entry import Document


@dataclass(frozen=True, slots=True, kw_only=True)
class Passage:
    """One use in its context. `sense` is the key of a sense; `doubt` says why the use sets no date."""

    text_id: int
    offset: int
    before: str
    match: str
    after: str
    title: str
    author: str
    year_ah: int | None
    made_up: bool = False
    sense: str = ""
    confidence: float = 0.0
    confirmed: bool = False
    doubt: str = ""
    verdict: str = ""


@dataclass(frozen=True, slots=True)
class Writer:
    name: str
    year_ah: int
    count: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Place:
    key: str
    name_ar: str
    name_en: str
    latitude: float | None
    longitude: float | None
    year_ah: int
    count: int
    first: bool
    confirmed: bool = False


@dataclass(frozen=True, slots=True)
class Level:
    """One century: its uses, and a share or a rate per million words with its interval."""

    century: int
    count: int
    value: float
    low: float
    high: float


@dataclass(frozen=True, slots=True, kw_only=True)
class Story:
    """The word or one of its senses through time. Lists are oldest first; `writers` may be cut short."""

    count: int = 0
    first: Passage | None = None
    last_year: int | None = None
    antedatings: tuple[Passage, ...] = ()
    typical: tuple[Passage, ...] = ()
    levels: tuple[Level, ...] = ()
    writers: tuple[Writer, ...] = ()
    writer_count: int = 0
    places: tuple[Place, ...] = ()
    confirmed_places: tuple[Place, ...] = ()


@dataclass(frozen=True, slots=True)
class Novelty:
    """Uses that resemble each other and no gloss."""

    keywords: tuple[str, ...]
    story: Story


@dataclass(frozen=True, slots=True)
class Homograph:
    word: str
    pos: str
    count: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Timeline:
    """`document` is dated by confirmed evidence alone; the stories are computed, and so are suggestions."""

    document: Document
    word: Story = Story()
    senses: dict[str, Story] = field(default_factory=dict)
    novelties: tuple[Novelty, ...] = ()
    homographs: tuple[Homograph, ...] = ()
    unassigned: int = 0
    sample: int = 0  # the uses that were read, if not all were
    made_up: bool = False
