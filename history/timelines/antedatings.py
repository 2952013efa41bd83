"""Queue the uses in new texts that may be older than a confirmed sense. No entry is changed."""

import numpy as np

from corpus.current import current_corpus
from history.documents.entry import Sense
from history.methods.occurrences import find
from history.methods.records import UNDATED, Assignments
from history.models import Antedating, Entry
from history.timelines.stored import open_timeline
from history.timelines.uses import uses_of
from history.timelines.words import newest_text

_PER_SENSE = 10


def watch(entry: Entry) -> int:
    newest, corpus = newest_text(), current_corpus()
    found = []
    if find(corpus, entry.word).counts[corpus.texts.ids > entry.last_text].any():
        opened = open_timeline(entry.word)
        uses = uses_of(opened)
        real = np.isin(uses.text_ids, corpus.texts.ids[~corpus.texts.made_up])
        fresh = real & (uses.text_ids > entry.last_text) & ~uses.confirmed & (uses.years != UNDATED)
        senses = enumerate(opened.timeline.document.senses)
        found = [
            each
            for place, sense in senses
            for each in _earlier(entry, sense, uses, fresh & (uses.senses == place))
        ]
    Antedating.objects.bulk_create(found, ignore_conflicts=True)
    Entry.objects.filter(pk=entry.pk, last_text__lt=newest).update(last_text=newest)
    return len(found)


def _earlier(entry: Entry, sense: Sense, uses: Assignments, wanted: np.ndarray) -> list[Antedating]:
    if (known := sense.attested.year_ah) is None:
        return []
    rows = (uses.row(int(number)) for number in np.flatnonzero(wanted & (uses.years < known)))
    own = [use for use in rows if use.doubt not in ("quotation", "addition")][:_PER_SENSE]
    return [
        Antedating(
            entry=entry,
            text_id=use.text_id,
            offset=use.offset,
            length=use.length,
            sense=sense.key,
            confidence=use.confidence,
            known_year=known,
        )
        for use in own
    ]
