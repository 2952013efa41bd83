"""Take a model and its map out of use."""

from django.db import transaction
from django.utils.translation import gettext_lazy as _

from corpus.semantics.names import CORPUS, DEFAULT
from corpus.semantics.store import MAP, VECTORS, model_runs, require_run
from lexicon.changes import change_kind, record_change
from lexicon.errors import Refused, Stale
from lexicon.models import Change, User
from lexicon.roles import Role, require
from workers.models import Run
from workers.runs import make_current

PERMANENT = (DEFAULT, CORPUS)  # the proposals rest on these


@transaction.atomic
def remove_model(actor: User, name: str) -> None:
    require(actor, Role.ADMIN)
    require_run(name)
    if name in PERMANENT:
        raise Refused("The proposals rest on this model, so it cannot be removed.")
    runs = Run.objects.filter(kind__in=(VECTORS, MAP), name=name, is_current=True)
    record_change(actor, "vectors.remove", ["vectors"], {"model": name, "runs": [run.pk for run in runs]})
    runs.update(is_current=False)


@change_kind("vectors.remove", _("Removed a model"))
def _undo(actor: User, change: Change) -> None:
    require(actor, Role.ADMIN)
    runs = Run.objects.filter(pk__in=change.before["runs"])
    if change.before["model"] in model_runs() or len(runs) < len(change.before["runs"]):
        raise Stale("That model has since been replaced or cleared away.")
    for run in runs:
        make_current(run)
