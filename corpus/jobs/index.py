"""The job that indexes the stored texts."""

from django import forms
from django.utils.translation import gettext_lazy as _

from corpus.current import RUN_KIND
from workers.context import JobContext
from workers.registry import job


class IndexSettings(forms.Form):
    afresh = forms.BooleanField(
        label=_("Index every text afresh"),
        help_text=_("Marked passages and corrected analyses are kept."),
        required=False,
    )


@job(
    RUN_KIND,
    title=_("Index the texts"),
    about=_("Makes new texts searchable, and rebuilds index files that are missing or out of date."),
    form=IndexSettings,
)
def index(context: JobContext) -> dict[str, int]:
    from corpus.indexing import update_index

    return update_index(context, context.settings["afresh"])
