"""The site's own job."""

from django.utils.translation import gettext_lazy as _

from lexicon.roles import system_user
from warraq.backups.schedule import back_up
from workers.context import JobContext
from workers.registry import job


@job(
    "backup",
    title=_("Back up"),
    about=_("Save everything to the home's backups folder, as is done each day."),
    leads_to="upkeep",
)
def backup(context: JobContext) -> dict[object, object]:
    # Kept apart, so that a few clicks do not push out the week's daily ones.
    occasion = "daily" if context.actor == system_user() else "requested"
    path = back_up(occasion, lambda done, total, _table: context.progress(done, total))
    return {_("File"): path.name, _("Megabytes"): round(path.stat().st_size / 1e6, 2)}
