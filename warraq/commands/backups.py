"""Back everything up, and restore it."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from warraq.commands.groups import app
from warraq.session import site
from workers.errors import Failure


def _report(done: int, total: int, table: str) -> None:
    print(f"{done / total:4.0%} {table}", file=sys.stderr)


@app.command()
def backup(file: Path) -> None:
    """Save everything that people made, loaded or uploaded, while they go on working."""
    with site():
        from warraq.backups.writing import write_backup

        write_backup(file, _report)


@app.command()
def restore(
    file: Path,
    replace: Annotated[bool, typer.Option(help="Replace what this home holds, after backing it up.")] = False,
) -> None:
    """Bring a backup into an empty home."""
    file.open("rb").close()  # before anything is started or backed up
    with site(workers=True):
        from lexicon.models import Change
        from lexicon.roles import system_user
        from warraq.accounts.people import people
        from warraq.backups.restoring import restore_backup
        from warraq.backups.schedule import back_up
        from workers.launch import run_here
        from workers.models import Job

        if Job.objects.exists() or Change.objects.exists() or people().exists():
            if not replace:
                raise Failure("This home is not empty; restore into a new one, or add --replace.")
            print(f"What was here is saved as {back_up('before-restore', _report)}.", file=sys.stderr)
        restore_backup(file, _report)
        run_here("index", system_user())
