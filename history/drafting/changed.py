"""The words whose senses changed most."""

from django.db.models import QuerySet, Subquery

from history.models import Drafted
from workers.runs import current_runs

DRAFTS_RUN = "drafts"


def most_changed() -> QuerySet[Drafted]:
    # A subquery, not a join, so that the index gives the order.
    run = Subquery(current_runs(DRAFTS_RUN).values("pk")[:1])
    return Drafted.objects.filter(run=run, change__gt=0).order_by("-change", "word")
