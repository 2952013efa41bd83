"""The site's own pages: its front door, its data sets and their credits."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from lexicon.datasets import data_sets
from lexicon.morphology import CREDITS
from lexicon.roles import Role, allow
from warraq.first_start import STEPS
from warraq.navigation import page_frame


@allow(Role.READER)
def home(request: HttpRequest) -> HttpResponse:
    """The first page on the visitor's menu: review for the team, search for readers."""
    _title, links = page_frame(request)["menu"][0]
    return redirect(next(iter(links)))


@allow(Role.ADMIN)
def data(request: HttpRequest) -> HttpResponse:
    places = {settings.get("set"): place for place, (_job, settings) in enumerate(STEPS)}
    sets = sorted(data_sets(), key=lambda each: (places.get(each.kind.name, len(STEPS)), each.kind.name))
    return render(request, "data.html", {"sets": sets})


@allow(Role.READER)
def credits(request: HttpRequest) -> HttpResponse:
    loaded = [credit for each in data_sets() if each.state.loaded_at for credit in each.kind.credits]
    distinct = {each.url or each.credit: each for each in [*loaded, *CREDITS]}
    return render(request, "credits.html", {"credits": distinct.values()})
