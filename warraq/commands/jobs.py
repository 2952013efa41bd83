"""Commands that do a job and wait for it."""

from typing import TYPE_CHECKING, Annotated

import typer

from warraq.commands.groups import app
from warraq.session import site
from workers.errors import Failure

if TYPE_CHECKING:
    from workers.models import Job


@app.command()
def load(sets: Annotated[list[str], typer.Argument(metavar="SET...")]) -> None:
    """Load public data: pwn, awn, lexicons, starter, library, dictionaries, large-dictionaries, demo."""
    with site(workers=True):
        from lexicon.datasets import dataset_kind
        from lexicon.roles import system_user
        from workers.launch import run_here

        failures = []
        for kind in [dataset_kind(name) for name in sets]:
            try:
                print_summary(run_here("load", system_user(), {"set": kind.name}))
            except Failure as failure:
                failures.append(f"{kind.name}: {failure}")
        if failures:
            raise Failure(" ".join(failures))


@app.command()
def run(
    job: Annotated[str, typer.Argument(help="propose, vectors, map, senses, …")],
    settings: Annotated[list[str] | None, typer.Option("--set", metavar="KEY=VALUE")] = None,
) -> None:
    """Run a job and wait for it."""
    if malformed := [pair for pair in settings or [] if "=" not in pair]:
        raise Failure("--set takes KEY=VALUE, not %(given)s.", given=malformed[0])
    with site(workers=True):
        from lexicon.roles import system_user
        from workers.launch import run_here

        print_summary(run_here(job, system_user(), dict(pair.split("=", 1) for pair in settings or [])))


def print_summary(job: "Job") -> None:
    for label, value in job.summary:
        print(f"{label}: {value}")
