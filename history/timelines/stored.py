"""Keep each timeline until the corpus, the dictionaries, the sense model or the entry changes."""

from collections.abc import Iterable
from dataclasses import dataclass, field

import msgspec

from corpus.current import current_corpus
from history.charts.records import Timeline
from history.drafting.store import MODEL_RUN
from history.models import Entry, StoredTimeline
from history.timelines.words import headword_of, typed_word
from history.verifying.store import model_in_use
from lexicon.dictionaries.lookup import dictionaries_stamp
from workers.runs import current_run

MOST_STORED = 5000
VERSION = 2  # of the drafts: raise it when the same inputs would give another timeline
_DECODER = msgspec.json.Decoder(Timeline)


@dataclass(frozen=True, slots=True)
class Opened:
    """A word's timeline, and its entry if an editor has started one. Equal stamps, equal timelines."""

    word: str
    stamp: str
    timeline: Timeline = field(compare=False)
    entry: Entry | None = field(compare=False)

    @property
    def revision(self) -> int:
        return self.entry.revision if self.entry else 0

    @property
    def keys(self) -> list[str]:
        return [sense.key for sense in self.timeline.document.senses]


def open_timeline(typed: str) -> Opened:
    word = typed_word(typed)
    stored = _stored(word)
    if stored is None and (headword := headword_of(word)) != word:
        word, stored = headword, _stored(headword)
    entry = Entry.objects.filter(word=word).first()
    stamp = _common_stamp() + _own_stamp(entry)
    timeline = _DECODER.decode(stored[1]) if stored and stored[0] == stamp else _draft(word, entry, stamp)
    return Opened(word, stamp, timeline, entry)


def open_timelines(entries: Iterable[Entry]) -> list[Opened]:
    by_word = {entry.word: entry for entry in entries}
    stored = {row.word: row for row in StoredTimeline.objects.filter(word__in=by_word).defer("uses")}
    common = _common_stamp()
    return [
        Opened(word, row.stamp, _DECODER.decode(row.timeline), entry)
        if (row := stored.get(word)) and row.stamp == common + _own_stamp(entry)
        else open_timeline(word)
        for word, entry in by_word.items()
    ]


def _stored(word: str) -> tuple[str, str] | None:
    # A word with no uses is resolved afresh each time: a new text may show it to be a lemma's form.
    return StoredTimeline.objects.filter(word=word, attested=True).values_list("stamp", "timeline").first()


def _common_stamp() -> str:
    run, encoder = current_run(MODEL_RUN), model_in_use()
    return f"{VERSION}/{current_corpus().stamp}/{run.pk if run else ''}/{encoder.pk if encoder else ''}/"


def _own_stamp(entry: Entry | None) -> str:
    return f"{entry.pk}.{entry.revision}.{entry.verdict_count}" if entry else dictionaries_stamp()


def _draft(word: str, entry: Entry | None, stamp: str) -> Timeline:
    # Imported here: drafting needs SciPy, and reading a stored timeline does not.
    from history.timelines.building import build
    from history.timelines.uses import packed

    timeline, uses = build(word, entry)
    values = {
        "stamp": stamp,
        "timeline": msgspec.json.encode(timeline).decode(),
        "uses": packed(uses),
        "attested": len(uses) > 0,
    }
    StoredTimeline.objects.bulk_create(
        [StoredTimeline(word=word, **values)],
        update_conflicts=True,
        unique_fields=["word"],
        update_fields=[*values, "drafted_at"],
    )
    oldest = StoredTimeline.objects.order_by("-drafted_at").values("pk")[MOST_STORED:]
    StoredTimeline.objects.filter(pk__in=oldest).delete()
    return timeline
