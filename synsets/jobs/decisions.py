"""The job that imports an uploaded spreadsheet of decisions."""

from pathlib import Path

from django.utils.translation import gettext_lazy as _

from synsets.review.sheets import import_decisions
from workers.context import JobContext
from workers.registry import job


@job("import-decisions", title=_("Import decisions"), listed=False)
def import_uploaded_decisions(context: JobContext) -> dict[str, int]:
    return import_decisions(context.actor, sorted(Path(context.settings["folder"]).iterdir()))
