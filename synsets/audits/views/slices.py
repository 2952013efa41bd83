"""Read from an address which of a queue's findings it asks for."""

from django import forms
from django.db.models import QuerySet
from django.http import Http404, HttpRequest
from django.utils.translation import gettext_lazy as _

from synsets.audits.dealing import narrowed
from synsets.audits.queues import QUEUES, open_findings
from synsets.models import Finding, PartOfSpeech


class SliceForm(forms.Form):
    about = forms.CharField(label=_("Word or synset"), required=False, max_length=200)
    pos = forms.ChoiceField(
        label=_("Part of speech"), required=False, choices=[("", _("Any")), *PartOfSpeech.choices[:4]]
    )
    after = forms.IntegerField(required=False, min_value=0, max_value=2**62)
    left = forms.IntegerField(required=False, min_value=0, max_value=2**62)


def known(queue: str) -> str:
    if queue not in QUEUES:
        raise Http404
    return queue


def sliced(request: HttpRequest, queue: str) -> tuple[SliceForm, QuerySet[Finding]]:
    form = SliceForm(request.GET)
    form.is_valid()
    chosen = form.cleaned_data
    return form, narrowed(open_findings(known(queue)), chosen.get("about", ""), chosen.get("pos", ""))
