"""The Celery app. Its messages only wake a worker up: the rows in Postgres say what to do."""

import logging

from celery import Celery
from kombu.exceptions import OperationalError

JOBS, SHARDS = "jobs", "shards"  # two queues, so that a short job never waits behind a long one's shards

app = Celery("warraq")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.conf.update(
    accept_content=["json"],
    task_ignore_result=True,
    task_acks_late=False,  # with Redis, late acknowledgement runs a long task twice
    task_publish_retry=False,
    worker_hijack_root_logger=False,
    worker_prefetch_multiplier=1,
    worker_enable_remote_control=False,
    broker_connection_retry_on_startup=True,
    broker_connection_max_retries=None,
)


@app.task(name="run_job")
def run_job(job_id: int) -> None:
    from workers.queued import run_queued

    run_queued(job_id)


@app.task(name="run_shard")
def run_shard(shard_id: int) -> None:
    from workers.shards import work_on

    work_on(shard_id)


def wake(queue: str, row_ids: list[int]) -> None:
    """Losing these messages loses nothing: the sweep sends jobs again, and a job does its own shards."""
    task = run_job if queue == JOBS else run_shard
    try:
        with app.connection_for_write() as connection:
            connection.ensure_connection(max_retries=0)
            for row_id in row_ids:
                task.apply_async([row_id], queue=queue, connection=connection)
    except (OperationalError, *app.connection_for_write().connection_errors) as error:
        logging.getLogger(__name__).warning("Redis did not answer: %s", error)
