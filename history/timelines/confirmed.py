"""Gather what editors have confirmed in an entry: its verdicts and its quotations from the corpus."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from corpus.models import Text
from history.documents.entry import Document
from history.documents.evidence import Sighting
from history.models import Entry, Judgement

Verdicts = dict[tuple[int, int], str]  # by a text's id and an offset


@dataclass(frozen=True, slots=True)
class Confirmed:
    """`sense` is the key of a sense that the entry now has, or `Judgement.REJECTED`."""

    text: Text
    offset: int
    sense: str

    @property
    def place(self) -> tuple[int, int]:
        return self.text.pk, self.offset

    @property
    def sighting(self) -> Sighting:
        text = self.text
        return Sighting(text.year_ah, text.author, text.region.name_ar if text.region else "", text.made_up)


def confirmed_uses(entry: Entry) -> list[Confirmed]:
    return confirmed_by_entry([entry])[0]


def verdicts_of(entry: Entry | None) -> Verdicts:
    return {use.place: use.sense for use in confirmed_uses(entry)} if entry else {}


def confirmed_by_entry(entries: Sequence[Entry]) -> list[list[Confirmed]]:
    judged = defaultdict(list)
    for each in Judgement.objects.filter(entry__in=entries, text__removed=False).select_related(
        "text__region"
    ):
        judged[each.entry_id].append(each)
    documents = [entry.document for entry in entries]
    texts = _quoted_texts(documents)
    return [_in_force(own, judged[entry.pk], texts) for entry, own in zip(entries, documents, strict=True)]


def quoted_uses(document: Document) -> list[Confirmed]:
    return _quoted(document, _quoted_texts([document]))


def sightings_by_sense(uses: list[Confirmed]) -> dict[str, list[Sighting]]:
    found: dict[str, list[Sighting]] = {}
    for use in uses:
        found.setdefault(use.sense, []).append(use.sighting)
    return found


def _in_force(document: Document, judged: list[Judgement], texts: dict[str, Text]) -> list[Confirmed]:
    """Verdicts on a sense that was removed lie dormant, and return if the removal is reverted."""
    heirs = document.heirs() | {Judgement.REJECTED: Judgement.REJECTED}
    uses = [Confirmed(each.text, each.offset, heirs[each.sense]) for each in judged if each.sense in heirs]
    by_place = {use.place: use for use in (*uses, *_quoted(document, texts))}
    return [by_place[place] for place in sorted(by_place)]


def _quoted_texts(documents: Iterable[Document]) -> dict[str, Text]:
    digests = {each.digest for document in documents for each in document.quotations} - {""}
    return Text.objects.select_related("region").in_bulk(digests, field_name="digest")


def _quoted(document: Document, texts: dict[str, Text]) -> list[Confirmed]:
    return [
        Confirmed(texts[each.digest], each.offset, sense.key)
        for sense in document.senses
        for each in sense.quotations
        if each.digest in texts
    ]
