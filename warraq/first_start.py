"""Fill an empty home, one job after another, with what lets people start work soonest coming first."""

from typing import Any

from lexicon.models import Policy
from lexicon.roles import system_user
from workers.launch import launch
from workers.models import Job

STEPS: tuple[tuple[str, dict[str, Any]], ...] = (
    ("load", {"set": "pwn"}),
    ("load", {"set": "awn"}),
    ("load", {"set": "lexicons"}),
    ("propose", {}),
    ("load", {"set": "starter"}),
    ("load", {"set": "dictionaries"}),
    ("sense-model", {}),
    ("vectors", {}),
    ("map", {}),
    ("period-vectors", {}),
    ("audit", {}),
    ("senses", {"words": 2000}),
)


def begin_if_empty() -> None:
    if not Job.objects.exists():
        Policy.objects.update_or_create(pk=1, defaults={"first_start_under_way": True})


def advance() -> None:
    """Launch the next step once the last has ended. A step that failed does not hold up the rest."""
    if not Policy.current().first_start_under_way:
        return
    for name, settings in STEPS:
        job = Job.objects.filter(name=name, settings__contains=settings).last()
        if job is None:
            job = launch(name, system_user(), settings)
        if not job.is_finished:
            return
    Policy.objects.update(first_start_under_way=False)
