"""The job that loads a data set of the catalogue."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from lexicon import datasets
from workers.context import JobContext
from workers.registry import job


class LoadSettings(forms.Form):
    set = forms.ChoiceField(
        label=_("Data set"),
        choices=lambda: [(kind.name, kind.title) for kind in datasets.dataset_kinds().values()],
    )


@job(
    "load",
    title=_("Load a data set"),
    about=_("Fetch public data from the catalogue. Loading twice adds nothing."),
    form=LoadSettings,
    subject="set",
    leads_to="data",
)
def load(context: JobContext) -> Mapping[Any, Any] | None:
    return datasets.load(context.settings["set"], context)
