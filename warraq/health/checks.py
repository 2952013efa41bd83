"""What can go wrong unnoticed: the disk, the workers and the backups."""

from dataclasses import dataclass
from datetime import timedelta

from django.conf import settings
from django.template.defaultfilters import filesizeformat
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from warraq.backups.schedule import kept_backups
from workers.disk import free_bytes
from workers.models import Job

_LONGEST_WAIT = timedelta(minutes=1)
_OLDEST_BACKUP = timedelta(days=2)


@dataclass(frozen=True, slots=True)
class Check:
    name: str
    title: str
    is_well: bool
    sentence: str


def checks() -> list[Check]:
    return [
        Check("disk", _("Disk"), *_disk()),
        Check("workers", _("Workers"), *_workers()),
        Check("backups", _("Backups"), *_backups()),
    ]


def _disk() -> tuple[bool, str]:
    sizes = {"free": filesizeformat(free := free_bytes()), "reserve": filesizeformat(settings.DISK_RESERVE)}
    if free < 4 * settings.DISK_RESERVE:
        return False, _("Only %(free)s is free. Jobs and uploads stop at %(reserve)s.") % sizes
    return True, _("%(free)s is free.") % sizes


def _workers() -> tuple[bool, str]:
    unfinished = list(Job.objects.filter(state__in=Job.UNFINISHED).values_list("state", "created_at"))
    if any(state == Job.State.RUNNING for state, _created in unfinished):
        return True, _("A job is running.")
    if any(timezone.now() - created > _LONGEST_WAIT for _state, created in unfinished):
        return False, _("Jobs are waiting and none is running. Check that a worker and Redis are up.")
    return True, _("No job is held up.")


def _backups() -> tuple[bool, str]:
    newest = next((backup.made_at for backup in kept_backups()), None)
    last = Job.objects.filter(name="backup", finished_at__isnull=False).defer("log").first()
    if last and last.error and not (newest and newest > last.created_at):
        return False, _("The last backup failed: %(cause)s") % {"cause": last.error_sentence}
    if newest:
        sentence = _("The newest is from %(time)s.") % {
            "time": date_format(timezone.localtime(newest), "DATETIME_FORMAT")
        }
        return timezone.now() - newest < _OLDEST_BACKUP, sentence
    is_young = not Job.objects.filter(created_at__lt=timezone.now() - _OLDEST_BACKUP).exists()
    return is_young, _("There is no backup yet. One is made each day.")
