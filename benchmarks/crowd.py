"""Twenty reviewers at once, first alone and then while proposals are recomputed and published.

Needs a scratch home with proposals, in which it leaves its decisions.
"""

import argparse
import random
import time
from concurrent.futures import ThreadPoolExecutor

from benchmarks.browsing import Visitor, percentile
from benchmarks.faults import cancel_other_jobs
from benchmarks.review import Reviewer
from benchmarks.starting import started

THINKING = 2.0  # mean seconds over a card, which is quicker than anyone reads one
WARMING = 15  # seconds


def work(reviewer: Reviewer, until: float) -> list[float]:
    seconds, chance = [], random.Random(reviewer.visitor.user.pk)
    while time.monotonic() < until:
        time.sleep(chance.uniform(0, 2 * THINKING))
        seconds.append(reviewer.next_card() + reviewer.decide())
    return seconds


def shift(reviewers: list[Reviewer], duration: float, recomputing: bool) -> list[float]:
    from lexicon.roles import system_user
    from workers.launch import launch
    from workers.models import Job

    until = time.monotonic() + duration
    with ThreadPoolExecutor(len(reviewers)) as pool:
        working = [pool.submit(work, reviewer, until) for reviewer in reviewers]
        while recomputing and time.monotonic() < until:
            if not Job.objects.filter(state__in=Job.UNFINISHED).exists():
                launch("propose", system_user())
            time.sleep(1)
        return [seconds for each in working for seconds in each.result()]


def main() -> None:
    from warraq.session import site

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--reviewers", type=int, default=20)
    parser.add_argument("--seconds", type=float, default=300)
    parser.add_argument("--quiet-seconds", type=float, default=300)
    options = parser.parse_args()
    with started() as port, site():
        from django.utils import timezone

        from synsets.models import Decision
        from workers.models import Run

        cancel_other_jobs()
        reviewers = [
            Reviewer(Visitor(port, f"reviewer-{n}", "lexicographer")) for n in range(options.reviewers)
        ]
        shift(reviewers, WARMING, recomputing=False)  # or a cold start would flatter the comparison
        began, before = timezone.now(), Decision.objects.count()
        quiet = shift(reviewers, options.quiet_seconds, recomputing=False)
        busy = shift(reviewers, options.seconds, recomputing=True)
        cancel_other_jobs()
        assert Decision.objects.count() - before == len(quiet) + len(busy), "a decision was lost or doubled"
        print(f"{len(quiet) + len(busy)} decisions, none lost or doubled, no error")
        print(f"{Run.objects.filter(published_at__gt=began).count()} runs were published meanwhile")
        for percent in (50, 95, 99, 100):
            alone, beside = (percentile(seconds, percent) * 1000 for seconds in (quiet, busy))
            print(
                f"p{percent} {alone:.0f} ms with no job, {beside:.0f} ms with one: {beside / alone:.1f} times"
            )


if __name__ == "__main__":
    main()
