"""Split a job's work. The job takes shards too, so it finishes even if no other worker comes."""

import time
from collections.abc import Callable
from typing import Any

from workers.errors import Failure
from workers.locks import advisory_lock
from workers.models import Job, Shard
from workers.registry import shard_function, shard_name


def share(
    job: Job, function: Callable[[Any], Any], arguments: list[Any], report: Callable[[int, int], None]
) -> list[Any]:
    from workers.app import SHARDS, wake

    rows = Shard.objects.bulk_create(
        Shard(job=job, function=shard_name(function), argument=argument) for argument in arguments
    )
    ids = [row.pk for row in rows]
    batch = Shard.objects.filter(pk__in=ids).order_by("pk")
    wake(SHARDS, ids[1:])
    while waiting := list(batch.filter(done=False).values_list("pk", flat=True)):
        report(len(ids) - len(waiting), len(ids))
        # A shard that failed or died elsewhere is free again, so its error is raised here, in the job.
        if not any(work_on(shard_id) for shard_id in waiting):
            time.sleep(0.05)
    results = list(batch.values_list("result", flat=True))
    batch.delete()
    if len(results) < len(ids):
        raise Failure("A later attempt at this job has taken over.")
    return results


def work_on(shard_id: int) -> bool:
    """Do this shard, unless it is done or someone else has it."""
    waiting = Shard.objects.filter(pk=shard_id, done=False, job__state=Job.State.RUNNING)
    with advisory_lock(f"shard:{shard_id}") as held:
        if not held or not (row := waiting.first()):
            return False
        waiting.update(result=shard_function(row.function)(row.argument), done=True)
        return True
