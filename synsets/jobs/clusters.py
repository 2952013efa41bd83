"""The job that proposes new synsets."""

from typing import Any

from django.utils.translation import gettext_lazy as _

from workers.context import JobContext
from workers.registry import job


@job(
    "new-synsets",
    title=_("New synsets"),
    about=_("Propose a new synset for each tight cluster of the map that matches none."),
    after=("map:default",),
    leads_to="synsets:new_synsets",
)
def new_synsets(context: JobContext) -> dict[str, Any]:
    from synsets.clustering.finding import find_new_synsets

    return find_new_synsets(context)
