"""Proposals and decisions as a table, one of them on its own page, and their spreadsheets."""

from django.http import Http404, HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import path
from django.views.decorators.http import require_POST

from lexicon.arabic.spelling import clean
from lexicon.downloads import download
from lexicon.errors import Refused
from lexicon.roles import Role, SignedInRequest, allow
from lexicon.uploads import store_uploads
from synsets.models import Decision, Proposal, Reason, Vote
from synsets.review import sheets
from synsets.review.cards import cards_for
from synsets.review.closing import still_open
from synsets.review.deciding import subject_of
from synsets.review.forms import AssignmentForm
from synsets.review.slices import OPEN, STATUSES, Slice, chosen_filters, open_proposals, sliced, with_status
from workers.launch import launch

PAGE = 50
_LAST_PAGE = 2000  # beyond this, filters find things sooner than paging does


@allow(Role.LEXICOGRAPHER)
def table(request: HttpRequest) -> HttpResponse:
    status = request.GET.get("status", "") if request.GET.get("status") in dict(STATUSES) else OPEN
    asked = request.GET.get("page", "")
    number = min(max(int(asked), 1), _LAST_PAGE) if asked.isdecimal() and len(asked) < 10 else 1
    form = Slice(request.GET, with_status(status)).form
    # Counting a million rows would cost more than all the rest, so one extra row tells of a next page.
    rows = (
        list(sliced(with_status(status), request.GET)[(number - 1) * PAGE : number * PAGE + 1])
        if form.is_valid()
        else []
    )
    context = {
        "cards": cards_for(still_open(rows[:PAGE]) if status == OPEN else rows[:PAGE]),
        "filter_form": form,
        "filters": chosen_filters(request.GET),
        "status": status,
        "statuses": STATUSES,
        "reasons": Reason.choices,
        "previous": number - 1,
        "next": number + 1 if len(rows) > PAGE else None,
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
    name = f"proposals.{extension}"
    return download(name, sheets.export_proposals(name, request.GET.get("status", ""), request.GET))


@allow(Role.LEXICOGRAPHER)
@require_POST
def import_decisions(request: SignedInRequest) -> HttpResponse:
    if not (files := request.FILES.getlist("files")):
        raise Refused("Choose a file that is not empty.")
    folder = store_uploads(files)
    return redirect(launch("import-decisions", request.user, {"folder": str(folder)}))


urlpatterns = [
    path("proposals/", table, name="proposals"),
    path("proposals/export.<slug:extension>", export, name="export_proposals"),
    path("proposals/import/", import_decisions, name="import_decisions"),
    path("proposals/of/<str:synset_id>/", proposal, name="proposal"),
]
