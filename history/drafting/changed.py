"""The words whose senses changed most."""

from django.db.models import QuerySet

from history.models import Drafted

DRAFTS_RUN = "drafts"


def most_changed() -> QuerySet[Drafted]:
    return Drafted.objects.filter(run__kind=DRAFTS_RUN, run__is_current=True, change__gt=0).order_by(
        "-change", "word"
    )
