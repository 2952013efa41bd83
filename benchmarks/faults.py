"""Kill each process with SIGKILL, again and again, during jobs and review, and check that nothing is lost.

Needs a scratch home with proposals, in which it leaves its decisions.
"""

import argparse
import contextlib
import http.client
import itertools
import random
import threading
import time
from collections.abc import Callable
from typing import TypeVar

from benchmarks.browsing import Visitor
from benchmarks.review import Reviewer, Unanswered
from benchmarks.starting import started

VICTIMS = ("jobs", "web", "redis", "postgres", "shards")
Result = TypeVar("Result")


def when_up(question: Callable[[], Result]) -> Result:
    """Ask Postgres, waiting for it to come back if it is down."""
    from django.db import InterfaceError, OperationalError, connection

    for _ in range(600):
        try:
            return question()
        except (OperationalError, InterfaceError):
            connection.close()
            time.sleep(0.2)
    raise SystemExit("Postgres did not come back.")


def review_until(stop: threading.Event, reviewer: Reviewer, pause: float) -> None:
    while not stop.wait(pause):
        with contextlib.suppress(OSError, http.client.HTTPException, Unanswered):
            reviewer.next_card()
            if reviewer.hand:
                reviewer.decide()


def kill(victim: str) -> None:
    """The process and its children, as running out of memory or losing power would."""
    import psutil
    from django.conf import settings

    from warraq.services.daemon import Daemon

    while (process := Daemon(settings.HOME, victim).process()) is None:
        time.sleep(0.1)
    for each in [process, *process.children(recursive=True)]:
        with contextlib.suppress(psutil.NoSuchProcess):
            each.kill()


def check_runs_are_whole() -> None:
    from synsets.models import Proposal
    from workers.models import Run

    for run in Run.objects.filter(is_current=True):
        assert run.finished_at, f"the unfinished run {run.pk} is visible"
        if run.kind == "proposals":
            assert Proposal.objects.filter(run=run).count() >= run.summary["open"], f"run {run.pk} lacks rows"


def harass(job_names: list[str], kills: int, seed: int) -> list[int]:
    """Each job in turn is launched and cut off twice or more, then left to finish."""
    from lexicon.roles import system_user
    from workers.launch import launch
    from workers.models import Job
    from workers.sweep import MOST_ATTEMPTS

    chance, victims, jobs = random.Random(seed), itertools.cycle(VICTIMS), []
    for name in itertools.cycle(job_names):
        job = when_up(lambda name=name: launch(name, system_user()))
        jobs.append(job.pk)

        def state(pk: int = job.pk) -> str:
            return when_up(lambda: Job.objects.get(pk=pk).state)

        for _ in range(min(kills, MOST_ATTEMPTS)):
            while state() == Job.State.QUEUED:
                time.sleep(0.05)
            time.sleep(chance.uniform(0, 1))
            print(f"{name} is {state()}: killing {(victim := next(victims))}", flush=True)
            kill(victim)
            kills -= 1
            when_up(check_runs_are_whole)
            if state() not in Job.UNFINISHED:
                break
        while state() in Job.UNFINISHED:
            time.sleep(0.5)
        if not kills:
            return jobs
    raise SystemExit("Name at least one job.")


def main() -> None:
    from warraq.session import site

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=50)
    parser.add_argument("--jobs", default="propose,index,vectors,map,senses,audit,backup")
    parser.add_argument("--pause", type=float, default=0.2, help="seconds between one reviewer's decisions")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    with started() as port, site():
        from synsets.models import Decision, Member, Vote
        from workers.models import Job

        stop = threading.Event()
        reviewers = [Reviewer(Visitor(port, f"reviewer-{number}", "lexicographer")) for number in range(2)]
        threads = [
            threading.Thread(target=review_until, args=(stop, each, options.pause)) for each in reviewers
        ]
        for thread in threads:
            thread.start()
        try:
            jobs = harass(options.jobs.split(","), options.kills, options.seed)
        finally:
            stop.set()
            for thread in threads:
                thread.join()
        when_up(check_runs_are_whole)
        acknowledged = [change for reviewer in reviewers for change in reviewer.changes]
        votes = Vote.objects.filter(change__in=acknowledged)
        assert acknowledged and votes.count() == len(acknowledged), "an acknowledged decision is gone"
        for vote in votes:
            decision = Decision.objects.get(synset=vote.synset_id, lemma=vote.lemma, verdict=vote.verdict)
            assert decision.verdict == "rejected" or Member.objects.filter(
                synset=vote.synset_id, key=vote.key
            )
        failed = Job.objects.filter(pk__in=jobs).exclude(state=Job.State.DONE)
        print(f"{options.kills} kills; all {len(acknowledged)} acknowledged decisions are there")
        print(
            f"{len(jobs) - len(failed)} of {len(jobs)} jobs finished", *(job.error_sentence for job in failed)
        )
        assert all(job.error_sentence for job in failed), "a job ended without saying why"


if __name__ == "__main__":
    main()
