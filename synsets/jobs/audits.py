"""The job that fills the audit queues."""

from django.utils.translation import gettext_lazy as _

from lexicon.datasets import is_loaded
from lexicon.models import Policy
from synsets.audits.queues import RUN_KIND
from synsets.models import Member
from workers.context import JobContext
from workers.registry import job


def _is_due() -> bool:
    """A first start runs it once, after the first cards are ready."""
    return is_loaded("lexicons") and Member.objects.exists() and not Policy.current().first_start_under_way


@job(
    RUN_KIND,
    title=_("Audit the wordnet"),
    about=_(
        "Looks for likely faults among members and synsets, and refills the audit queues. Verdicts are kept."
    ),
    after=("load:awn", "load:lexicons", "import-wordnet"),
    when=_is_due,
    unhurried=True,
    leads_to="synsets:audits",
)
def audit_wordnet(context: JobContext) -> dict[str, int]:
    from synsets.audits.auditing import audit

    return audit(context)
