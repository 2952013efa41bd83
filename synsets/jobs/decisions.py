"""The job that imports spreadsheets of decisions."""

from pathlib import Path

from django.utils.translation import gettext_lazy as _
from django.utils.translation import gettext_noop

from synsets.review.importing import import_decisions
from workers.context import JobContext
from workers.registry import job


@job("import-decisions", title=_("Import decisions"), listed=False, leads_to="synsets:dashboard")
def import_sheets(context: JobContext) -> dict[str, int]:
    def progress(done: int, total: int) -> None:
        context.progress(done, total, gettext_noop("Importing"))

    progress(0, 1)
    paths = map(Path, context.settings["paths"])
    return import_decisions(context.actor, paths, context.settings.get("encoding"), progress)
