"""The jobs that compute word vectors and maps."""

from typing import Any

from django.utils.translation import gettext_lazy as _

from corpus.models import Period
from corpus.semantics.files import import_model
from corpus.semantics.forms import MapForm, PeriodVectorsForm, VectorsForm
from corpus.semantics.listing import map_is_due
from lexicon.errors import BadInput
from workers.context import JobContext
from workers.registry import job, job_kind
from workers.settings import checked_settings


@job(
    "vectors",
    title=_("Word vectors"),
    about=_("Learn from the texts which words are used alike. The defaults give the best model."),
    form=VectorsForm,
)
def vectors(context: JobContext) -> dict[str, Any]:
    from corpus.semantics.computing import compute_model

    return compute_model(context, context.settings)


@job(
    "period-vectors",
    title=_("Word vectors of each period"),
    about=_("Make a model for each period, to show how a word's company changes."),
    form=PeriodVectorsForm,
)
def period_vectors(context: JobContext) -> dict[str, Any]:
    from corpus.semantics.computing import compute_model

    outcomes: dict[str, Any] = {}
    for period in Period.objects.all():
        settings = checked_settings(job_kind("vectors"), {**context.settings, "period": period.pk})
        try:
            outcomes[period.name] = compute_model(context, settings)[str(_("Words with a vector"))]
        except BadInput as too_little:
            context.log(f"{period.name}: {too_little}")
    if not outcomes:
        raise BadInput("No period has enough dated texts to learn from.")
    return outcomes


@job(
    "map",
    title=_("Map of words"),
    about=_("Arrange a model's words on a self-organising map. The default model's map yields proposals."),
    form=MapForm,
    subject="model",
    after=("vectors",),
    when=map_is_due,
    unhurried=True,
)
def word_map(context: JobContext) -> dict[str, Any]:
    from corpus.semantics.computing import compute_map

    return compute_map(context)


@job("import-vectors", title=_("Import word vectors"), listed=False)
def import_vectors(context: JobContext) -> dict[str, Any]:
    return import_model(context)
