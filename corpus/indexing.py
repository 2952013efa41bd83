"""Bring the index up to date with the stored texts, sharing the work among the workers."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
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

SMALL_SEGMENT_WORDS = 100_000
MOST_SMALL_SEGMENTS = 24  # each segment costs every query a little, so a heap of small ones is packed again
_LAYOUT = {"verse": VERSE, "heading": HEADING}


def update_index(context: JobContext, afresh: bool = False) -> dict[str, int]:
    """Index the texts that are not indexed yet. Removed ones stay in, so that putting one back is instant."""
    with advisory_lock("index", wait=True):
        touch()
        digests = dict(Text.everything.values_list("id", "digest"))
        before = Index() if afresh else _reusable_index()
        kept = _segments_to_keep(before, digests)
        planned = {_name(ids, digests): ids for ids in _plan(digests.keys() - _text_ids(before, kept))}
        if not planned and kept == before.names:
            return {gettext_noop("Words indexed"): 0}
        run = context.start_run(RUN_KIND, inputs={"format": build.FORMAT, "texts": len(digests)})
        index = _build(context, run, planned, before, kept)
        summary = {gettext_noop("Words indexed"): int(index.bases[-1] - index.bases[len(kept)])}
        context.publish(run, summary)
    _launch_followers(context)
    return summary


def _reusable_index() -> Index:
    run = current_run(RUN_KIND)
    return open_index(run.key if run and run.inputs["format"] == build.FORMAT else None)


def _name(text_ids: Iterable[int], digests: Mapping[int, str]) -> str:
    """A segment is named for its content, so one made from another database's texts is never trusted."""
    return hashlib.sha256(repr([(each, digests.get(each)) for each in text_ids]).encode()).hexdigest()[:20]


def _segments_to_keep(index: Index, digests: Mapping[int, str]) -> list[str]:
    segments = dict(zip(index.names, index.segments, strict=True))
    sound = [
        name for name, segment in segments.items() if name == _name(segment["text_ids"].tolist(), digests)
    ]
    small = {name for name in sound if len(segments[name]["flags"]) < SMALL_SEGMENT_WORDS}
    return sound if len(small) <= MOST_SMALL_SEGMENTS else [name for name in sound if name not in small]


def _text_ids(index: Index, names: Sequence[str]) -> set[int]:
    segments = dict(zip(index.names, index.segments, strict=True))
    return {text_id for name in names for text_id in segments[name]["text_ids"].tolist()}


def _plan(text_ids: set[int]) -> Iterator[list[int]]:
    lengths = Text.everything.order_by("year_ah", "id").values_list("id", "length")
    return build.plan_segments(text for text in lengths if text[0] in text_ids)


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
