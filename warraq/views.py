"""The site's own pages: its front door, its data sets and its health."""

from typing import Any

from django.db import connection
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render

from lexicon.datasets import dataset_kinds
from lexicon.models import DataSet
from lexicon.morphology import CREDITS
from lexicon.roles import EVERYONE, Role, allow
from warraq.navigation import page_frame


@allow(Role.READER)
def home(request: HttpRequest) -> HttpResponse:
    """The first page on the visitor's menu: review for the team, search for readers."""
    _title, links = page_frame(request)["menu"][0]
    return redirect(next(iter(links)))


def data_sets() -> list[dict[str, Any]]:
    states = DataSet.objects.in_bulk()
    return [{"kind": kind, "state": states.get(name, DataSet())} for name, kind in dataset_kinds().items()]


@allow(Role.ADMIN)
def data(request: HttpRequest) -> HttpResponse:
    return render(request, "data.html", {"sets": data_sets()})


@allow(Role.READER)
def credits(request: HttpRequest) -> HttpResponse:
    loaded = [credit for each in data_sets() if each["state"].loaded_at for credit in each["kind"].credits]
    return render(
        request,
        "credits.html",
        {"credits": {each.url or each.credit: each for each in [*loaded, *CREDITS]}.values()},
    )


@allow(Role.LEXICOGRAPHER)
def signed_in(request: HttpRequest) -> HttpResponse:
    """The least that a signed-in request costs, which the benchmarks measure every page against."""
    return HttpResponse(status=204)


@allow(EVERYONE)
def health(request: HttpRequest) -> HttpResponse:
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1")
    return JsonResponse({"status": "ok"})
