"""Reduce an entry to what editors have confirmed, and date it by that alone."""

from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from history.documents.entry import Attested, Document, Quotation, Sense
from history.documents.outline import without_sense


@dataclass(frozen=True, slots=True)
class Sighting:
    """A confirmed use, as far as it bears on date, author and place."""

    year_ah: int | None
    author: str
    place: str
    made_up: bool = False


def with_evidence(document: Document, sightings: Mapping[str, Sequence[Sighting]]) -> Document:
    """Each sense dated by its quotations and confirmed uses. Made-up texts are evidence of nothing."""
    senses = tuple(_dated(sense, sightings.get(sense.key, ())) for sense in document.senses)
    whole = joined([document.attested, *(sense.attested for sense in senses if sense.confirmed)])
    return replace(document, senses=senses, attested=whole)


def confirmed_only(document: Document) -> Document:
    for sense in document.senses:
        if not sense.confirmed:
            document = without_sense(document, sense.key)
    return document


def for_others(document: Document, restricted: Container[str] = ()) -> Document:
    """Without the quotations that may not leave the team: made-up ones, and those of restricted texts."""

    def may_leave(quotation: Quotation) -> bool:
        return not (quotation.made_up or quotation.restricted or quotation.digest in restricted)

    senses = (
        replace(sense, absorbed=(), quotations=tuple(filter(may_leave, sense.quotations)))
        for sense in document.senses
    )
    return replace(document, senses=tuple(senses))


def _sighting_of(quotation: Quotation) -> Sighting:
    return Sighting(quotation.year_ah, quotation.author, quotation.place, quotation.made_up)


def _dated(sense: Sense, sightings: Sequence[Sighting]) -> Sense:
    seen = [*sightings, *map(_sighting_of, sense.quotations)]
    each = [
        Attested(year_ah=one.year_ah, authors=(one.author,), first_places=(one.place,))
        for one in seen
        if one.year_ah is not None and not one.made_up
    ]
    return replace(sense, confirmed=sense.confirmed or bool(seen), attested=joined([sense.attested, *each]))


def joined(parts: Iterable[Attested]) -> Attested:
    ordered = sorted(parts, key=lambda part: (part.year_ah is None, part.year_ah or 0))
    year = ordered[0].year_ah
    first = _names(place for part in ordered if part.year_ah == year for place in part.first_places)
    places = _names(place for part in ordered for place in part.first_places + part.spread)
    return Attested(
        year_ah=year,
        authors=_names(author for part in ordered for author in part.authors),
        first_places=first,
        spread=tuple(place for place in places if place not in first),
    )


def _names(names: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, names)))
