"""An audit queue as a table, whose ticked rows are settled together."""

from django import forms
from django.contrib import messages
from django.http import Http404, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import path
from django.utils.translation import gettext

from lexicon.errors import Refused
from lexicon.roles import Role, SignedInRequest, allow
from synsets.audits.cards import audit_rows
from synsets.audits.queues import QUEUES
from synsets.audits.settling import Settlement, batches_of, settle_all
from synsets.audits.views.slices import known, sliced
from synsets.batches import last_batch
from synsets.models import Finding

PAGE = 100


@allow(Role.LEXICOGRAPHER)
def table(request: SignedInRequest, queue: str) -> HttpResponse:
    if not QUEUES[known(queue)].has_table:
        raise Http404
    if request.method == "POST":
        return _settle(request, queue)
    form, waiting = sliced(request, queue)
    findings = list(waiting.filter(pk__gt=form.cleaned_data.get("after") or 0)[:PAGE])
    context = {"name": queue, "queue": QUEUES[queue], "form": form, "rows": audit_rows(findings)}
    context |= {
        "last": findings[-1].pk if findings else 0,
        "batch": last_batch(request.user, batches_of(queue)),
    }
    return render(request, "synsets/audits/table.html", context)


def _settle(request: SignedInRequest, queue: str) -> HttpResponse:
    ticked = [_number(value) for value in request.POST.getlist("finding")[:PAGE]]
    if not ticked:
        raise Refused("Tick at least one row.")
    findings = Finding.objects.filter(pk__in=ticked, queue=queue).order_by("pk")
    settled = len(settle_all(request.user, [_chosen(finding, request.POST) for finding in findings]))
    messages.success(request, gettext("Settled: %(count)s") % {"count": settled})
    if settled < len(ticked):
        note = gettext("Passed over, because they or their synsets had changed meanwhile: %(count)s")
        messages.warning(request, note % {"count": len(ticked) - settled})
    return redirect(request.get_full_path())


def _chosen(finding: Finding, sent: QueryDict) -> Settlement:
    action, _, value = ("keep" if "keep" in sent else sent.get(f"fix-{finding.pk}", "keep")).partition(":")
    return Settlement(
        **finding.subject, action=action, value=value, revision=_number(sent.get(f"revision-{finding.pk}"))
    )


def _number(value: str | None) -> int:
    try:
        return forms.IntegerField(min_value=0, max_value=2**62).clean(value)
    except forms.ValidationError:
        raise Refused("The form was incomplete. Reload the page and try again.") from None


urlpatterns = [path("audits/<slug:queue>/table/", table, name="audit_table")]
