"""Count the open findings of each queue."""

from collections.abc import Collection
from typing import Any, NamedTuple

from django.db.models import Count, QuerySet

from synsets.audits.dealing import narrowed
from synsets.audits.queues import QUEUES, RUN_KIND, is_open, standing_verdicts
from synsets.models import Finding, Synset
from synsets.remembered import remembered, wordnet_stamp
from synsets.wordnet.bulk import among
from workers.models import Run
from workers.runs import current_run


class QueueCount(NamedTuple):
    name: str
    title: Any
    about: Any
    open: int
    settled: int


def queue_counts() -> list[QueueCount]:
    settled, waiting = (
        dict(standing_verdicts().values_list("queue").annotate(Count("pk"))),
        open_counts(QUEUES),
    )
    return [
        QueueCount(name, queue.title, queue.about, waiting.get(name, 0), settled.get(name, 0))
        for name, queue in QUEUES.items()
    ]


def open_count(queue: str, about: str = "", pos: str = "") -> int:
    return open_counts([queue], about, pos).get(queue, 0)


def open_counts(queues: Collection[str], about: str = "", pos: str = "") -> dict[str, int]:
    if (run := current_run(RUN_KIND)) is None:
        return {}
    # Undoing a verdict that changed nothing leaves the wordnet's stamp as it was.
    key = ("findings", run, *queues, about, pos, wordnet_stamp(), standing_verdicts().count())
    return remembered(key, lambda: _count(run, queues, narrowed(Finding.objects.all(), about, pos)))


def _count(run: Run, queues: Collection[str], among_these: QuerySet[Finding]) -> dict[str, int]:
    """Testing a finding is slow, so only those that may have closed since the audit are tested."""
    found = among_these.filter(run=run, queue__in=queues)
    counts = dict(found.values_list("queue").annotate(count=Count("*")))
    revised = Synset.objects.filter(**({"revised_at__gte": at} if (at := run.inputs.get("read_at")) else {}))
    ids = revised.values_list("pk", flat=True).union(standing_verdicts().values_list("synset", flat=True))
    touched = found.filter(synset__in=among(ids))
    for queue in queues:
        tested = found if queue == "subset" else touched  # its findings depend on a second synset too
        # As part of the aggregate, the test comes after the findings have been narrowed.
        closed = tested.filter(queue=queue).aggregate(closed=Count("pk", filter=~is_open(queue)))["closed"]
        counts[queue] = counts.get(queue, 0) - closed
    return counts
