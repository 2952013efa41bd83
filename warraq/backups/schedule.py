"""The backups that Warraq makes by itself: daily, and before anything replaces the tables."""

from datetime import timedelta
from pathlib import Path

from django.conf import settings
from django.utils import timezone

from lexicon.roles import system_user
from warraq.backups.archive import Report, write_backup
from workers.launch import launch
from workers.models import Job

KEPT = 7  # of each occasion


def back_up(occasion: str, report: Report) -> Path:
    folder = settings.HOME / "backups"
    folder.mkdir(mode=0o700, exist_ok=True)
    path = folder / f"{occasion}-{timezone.now():%Y%m%d-%H%M%S}.zip"
    write_backup(path, report)
    for old in sorted(folder.glob(f"{occasion}-*.zip"))[:-KEPT]:
        old.unlink()
    return path


def launch_if_due() -> None:
    """A day after the last one, or after the home's first job."""
    last = Job.objects.filter(name="backup").first() or Job.objects.last()
    if last and last.is_finished and timezone.now() - last.created_at > timedelta(days=1):
        launch("backup", system_user())
