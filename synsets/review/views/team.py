"""The team's pages: what waits for whom, the dashboard, and the runs behind the queue."""

from datetime import timedelta
from itertools import groupby
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import path
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from lexicon.errors import Refused
from lexicon.roles import Role, SignedInRequest, allow
from synsets.domains import DOMAINS
from synsets.models import Assignment, Remark, Synset, Vote
from synsets.models.wordnet import PartOfSpeech
from synsets.reasons import METHOD_LABELS
from synsets.review import publishing, statistics, teamwork
from synsets.review.forms import AssignmentForm
from synsets.review.slices import RUN_KIND
from workers.models import Run

_SHOWN = 50
_CHART_HEIGHT = 36


@allow(Role.LEXICOGRAPHER)
def team(request: HttpRequest) -> HttpResponse:
    votes = Vote.objects.select_related("reviewer", "synset")
    disputed = votes.filter(state=Vote.State.DISPUTED).order_by("synset", "lemma", "id")[: 2 * _SHOWN]
    pending = votes.filter(state=Vote.State.PENDING)
    context = {
        "disputes": [
            list(both) for _pair, both in groupby(disputed, lambda vote: (vote.synset_id, vote.lemma))
        ],
        "pending": pending[:_SHOWN],
        "pending_count": pending.count(),
        "assignments": Assignment.objects.select_related("assignee"),
        "agreements": teamwork.agreements(),
        "remarks": Remark.objects.select_related("author", "synset").order_by("-id")[:10],
    }
    return render(request, "synsets/review/team.html", context)


@allow(Role.EDITOR)
@require_POST
def assign(request: SignedInRequest) -> HttpResponse:
    if not (form := AssignmentForm(request.POST)).is_valid():
        raise Refused("Name the slice and choose a reviewer.")
    teamwork.assign(request.user, filters=request.GET, **form.cleaned_data)
    return redirect("synsets:team")


@allow(Role.EDITOR)
@require_POST
def unassign(request: SignedInRequest, pk: int) -> HttpResponse:
    teamwork.unassign(request.user, pk)
    return redirect("synsets:team")


@allow(Role.LEXICOGRAPHER)
def dashboard(request: HttpRequest) -> HttpResponse:
    context = {
        "people": _activity(),
        "methods": [(METHOD_LABELS.get(rate.name, rate.name), rate) for rate in statistics.rates_by_method()],
        "bands": [(f"{rate.name}–{rate.name + 10}%", rate) for rate in statistics.rates_by_score()],
    }
    return render(request, "synsets/review/dashboard.html", context)


@allow(Role.LEXICOGRAPHER)
def coverage(request: HttpRequest) -> HttpResponse:
    """The dashboard's slower half, which reads the whole wordnet."""
    tables = statistics.coverage()
    context = {
        "by_pos": [(PartOfSpeech(row.name).label, row) for row in tables["pos"]],
        "by_domain": [(DOMAINS.get(row.name, row.name or "—"), row) for row in tables["domain"]],
        "totals": {
            figure: sum(getattr(row, figure) for row in tables["pos"])
            for figure in ("covered", "members", "added", "newly_covered")
        },
    }
    return render(request, "synsets/review/_coverage.html", context)


def _activity() -> list[dict[str, Any]]:
    """For each person, their totals and a bar for each day, all to one scale."""
    days = statistics.votes_by_day()
    scale = _CHART_HEIGHT / max((day.accepted + day.rejected for day in days), default=1)
    first = timezone.localdate() - timedelta(days=statistics.DAYS - 1)
    people = []
    for reviewer, grouped in groupby(days, lambda day: day.reviewer):
        theirs = list(grouped)
        bars = [
            {
                "day": day,
                "x": 10 * (day.day - first).days,
                "accepted": day.accepted * scale,
                "all": (day.accepted + day.rejected) * scale,
            }
            for day in theirs
        ]
        totals = {
            verdict: sum(getattr(day, verdict) for day in theirs) for verdict in ("accepted", "rejected")
        }
        people.append({"name": reviewer, "bars": bars, **totals})
    return people


@allow(Role.ADMIN)
def runs(request: HttpRequest, pk: int | None = None) -> HttpResponse:
    finished = Run.objects.filter(kind=RUN_KIND, finished_at__isnull=False)
    shown = get_object_or_404(finished, pk=pk) if pk else finished.first()
    return render(
        request, "synsets/review/runs.html", {"runs": finished, "shown": shown, **_differences(shown)}
    )


def _differences(run: Run | None) -> dict[str, Any]:
    examples = run.summary["examples"] if run else {}
    synsets = Synset.objects.in_bulk([row[0] for rows in examples.values() for row in rows])
    return {
        "differences": [
            (
                publishing.COUNTS[kind],
                run.summary[kind],
                [(synsets[row[0]], *row[1:]) for row in examples.get(kind, [])],
            )
            for kind in ("new", "gone", "moved")
            if run
        ]
    }


@allow(Role.ADMIN)
@require_POST
def show_run(request: SignedInRequest, pk: int) -> HttpResponse:
    publishing.show_run(request.user, pk)
    messages.success(request, _("This run is now the queue."))
    return redirect("synsets:run", pk)


urlpatterns = [
    path("team/", team, name="team"),
    path("team/assign/", assign, name="assign"),
    path("team/assignments/<int:pk>/end/", unassign, name="unassign"),
    path("dashboard/", dashboard, name="dashboard"),
    path("dashboard/coverage/", coverage, name="coverage"),
    path("runs/", runs, name="runs"),
    path("runs/<int:pk>/", runs, name="run"),
    path("runs/<int:pk>/publish/", show_run, name="show_run"),
]
