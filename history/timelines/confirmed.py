"""Gather what editors have confirmed in an entry: its verdicts and its quotations from the corpus."""

from dataclasses import dataclass

from corpus.models import Text
from history.documents.entry import Document
from history.documents.evidence import Sighting
from history.models import Entry, Judgement


@dataclass(frozen=True, slots=True)
class Confirmed:
    """`sense` is the key of a sense that the entry now has, or `Judgement.REJECTED`."""

    text: Text
    offset: int
    sense: str

    @property
    def sighting(self) -> Sighting:
        text = self.text
        return Sighting(text.year_ah, text.author, text.region.name_ar if text.region else "", text.made_up)


def confirmed_uses(entry: Entry) -> list[Confirmed]:
    """Verdicts on a sense that was removed lie dormant, and return if the removal is reverted."""
    document = entry.document
    heirs = document.heirs() | {Judgement.REJECTED: Judgement.REJECTED}
    judged = entry.judgements.filter(text__removed=False, sense__in=heirs).select_related("text__region")
    uses = [
        *(Confirmed(each.text, each.offset, heirs[each.sense]) for each in judged),
        *quoted_uses(document),
    ]
    return sorted(
        {(use.text.pk, use.offset): use for use in uses}.values(), key=lambda use: (use.text.pk, use.offset)
    )


def quoted_uses(document: Document) -> list[Confirmed]:
    quoted = [(sense.key, each) for sense in document.senses for each in sense.quotations if each.digest]
    texts = Text.objects.select_related("region").in_bulk(
        {each.digest for _, each in quoted}, field_name="digest"
    )
    return [Confirmed(texts[each.digest], each.offset, key) for key, each in quoted if each.digest in texts]


def sightings_by_sense(uses: list[Confirmed]) -> dict[str, list[Sighting]]:
    found: dict[str, list[Sighting]] = {}
    for use in uses:
        found.setdefault(use.sense, []).append(use.sighting)
    return found
