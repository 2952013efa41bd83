"""The table of a word's uses: kept beside its timeline, and read a page at a time."""

import io
from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from typing import Any

import numpy as np

from corpus.current import current_corpus
from corpus.index.query import Filter
from history.charts.records import Passage
from history.methods.records import UNASSIGNED, Assignments
from history.models import Judgement, StoredTimeline
from history.timelines.confirmed import Verdicts, verdicts_of
from history.timelines.passages import passages_of
from history.timelines.stored import Opened


def packed(uses: Assignments) -> bytes:
    archive = io.BytesIO()
    np.savez(archive, **{column.name: getattr(uses, column.name) for column in fields(uses)})
    return archive.getvalue()


def uses_of(opened: Opened) -> Assignments:
    """Another editor's change may have replaced the stored table since the timeline was opened."""
    stored = StoredTimeline.objects.filter(word=opened.word, stamp=opened.stamp)
    if archive := stored.values_list("uses", flat=True).first():
        return Assignments(**np.load(io.BytesIO(archive), allow_pickle=False))
    from history.timelines.building import build

    return build(opened.word, opened.entry)[1]


@dataclass(frozen=True, slots=True)
class Chosen:
    """Some of a word's uses, oldest first. Only a slice that is asked for is read from the texts."""

    opened: Opened
    uses: Assignments
    rows: np.ndarray
    verdicts: Verdicts

    def __len__(self) -> int:
        return len(self.rows)

    def __getitem__(self, part: Any) -> Sequence[Passage]:
        passages = passages_of(map(self.uses.row, self.rows[part]), self.opened.keys)
        return [
            replace(each, verdict=self.verdicts.get((each.text_id, each.offset), "")) for each in passages
        ]


def choose_uses(
    opened: Opened,
    sense: str = "",
    century: int | None = None,
    region: str = "",
    author: str = "",
    pending: bool = False,
) -> Chosen:
    """`sense` is a key, or `Judgement.REJECTED` for the uses in no sense. `pending` leaves out the judged."""
    uses = uses_of(opened)
    verdicts = verdicts_of(opened.entry)
    rows = uses.where(sense=_position(opened, sense), century=century)
    if region or author:
        texts = current_corpus().texts
        wanted = texts.select(Filter(regions=[region] * bool(region), authors=[author] * bool(author)))
        rows = rows[np.isin(uses.text_ids[rows], texts.ids[wanted])]
    if pending:
        places = uses.text_ids[rows].astype(np.int64) << 32 | uses.offsets[rows]
        rows = rows[~np.isin(places, [text << 32 | offset for text, offset in verdicts])]
    return Chosen(opened, uses, rows, verdicts)


def sense_at(opened: Opened, text_id: int, offset: int) -> str:
    """The key of the sense that a use now has, if any."""
    uses = uses_of(opened)
    found = uses.senses[(uses.text_ids == text_id) & (uses.offsets == offset)]
    return opened.keys[found[0]] if len(found) and found[0] != UNASSIGNED else ""


def _position(opened: Opened, sense: str) -> int | None:
    if sense in ("", Judgement.REJECTED):
        return UNASSIGNED if sense else None
    return opened.keys.index(opened.timeline.document.sense(sense).key)
