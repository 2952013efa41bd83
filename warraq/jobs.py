"""The site's own job."""

from django.utils.translation import gettext_lazy as _

from warraq.backups.schedule import back_up
from workers.context import JobContext
from workers.registry import job


@job(
    "backup",
    title=_("Back up"),
    about=_("Save everything to the home's backups folder, as is done each day."),
)
def backup(context: JobContext) -> dict[object, object]:
    path = back_up("daily", context.progress)
    return {_("File"): str(path), _("Megabytes"): round(path.stat().st_size / 1e6, 1)}
