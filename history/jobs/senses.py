"""The jobs that learn senses and draft words."""

from django import forms
from django.utils.translation import gettext_lazy as _

from history.drafting.store import MODEL_JOB, is_fresh, model_run
from workers.context import JobContext
from workers.registry import job


class DraftSettings(forms.Form):
    words = forms.IntegerField(label=_("Words to draft"), min_value=1, max_value=100_000, initial=10_000)


@job(
    MODEL_JOB,
    title=_("Learn the sense model"),
    about=_("Learns from the texts and dictionaries which words go together. Timelines need it."),
)
def sense_model(context: JobContext) -> dict[str, int]:
    from history.drafting.building import build_model

    return build_model(context)


@job(
    "senses",
    title=_("Draft the commonest words"),
    about=_("Traces the senses of the commonest words, and finds those that changed most."),
    form=DraftSettings,
)
def senses(context: JobContext) -> dict[str, int]:
    from history.drafting.building import build_model, draft_commonest

    learnt = {} if is_fresh(model_run()) else build_model(context)
    return learnt | draft_commonest(context, context.settings["words"])
