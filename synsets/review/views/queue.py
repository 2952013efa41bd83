"""The review pages: one card at a time, or all the candidates of one synset or word."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import urlencode

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.urls import path
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from corpus.evidence import card_evidence
from lexicon.changes import revert
from lexicon.redirects import back
from lexicon.roles import Role, SignedInRequest, allow
from synsets.batches import last_batch
from synsets.models import Assignment, Reason, Vote
from synsets.review import dealing
from synsets.review.cards import cards_for
from synsets.review.deciding import BATCHES, decide_all
from synsets.review.forms import MARK_BUTTONS, pairs_in, rulings_in
from synsets.review.slices import RUN_KIND, Slice, chosen_filters, open_proposals
from synsets.review.teamwork import comment
from workers.models import Job
from workers.runs import current_run

HAND = 10  # cards dealt at a time, so that the next one is in the browser already


def _slice_context(request: SignedInRequest) -> tuple[Mapping[str, str], dict[str, Any]]:
    """With no filters given, a person's first assignment is the slice."""
    assignments = list(Assignment.objects.filter(assignee=request.user))
    filters = assignments[0].filters if assignments and not request.GET else chosen_filters(request.GET)
    return filters, {
        "filters": filters,
        "query": urlencode(filters),
        "onward": urlencode(
            {name: value for name, value in filters.items() if name not in ("synset", "word")}
        ),
        "filter_form": Slice(filters, open_proposals()).form,
        "assignments": assignments,
        "reasons": Reason.choices,
        # Asked before dealing: were a first run published in between, an empty hand would read as
        # "nothing left" and the page would stop waiting for cards.
        "has_run": current_run(RUN_KIND) is not None,
        "jobs": Job.objects.filter(state__in=Job.UNFINISHED),
    }


@allow(Role.LEXICOGRAPHER)
@never_cache
def review(request: SignedInRequest) -> HttpResponse:
    filters, context = _slice_context(request)
    dealing.release(request.user)
    cards = cards_for(dealing.deal(request.user, filters, HAND))
    context |= {"cards": cards, "marks": MARK_BUTTONS}
    return render(request, "synsets/review/cards.html", context)


@allow(Role.LEXICOGRAPHER)
@require_POST
def more_cards(request: SignedInRequest) -> HttpResponse:
    cards = cards_for(dealing.deal(request.user, request.GET, HAND))
    return HttpResponse(render_to_string("synsets/review/_hand.html", {"cards": cards}))


@allow(Role.LEXICOGRAPHER)
def usage(request: HttpRequest) -> HttpResponse:
    """A card's quotations, fetched apart so that dealing never waits for the corpus."""
    evidence = card_evidence(request.GET.get("w", ""))
    return HttpResponse(render_to_string("corpus/_card_evidence.html", {"evidence": evidence}).strip())


@allow(Role.LEXICOGRAPHER)
@never_cache
def review_group(request: SignedInRequest, by: str) -> HttpResponse:
    filters, context = _slice_context(request)
    cards = cards_for(dealing.deal_group(request.user, filters, by))
    context |= {"cards": cards, "by": by, "batch": last_batch(request.user, BATCHES)}
    return render(request, "synsets/review/group.html", context)


@allow(Role.LEXICOGRAPHER)
@require_POST
def decide(request: SignedInRequest) -> HttpResponse:
    """Answers the deck with JSON, a row with its new cell, and a plain form with the page it was on."""
    votes = decide_all(request.user, rulings_in(request.POST))
    if "HX-Request" not in request.headers:
        messages.success(request, gettext("Decisions saved: %(count)s.") % {"count": len(votes)})
        return back(request)
    vote, is_mine = votes[0], votes[0].reviewer_id == request.user.pk
    if request.GET.get("reply") == "json":
        return JsonResponse({"change": vote.change_id if is_mine else None, "state": vote.state})
    return _cell(vote, is_mine)


@allow(Role.LEXICOGRAPHER)
@require_POST
def undo(request: SignedInRequest, change_id: int) -> HttpResponse:
    pair = Vote.objects.values("synset_id", "lemma").get(change=change_id)
    revert(request.user, change_id)
    return _cell(pair)


def _cell(pair: Any, is_mine: bool = False) -> HttpResponse:
    context = {"pair": pair, "is_mine": is_mine, "swapped": True}
    return HttpResponse(render_to_string("synsets/review/_verdict.html", context))


@allow(Role.LEXICOGRAPHER)
@require_POST
def skip(request: SignedInRequest) -> HttpResponse:
    dealing.skip(request.user, pairs_in(request.POST), skipped="undo" not in request.POST)
    return JsonResponse({}) if "HX-Request" in request.headers else back(request)


@allow(Role.LEXICOGRAPHER)
@require_POST
def add_comment(request: SignedInRequest) -> HttpResponse:
    text = request.POST.get("text", "")
    remarks = [comment(request.user, synset, lemma, text) for synset, lemma in pairs_in(request.POST)[:1]]
    return HttpResponse(render_to_string("synsets/review/_remarks.html", {"remarks": remarks}))


urlpatterns = [
    path("review/", review, name="review"),
    path("review/cards/", more_cards, name="more_cards"),
    path("review/usage/", usage, name="card_usage"),
    path("review/by-synset/", review_group, {"by": "synset"}, name="review_by_synset"),
    path("review/by-word/", review_group, {"by": "word"}, name="review_by_word"),
    path("review/decide/", decide, name="decide"),
    path("review/undo/<int:change_id>/", undo, name="undo_vote"),
    path("review/skip/", skip, name="skip"),
    path("review/comment/", add_comment, name="comment"),
]
