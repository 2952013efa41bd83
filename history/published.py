"""What of the dictionary may be seen outside the team."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

import msgspec
from django.db.models import QuerySet

from corpus.models import Text
from history.charts.records import Timeline
from history.documents.entry import Document
from history.documents.evidence import for_others
from history.models import Edition, Entry
from lexicon.arabic.spelling import compatible, search_key
from lexicon.roles import Role, has_role


def current_editions() -> QuerySet[Edition]:
    """The latest edition of each entry that is not withdrawn."""
    return Edition.objects.filter(withdrawn=False).distinct("entry_id").select_related("entry")


def editions_of(word: str) -> list[Edition]:
    """The word's own current edition; else those that it may be, or else those spelt nearly like it."""
    alike = list(current_editions().filter(entry__key=search_key(word)))
    own = [each for each in alike if each.entry.word == word]
    return own or [each for each in alike if compatible(each.entry.word, word)] or alike


def visible_entries(user: Any) -> QuerySet[Entry]:
    """The team sees its latest work first; readers see what is published, in alphabetical order."""
    if has_role(user, Role.LEXICOGRAPHER):
        return Entry.objects.order_by("-changed_at")
    return Entry.objects.filter(editions__withdrawn=False).distinct().order_by("key", "word")


def releasable(documents: Sequence[Document]) -> list[Document]:
    """A text may have been restricted after it was quoted, or published, so the texts are asked each time."""
    digests = {each.digest for document in documents for each in document.quotations}
    hidden = set(Text.everything.filter(digest__in=digests, restricted=True).values_list("digest", flat=True))
    return [for_others(document, hidden) for document in documents]


def published_timelines(editions: Iterable[Edition]) -> list[Timeline]:
    stored = [msgspec.convert(edition.timeline, Timeline) for edition in editions]
    documents = releasable([timeline.document for timeline in stored])
    return [
        replace(timeline, document=document) for timeline, document in zip(stored, documents, strict=True)
    ]
