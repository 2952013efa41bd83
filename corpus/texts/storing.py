"""The one way a text enters the corpus."""

import hashlib
import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from django.db import transaction

from corpus.current import touch
from corpus.formats.document import Document
from corpus.models import Block, Span, Text
from corpus.texts.describing import fold_names
from lexicon.bulk import copy_values
from lexicon.changes import record_change
from lexicon.models import User
from lexicon.roles import Role, require
from workers.locks import take_turn

_IN_A_WORD = ((0x0621, 0x065F), (0x066E, 0x06D3), (0xFB50, 0xFD3D), (0xFE70, 0xFEFC))


@dataclass(slots=True)
class Arrival:
    """A text that has been read but not stored. Once stored, `same_as` is the text it repeats, if any."""

    text: Text
    document: Document
    notes: list[str] = field(default_factory=list)
    same_as: Text | None = None
    format: str = ""
    encoding: str = ""

    def __post_init__(self) -> None:
        body = self.document.body
        self.text.digest = hashlib.sha256(body.encode()).hexdigest()
        self.text.length, self.text.words = len(body), count_words(body)

    @property
    def opening(self) -> str:
        return self.document.body[:300]


def count_words(body: str) -> int:
    """Runs of Arabic letters and their marks."""
    import numpy as np

    letters = np.zeros(1 << 16, dtype=np.bool_)
    for first, last in _IN_A_WORD:
        letters[first : last + 1] = True
    inside = letters[np.frombuffer(f" {body}".encode("utf-16-le"), dtype=np.uint16)]
    return int(np.count_nonzero(inside[1:] > inside[:-1]))


def notice_repeats(arrivals: Sequence[Arrival]) -> None:
    digests = [arrival.text.digest for arrival in arrivals]
    known = Text.everything.in_bulk(digests, field_name="digest")
    for arrival in arrivals:
        first = known.setdefault(arrival.text.digest, arrival.text)
        arrival.same_as = None if first is arrival.text else first


@transaction.atomic
def add_texts(actor: User, arrivals: Sequence[Arrival]) -> list[Text]:
    """Store those that are new, all or none, as one change."""
    require(actor, Role.EDITOR)
    # Two workers may hold the same text at once.
    take_turn("texts")
    notice_repeats(arrivals)
    if not (new := [arrival for arrival in arrivals if arrival.same_as is None]):
        return []
    texts = Text.everything.bulk_create([fold_names(arrival.text) for arrival in new])
    _store_bodies({each.text.pk: each.document for each in new})
    spans = ((each.text.pk, *span) for each in new for span in dict.fromkeys(each.document.spans))
    copy_values(Span, ("text_id", "start", "end", "kind"), spans)
    record_text_change(actor, "text.add", texts, after=named(texts))
    return texts


@transaction.atomic
def refill(arrivals: Sequence[Arrival]) -> None:
    """Give their bodies back to the emptied texts that these repeat."""
    documents = {each.same_as.pk: each.document for each in arrivals if each.same_as}
    emptied = Text.everything.filter(pk__in=documents, emptied=True).order_by("pk")
    _store_bodies({text.pk: documents[text.pk] for text in emptied.select_for_update(no_key=True)})
    emptied.update(emptied=False)


def record_text_change(
    actor: User, kind: str, texts: Sequence[Text], before: object = None, after: object = None
) -> None:
    record_change(actor, kind, [text.subject for text in texts], before, after)
    touch()


def named(texts: Sequence[Text]) -> dict[str, object]:
    """How the change log names a set of texts."""
    return {"title": texts[0].title} if len(texts) == 1 else {"texts": len(texts)}


def _store_bodies(documents: Mapping[int, Document]) -> None:
    rows = (row for text_id, document in documents.items() for row in _blocks(text_id, document))
    copy_values(Block, ("text_id", "number", "content", "locators"), rows)


def _blocks(text_id: int, document: Document) -> Iterator[tuple[int, int, str, str | None]]:
    body, locators = document.body, document.locators
    begun = 0
    for number, start in enumerate(range(0, len(body), Block.SIZE)):
        in_force = max(begun - 1, 0)
        while begun < len(locators) and locators[begun].start < start + Block.SIZE:
            begun += 1
        own = locators[in_force:begun]
        yield text_id, number, body[start : start + Block.SIZE], json.dumps(own) if own else None
