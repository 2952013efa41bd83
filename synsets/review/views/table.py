"""Proposals and decisions as a table, one of them on its own page, and their spreadsheets."""

from django.http import Http404, HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import path
from django.views.decorators.http import require_POST

from lexicon.arabic.spelling import clean
from lexicon.errors import Refused
from lexicon.roles import Role, SignedInRequest, allow
from synsets.batches import last_batch
from synsets.models import Decision, Proposal, Reason, Vote
from synsets.review import exporting, importing
from synsets.review.cards import cards_for
from synsets.review.closing import still_open
from synsets.review.deciding import BATCHES, subject_of
from synsets.review.forms import AssignmentForm
from synsets.review.paging import LAST_PAGE, page_of
from synsets.review.slices import OPEN, STATUSES, Slice, chosen_filters, open_proposals, with_status

PAGE = 50
IN_A_WORKBOOK = 5000  # rows: a fortnight's work, made in about a second


@allow(Role.LEXICOGRAPHER)
def table(request: SignedInRequest) -> HttpResponse:
    status = request.GET.get("status", "") if request.GET.get("status") in dict(STATUSES) else OPEN
    asked = request.GET.get("page", "")
    number = min(max(int(asked), 1), LAST_PAGE) if asked.isdecimal() and len(asked) < 10 else 1
    cut = Slice(request.GET, with_status(status))
    page, form = page_of(cut.qs if cut.is_valid() else cut.queryset.none(), number, PAGE), cut.form
    context = {
        "cards": cards_for(still_open(page.rows) if status == OPEN else page.rows),
        "filter_form": form,
        "filters": chosen_filters(request.GET),
        "status": status,
        "statuses": STATUSES,
        "reasons": Reason.choices,
        "page": page,
        "in_a_workbook": IN_A_WORKBOOK,
        "batch": last_batch(request.user, BATCHES),
        "assignment_form": AssignmentForm(),
    }
    return render(request, "synsets/review/table.html", context)


@allow(Role.LEXICOGRAPHER)
def proposal(request: HttpRequest, synset_id: str) -> HttpResponse:
    pair = {"synset_id": synset_id, "lemma": clean(request.GET.get("w", ""))}
    votes = list(Vote.objects.filter(**pair).select_related("reviewer"))
    decision = Decision.objects.filter(**pair).first()
    shown = decision or next(iter(votes), None) or open_proposals().filter(**pair).first()
    if not (shown := shown or Proposal.objects.filter(**pair).last()):
        raise Http404
    context = {"card": cards_for([shown])[0], "votes": votes, "decision": decision, "reasons": Reason.choices}
    return render(request, "synsets/review/proposal.html", {**context, "subject": subject_of(**pair)})


@allow(Role.LEXICOGRAPHER)
def export(request: HttpRequest, extension: str) -> HttpResponseBase:
    return exporting.export_download(extension, request.GET)


@allow(Role.LEXICOGRAPHER)
@require_POST
def import_decisions(request: SignedInRequest) -> HttpResponse:
    if not (files := request.FILES.getlist("files")):
        raise Refused("Choose a file that is not empty.")
    return redirect(importing.launch_import(request.user, files))


urlpatterns = [
    path("proposals/", table, name="proposals"),
    path("proposals/export.<slug:extension>", export, name="export_proposals"),
    path("proposals/import/", import_decisions, name="import_decisions"),
    path("proposals/of/<str:synset_id>/", proposal, name="proposal"),
]
