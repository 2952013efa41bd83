"""Lay a timeline out as strands: one for the word and one for each sense."""

from dataclasses import dataclass

from history.charts import atlas
from history.charts.records import Passage, Place, Story, Timeline
from history.charts.ridges import Ridge, ridge
from history.documents.entry import Attested, Document, Sense

COLOURS = 8


@dataclass(frozen=True, slots=True, kw_only=True)
class Strand:
    story: Story
    attested: Attested
    sense: Sense | None = None
    number: str = ""
    colour: int = 0
    top: float = 1.0

    @property
    def key(self) -> str:
        return self.sense.key if self.sense else ""

    @property
    def suggestion(self) -> Passage | None:
        """The computed first use, unless a confirmed one is as old."""
        first, known = self.story.first, self.attested.year_ah
        if first is None or first.year_ah is None or (known is not None and known <= first.year_ah):
            return None
        return first

    @property
    def unquoted_first(self) -> Passage | None:
        """The suggested first use, or else the confirmed one if no quotation is of its year."""
        first, quoted = self.story.first, self.sense.quotations if self.sense else ()
        if not first or not first.confirmed:
            return self.suggestion
        return None if any(each.year_ah == first.year_ah for each in quoted) else first

    @property
    def start(self) -> int | None:
        return self.suggestion.year_ah if self.suggestion else self.attested.year_ah

    @property
    def antedatings(self) -> list[Passage]:
        return [
            each for each in self.story.antedatings if self.start is None or (each.year_ah or 0) < self.start
        ]

    @property
    def is_found(self) -> bool:
        return bool(self.story.count or (self.sense and self.sense.confirmed))

    @property
    def ridge(self) -> Ridge:
        return ridge(self.story.levels, self.start, self.story.last_year, self.top)

    @property
    def places(self) -> list[Place]:
        """Each region once, at its earliest; a confirmed use stands before a suggested one of its year."""
        found: dict[str, Place] = {}
        for place in sorted(
            (*self.story.places, *self.story.confirmed_places), key=lambda each: each.year_ah
        ):
            found.setdefault(place.key, place)
        return list(found.values())


def word_strand(timeline: Timeline) -> Strand:
    top = max((level.value for level in timeline.word.levels), default=0) * 1.15
    return Strand(story=timeline.word, attested=timeline.document.attested, top=top)


def sense_strands(document: Document, stories: dict[str, Story]) -> list[Strand]:
    numbers = document.numbers()
    return [
        Strand(
            story=stories.get(sense.key, Story()),
            attested=sense.attested,
            sense=sense,
            number=numbers[sense.key],
            colour=place % COLOURS + 1,
        )
        for place, sense in enumerate(document.senses)
    ]


def oldest_first(strands: list[Strand]) -> list[Strand]:
    return sorted(strands, key=lambda strand: (strand.start is None, strand.start or 0))


def on_the_map(strand: Strand) -> list[tuple[Place, tuple[int, int]]]:
    return [
        (place, atlas.position(place.longitude, place.latitude))
        for place in strand.places
        if place.longitude is not None and place.latitude is not None
    ]
