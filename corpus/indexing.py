"""Bring the index up to date with the stored texts, sharing the work among the workers."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from corpus.bodies import bodies
from corpus.current import RUN_KIND, touch
from corpus.index import build
from corpus.index.flags import HEADING, VERSE
from corpus.index.scanning import Source
from corpus.index.store import Index
from corpus.models import Span, Text
from corpus.opening import open_index
from lexicon.morphology import lemmatiser
from workers.context import JobContext
from workers.launch import launch
from workers.locks import advisory_lock
from workers.models import Run
from workers.registry import job_kinds, shard
from workers.runs import current_run

MOST_SMALL_SEGMENTS = 24  # each segment costs every query a little, so a heap of small ones is packed again
_LAYOUT = {"verse": VERSE, "heading": HEADING}

Stored = dict[int, tuple[str, int]]  # each text's digest and length, oldest first


def update_index(context: JobContext, afresh: bool = False) -> dict[str, int]:
    """Index the texts that are not indexed yet. Removed ones stay in, so that putting one back is instant."""
    with advisory_lock("index", wait=True):
        touch()
        stored, before = _stored_texts(), Index() if afresh else _reusable_index()
        kept = _segments_to_keep(before, stored)
        planned = _plan(stored, indexed={text_id for ids in kept.values() for text_id in ids})
        if not planned and list(kept) == before.names:
            return {gettext_noop("Words indexed"): 0}
        run = context.start_run(RUN_KIND, inputs={"format": build.FORMAT, "texts": len(stored)})
        index = _build(context, run, planned, before, list(kept))
        summary = {gettext_noop("Words indexed"): int(index.bases[-1] - index.bases[len(kept)])}
        context.publish(run, summary)
    _launch_followers(context)
    return summary


def _stored_texts() -> Stored:
    texts = Text.everything.filter(emptied=False).order_by("year_ah", "id")
    rows = texts.values_list("id", "digest", "length").iterator(20_000)
    return {text_id: (digest, length) for text_id, digest, length in rows}


def _reusable_index() -> Index:
    run = current_run(RUN_KIND)
    return open_index(run.key if run and run.inputs["format"] == build.FORMAT else None)


def _name(text_ids: Iterable[int], stored: Stored) -> str:
    """A segment is named for its content, so one made from another database's texts is never trusted."""
    digests = [(each, stored[each][0] if each in stored else None) for each in text_ids]
    return hashlib.sha256(repr(digests).encode()).hexdigest()[:20]


def _segments_to_keep(index: Index, stored: Stored) -> dict[str, list[int]]:
    held = zip(index.names, (segment["text_ids"].tolist() for segment in index.segments), strict=True)
    sound = {name: ids for name, ids in held if name == _name(ids, stored)}
    least = build.SEGMENT_CHARACTERS // 3
    large = {name: ids for name, ids in sound.items() if sum(stored[each][1] for each in ids) >= least}
    return sound if len(sound) - len(large) <= MOST_SMALL_SEGMENTS else large


def _plan(stored: Stored, indexed: set[int]) -> dict[str, list[int]]:
    waiting = ((text_id, length) for text_id, (_digest, length) in stored.items() if text_id not in indexed)
    return {_name(ids, stored): ids for ids in build.plan_segments(waiting)}


def _build(
    context: JobContext, run: Run, planned: dict[str, list[int]], before: Index, kept: list[str]
) -> Index:
    key = str(run.key)
    context.map(scan_segment, [(key, name, ids) for name, ids in planned.items()], _("Finding the words"))
    batches = build.list_new_spellings(run.folder, list(planned), before)
    context.map(analyse_batch, [(key, batch) for batch in range(batches)], _("Analysing new spellings"))
    build.merge_vocabulary(run.folder, batches, before)
    context.map(seal_segment, [(key, name) for name in planned], _("Writing the index"))
    return build.finish(run.folder, list(planned), before, kept)


def _launch_followers(context: JobContext) -> None:
    """What follows the `index` job must also follow indexing that was done as part of another job."""
    for kind in job_kinds().values():
        if context.job.name != RUN_KIND and RUN_KIND in kind.after and kind.when():
            launch(kind.name, context.actor)


def _folder(run_key: str) -> Path:
    return Run(key=UUID(run_key)).folder


@shard
def scan_segment(argument: Any) -> None:
    run_key, name, text_ids = argument
    layouts = defaultdict(list)
    for text_id, start, end, kind in Span.objects.filter(text_id__in=text_ids, kind__in=_LAYOUT).values_list(
        "text_id", "start", "end", "kind"
    ):
        layouts[text_id].append((start, end, _LAYOUT[kind]))
    read = dict(bodies(text_ids))
    build.scan_segment(
        _folder(run_key), name, (Source(each, read.pop(each, ""), layouts[each]) for each in text_ids)
    )


@shard
def analyse_batch(argument: Any) -> None:
    run_key, batch = argument
    build.analyse_batch(_folder(run_key), batch, lemmatiser().readings)


@shard
def seal_segment(argument: Any) -> None:
    run_key, name = argument
    build.seal_segment(_folder(run_key), name)
