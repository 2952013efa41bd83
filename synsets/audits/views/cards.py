"""The list of audit queues, and a queue one card at a time."""

from typing import Any

from django import forms
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import path, reverse
from django.views.decorators.http import require_POST

from lexicon.changes import revert
from lexicon.errors import Refused
from lexicon.roles import Role, SignedInRequest, allow
from synsets.audits.cards import audit_card
from synsets.audits.counting import open_count, queue_counts
from synsets.audits.dealing import deal, last_verdict
from synsets.audits.queues import QUEUES, RUN_KIND, findings
from synsets.audits.settling import Settlement, settle
from synsets.audits.views.slices import known, sliced
from synsets.audits.wording import ACTION_LABELS
from synsets.review.forms import MARK_BUTTONS
from workers.runs import current_run


class SettlementForm(forms.Form):
    synset_id = forms.CharField()
    lemma = forms.CharField(required=False, strip=False)
    other = forms.CharField(required=False, strip=False)
    revision = forms.IntegerField()
    fix = forms.CharField()  # an action, then perhaps a colon and its value
    typed = forms.CharField(required=False)


@allow(Role.LEXICOGRAPHER)
def overview(request: SignedInRequest) -> HttpResponse:
    return render(
        request, "synsets/audits/overview.html", {"run": current_run(RUN_KIND), "queues": queue_counts()}
    )


@allow(Role.LEXICOGRAPHER)
def queue_page(request: SignedInRequest, queue: str) -> HttpResponse:
    form, waiting = sliced(request, queue)
    chosen = form.cleaned_data
    finding, last = deal(request.user, waiting, chosen.get("after") or 0), last_verdict(request.user, queue)
    # Counting takes longer than dealing, so each card hands the count on to the next.
    left = (finding and "HX-Request" in request.headers and chosen.get("left")) or open_count(
        queue, chosen.get("about", ""), chosen.get("pos", "")
    )
    context: dict[str, Any] = {"name": queue, "queue": QUEUES[queue], "form": form, "marks": MARK_BUTTONS}
    context |= {"card": finding and audit_card(finding), "waiting": left}
    context |= {"last": last, "last_label": last and ACTION_LABELS[last.action]}
    context["typed_label"] = ACTION_LABELS.get(QUEUES[queue].typed)
    return render(request, "synsets/audits/queue.html", context)


@allow(Role.LEXICOGRAPHER)
@require_POST
def settle_finding(request: SignedInRequest, queue: str) -> HttpResponse:
    form = SettlementForm(request.POST)
    if not form.is_valid():
        raise Refused("The form was incomplete. Reload the page and try again.")
    sent = form.cleaned_data
    (action, colon, value), typed = sent.pop("fix").partition(":"), sent.pop("typed")
    is_typed = not colon and action == QUEUES[known(queue)].typed
    settle(request.user, Settlement(known(queue), **sent, action=action, value=typed if is_typed else value))
    return _back(request, queue)


@allow(Role.LEXICOGRAPHER)
@require_POST
def undo(request: SignedInRequest, queue: str) -> HttpResponse:
    if (verdict := last_verdict(request.user, known(queue))) is None:
        raise Refused("There is nothing to undo.")
    revert(request.user, verdict.change_id)
    finding = findings(queue).filter(**verdict.subject).first()
    return _back(request, queue, finding.pk - 1 if finding else 0)


def _back(request: SignedInRequest, queue: str, after: int | None = None) -> HttpResponse:
    query = request.GET.copy()
    if after is not None:
        query["after"] = str(after)
    return redirect(reverse("synsets:audit_queue", args=[queue], query=query))


urlpatterns = [
    path("audits/", overview, name="audits"),
    path("audits/<slug:queue>/", queue_page, name="audit_queue"),
    path("audits/<slug:queue>/settle/", settle_finding, name="audit_settle"),
    path("audits/<slug:queue>/undo/", undo, name="audit_undo"),
]
