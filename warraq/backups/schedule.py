"""The backups that Warraq keeps in its home: daily, on request, and before anything replaces the tables."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path

from django.conf import settings
from django.http import Http404
from django.utils import timezone

from lexicon.roles import system_user
from warraq.backups.archive import Report
from warraq.backups.writing import write_backup
from workers.launch import launch
from workers.locks import advisory_lock
from workers.models import Job

KEPT = 7  # of each occasion
_AFTER_FAILURE = timedelta(hours=1)


@dataclass(frozen=True, slots=True)
class Backup:
    name: str
    size: int
    made_at: datetime


def backups_folder() -> Path:
    return settings.HOME / "backups"


def kept_backups() -> list[Backup]:
    """The newest first."""
    facts = {path.name: path.stat() for path in backups_folder().glob("*.zip")}
    found = (
        Backup(name, fact.st_size, datetime.fromtimestamp(fact.st_mtime, UTC)) for name, fact in facts.items()
    )
    return sorted(found, key=lambda backup: backup.made_at, reverse=True)


def kept_backup(name: str) -> Path:
    if name not in {backup.name for backup in kept_backups()}:
        raise Http404
    return backups_folder() / name


def back_up(occasion: str, report: Report) -> Path:
    folder = backups_folder()
    folder.mkdir(mode=0o700, exist_ok=True)
    with advisory_lock("backups", wait=True):
        for cut_off in folder.glob(".*.part"):
            cut_off.unlink()
        write_backup(path := folder / f"{occasion}-{timezone.now():%Y%m%d-%H%M%S}.zip", report)
        for old in sorted(folder.glob(f"{occasion}-*.zip"))[:-KEPT]:
            old.unlink()
    return path


def launch_if_due() -> None:
    """A day after the last one, or after the home's first job; sooner if the last one failed."""
    last = Job.objects.filter(name="backup", actor=system_user()).first() or Job.objects.last()
    if last and last.is_finished:
        failed = last.name == "backup" and last.state == Job.State.FAILED
        if timezone.now() - last.created_at > (_AFTER_FAILURE if failed else timedelta(days=1)):
            launch("backup", system_user())
