"""Kill each process with SIGKILL, during each kind of job and during review, and check that nothing is lost.

Needs a scratch home with the sets pwn, awn and lexicons and with proposals. It leaves made-up data there.
"""

import argparse
import contextlib
import http.client
import itertools
import random
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from benchmarks.browsing import Visitor
from benchmarks.review import Reviewer, Unanswered
from benchmarks.starting import started

BYSTANDERS, STOPPERS = ("web", "redis", "shards"), ("jobs", "postgres")  # only the latter cut a job off
Result = TypeVar("Result")

# A review's transaction lasts milliseconds, so a longer one that has written is the job's.
_IS_WRITING = """SELECT EXISTS (SELECT FROM workers_run WHERE job_id = %s AND finished_at IS NULL)
    OR EXISTS (SELECT FROM pg_stat_activity WHERE backend_xid IS NOT NULL AND backend_type = 'client backend'
               AND clock_timestamp() - xact_start > interval '0.15 s')"""


def when_up(question: Callable[[], Result]) -> Result:
    """Ask Postgres, waiting for it to come back if it is down."""
    from django.db import InterfaceError, OperationalError, connection

    for _ in range(1500):
        try:
            return question()
        except (OperationalError, InterfaceError):
            connection.close()
            time.sleep(0.2)
    raise SystemExit("Postgres did not come back.")


@contextlib.contextmanager
def reviewing(port: int, pause: float) -> Iterator[tuple[list[int], Counter[int]]]:
    """Two people review meanwhile. Yields the changes acknowledged, once it ends, and refusals' statuses."""
    stop, changes, refusals = threading.Event(), [], Counter[int]()

    def review(reviewer: Reviewer) -> None:
        while not stop.wait(pause):
            try:
                reviewer.next_card()
                if reviewer.hand:
                    reviewer.decide()
            except Unanswered as unanswered:
                refusals[unanswered.args[0].status] += 1
            except (OSError, http.client.HTTPException):
                continue
        changes.extend(reviewer.changes)

    people = [Reviewer(Visitor(port, f"reviewer-{number}", "lexicographer")) for number in range(2)]
    threads = [threading.Thread(target=review, args=[each]) for each in people]
    for thread in threads:
        thread.start()
    try:
        yield changes, refusals
    finally:
        stop.set()
        for thread in threads:
            thread.join()


def kill(victim: str) -> None:
    """The process and its children, as running out of memory would."""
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


def check_decisions(acknowledged: list[int]) -> None:
    from synsets.models import Decision, Member, Vote

    votes = Vote.objects.filter(change__in=acknowledged)
    assert acknowledged and votes.count() == len(acknowledged), "an acknowledged decision is gone"
    for vote in votes:
        decision = Decision.objects.get(synset=vote.synset_id, lemma=vote.lemma, verdict=vote.verdict)
        assert decision.verdict == "rejected" or Member.objects.filter(synset=vote.synset_id, key=vote.key)


class Trial:
    """One job, from its launch to its end."""

    def __init__(self, name: str) -> None:
        from benchmarks.workloads import WORKLOADS
        from workers.models import Job

        self.expected = when_up(WORKLOADS[name])
        self.job: Any = Job.objects.filter(name=name).first()
        self.kills: list[str] = []
        self.faults: list[str] = []
        self.wait(lambda: self.job.state != "queued")

    def wait(self, until: Callable[[], bool] = lambda: False) -> bool:
        """Whether that came before the job's end."""
        while True:
            when_up(self.job.refresh_from_db)
            if self.job.is_finished or when_up(until):
                return not self.job.is_finished
            time.sleep(0.05)

    def is_writing(self) -> bool:
        from django.db import connection

        with connection.cursor() as cursor:
            cursor.execute(_IS_WRITING, [self.job.pk])
            return cursor.fetchone()[0]

    def kill(self, victim: str, moment: str) -> None:
        kill(victim)
        self.kills.append(f"{victim} {moment}")
        when_up(check_runs_are_whole)
        if self.expected.all_at_once and when_up(self.expected.count) not in (0, self.expected.rows):
            self.faults.append("half of it was visible")

    def finish(self) -> None:
        self.wait()
        job = self.job
        if job.state != "done" and not job.error_sentence:
            self.faults.append("it ended without saying why")
        if job.state == "done" and (rows := self.expected.count()) != self.expected.rows:
            self.faults.append(f"it added {rows} rows for {self.expected.rows}")
        story = f"{job.name:18} {job.state} at attempt {job.attempt}; killed {', '.join(self.kills)}."
        print(story, job.error_sentence, *self.faults, flush=True)
        time.sleep(0.3)  # for the jobs that follow it to be queued
        cancel_other_jobs()


def cancel_other_jobs() -> None:
    """Each kind has a trial of its own."""
    from workers.launch import cancel
    from workers.models import Job

    while others := list(Job.objects.filter(state__in=Job.UNFINISHED)):
        for job in others:
            cancel(job)
        time.sleep(0.2)


def harass(names: list[str], kills: int, chance: random.Random) -> list[Trial]:
    """Each job meets a kill that it should not notice, then one that cuts it off, best as it writes."""
    bystanders, stoppers, trials = itertools.cycle(BYSTANDERS), itertools.cycle(STOPPERS), []

    def left() -> int:
        return kills - sum(len(trial.kills) for trial in trials)

    for name in itertools.cycle(names):
        trials.append(trial := Trial(name))
        trial.kill(next(bystanders), "as it began")
        if left() and trial.wait(trial.is_writing):
            trial.kill(next(stoppers), "as it wrote")
        elif left():  # it wrote too briefly to be caught
            trial.finish()
            seconds = (trial.job.finished_at - trial.job.started_at).total_seconds()
            trials.append(trial := Trial(name))
            time.sleep(chance.uniform(0.1, 0.6) * seconds)
            trial.kill(next(stoppers), "part way" if trial.wait(lambda: True) else "as it ended")
        trial.finish()
        if not left():
            break
    return trials


def main() -> None:
    from warraq.session import site

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=50)
    parser.add_argument("--jobs", type=lambda names: names.split(","), help="by default, every kind")
    parser.add_argument("--pause", type=float, default=0.5, help="seconds between one reviewer's decisions")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    with started() as port, site():
        from benchmarks.workloads import WORKLOADS

        cancel_other_jobs()
        with reviewing(port, options.pause) as (acknowledged, refusals):
            trials = harass(options.jobs or list(WORKLOADS), options.kills, random.Random(options.seed))
        when_up(check_runs_are_whole)
        check_decisions(acknowledged)
        done, cut_off = (
            sum(each.job.state == "done" for each in trials),
            sum(each.job.attempt > 1 for each in trials),
        )
        print(f"{options.kills} kills; all {len(acknowledged)} acknowledged decisions are there")
        print(f"{done} of {len(trials)} jobs finished; {cut_off} had been cut off")
        print("Reviewers' refusals, by status:", dict(refusals))
        assert not any(trial.faults for trial in trials), "a job went wrong; see its line"
        assert 500 not in refusals, "a reviewer met an error that did not say its cause"


if __name__ == "__main__":
    main()
