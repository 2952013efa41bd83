"""Read a ruling, a list of cards or an assignment from a request."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from lexicon.arabic import spelling
from lexicon.errors import Refused
from lexicon.models import User
from lexicon.roles import Role
from synsets.batches import MOST_AT_ONCE
from synsets.models import Reason, Verdict
from synsets.review.voting import Ruling

MARK_BUTTONS = (
    (spelling.FATHA, _("Fatha")),
    (spelling.DAMMA, _("Damma")),
    (spelling.KASRA, _("Kasra")),
    (spelling.SUKUN, _("Sukun")),
    (spelling.SHADDA, _("Shadda")),
)


def pairs_in(sent: QueryDict) -> list[tuple[str, str]]:
    """Each `pair` field is a synset's id, a space and the word."""
    if len(pairs := sent.getlist("pair")) > MOST_AT_ONCE:
        raise Refused("At most %(limit)s proposals can be decided at once.", limit=MOST_AT_ONCE)
    return [(synset, lemma) for synset, _space, lemma in (pair.partition(" ") for pair in pairs)]


def rulings_in(sent: QueryDict) -> list[Ruling]:
    verdict, reason = sent.get("verdict", ""), sent.get("reason", "")
    if verdict not in Verdict.values or reason not in ("", *Reason.values):
        raise Refused("Choose whether to accept or to reject.")
    if not (pairs := pairs_in(sent)):
        raise Refused("Tick at least one proposal.")
    corrected = sent.get("spelling", "") if len(pairs) == 1 else ""
    flags = {flag: bool(sent.get(flag)) for flag in ("wants_second_opinion", "settles")}
    return [Ruling(synset, lemma, verdict, reason, corrected, **flags) for synset, lemma in pairs]


class AssignmentForm(forms.Form):
    title = forms.CharField(label=_("Name of the slice"), max_length=100)
    assignee: Any = forms.ModelChoiceField(
        User.objects.filter(is_active=True).exclude(role=Role.READER).order_by("username"),
        label=_("Reviewer"),
        empty_label=None,
    )
