"""Back up while people review, restore into a team's own Postgres, and compare the exports.

Needs a scratch home with proposals. The team's database sorts by Arabic rules, and its owner is no superuser.
"""

import filecmp
import os
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.faults import cancel_other_jobs, reviewing
from benchmarks.starting import WARRAQ, started

EXPORTS = (
    ("wordnet", "awn.xml"),
    ("wordnet", "awn.tab"),
    ("proposals", "queue.csv"),
)


@contextmanager
def teams_database(home: Path) -> Iterator[dict[str, str]]:
    """The environment of a new home whose database is a new one on this home's server."""
    from django.conf import settings
    from django.db import connection

    with connection.cursor() as cursor:
        cursor.execute("CREATE ROLE team LOGIN")
        cursor.execute(
            "CREATE DATABASE team OWNER team TEMPLATE template0 LOCALE_PROVIDER icu ICU_LOCALE 'ar'"
        )
        try:
            yield os.environ | {
                "DATABASE_URL": f"postgres://team@/{connection.settings_dict['HOST']}/team",
                "REDIS_URL": settings.CELERY_BROKER_URL,
                "WARRAQ_HOME": str(home),
                "WARRAQ_CACHE": str(settings.CACHE),
            }
        finally:
            cursor.execute("DROP DATABASE team WITH (FORCE)")
            cursor.execute("DROP ROLE team")


def warraq(*arguments: object, environment: dict[str, str] | None = None) -> str:
    done = subprocess.run([*WARRAQ, *map(str, arguments)], env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


@contextmanager
def timed(name: str) -> Iterator[None]:
    began = time.monotonic()
    yield
    print(f"{name}: {time.monotonic() - began:.1f} s", flush=True)


def undo_what_came_later(acknowledged: list[int], team: dict[str, str]) -> None:
    """Bring this home back to the moment of the backup's snapshot."""
    from lexicon.changes import revert
    from lexicon.roles import system_user

    listing = "from lexicon.models import Change; print(*Change.objects.values_list('pk', flat=True))"
    restored = set(map(int, warraq("shell", "-v0", "-c", listing, environment=team).split()))
    later = sorted(set(acknowledged) - restored, reverse=True)
    print(f"{len(acknowledged) - len(later)} decisions came before the snapshot, and {len(later)} after it")
    for change in later:
        revert(system_user(), change)


def main() -> None:
    from warraq.session import site

    with site(), TemporaryDirectory() as name:
        backup, folder = Path(name, "backup.zip"), Path(name)
        cancel_other_jobs()
        with started() as port, reviewing(port, pause=0.2) as (acknowledged, refusals):
            time.sleep(3)
            with timed("backup"):
                warraq("backup", backup)
        print(f"{backup.stat().st_size / 1e6:.0f} MB; the reviewers met {refusals.total()} refusals")
        with teams_database(folder / "home") as team:
            with timed("restore"):
                warraq("restore", backup, environment=team)
            undo_what_came_later(acknowledged, team)
            for kind, file in EXPORTS:
                for side, environment in (("ours", None), ("theirs", team)):
                    warraq("export", kind, "-o", folder / f"{side}-{file}", environment=environment)
                assert filecmp.cmp(folder / f"ours-{file}", folder / f"theirs-{file}", shallow=False), file
                print(f"export {kind} -o {file}: equal", flush=True)


if __name__ == "__main__":
    main()
