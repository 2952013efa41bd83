"""The text reader, its panel for one word, and correcting that word's analysis."""

from contextlib import suppress
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from corpus import corrections
from corpus.concordance.forms import cleaned
from corpus.current import corpus_for
from corpus.models import Text
from corpus.reader.forms import CorrectionForm, PlaceForm
from lexicon.errors import BadInput
from lexicon.roles import Role, SignedInRequest, allow


@allow(Role.READER)
def read(request: HttpRequest, pk: int) -> HttpResponse:
    from corpus.reader.pages import page_at

    text, given = Text.objects.visible_to(request.user).get(pk=pk), cleaned(PlaceForm(request.GET))
    if "minor" in given:
        return _go_to(request, text, given.get("major"), given["minor"])
    at, page = given.get("at", 0), page_at(corpus_for(request.user), text, given.get("at", 0))
    context = {"text": text, "page": page, "at": at, "to": given.get("to", 0)}
    if "to" in given:
        with suppress(BadInput):  # the passage may begin with no word
            context |= _panel(request, text, at)
    return render(request, "corpus/reader.html", context)


def _go_to(request: HttpRequest, text: Text, major: int | None, minor: int) -> HttpResponse:
    from corpus.reader.pages import find_locator

    if (offset := find_locator(text, major, minor)) is None:
        messages.warning(request, _("This text has no such page or verse."))
        return redirect(request.path)
    return redirect(f"{request.path}?at={offset}#here")


@allow(Role.READER)
def contents(request: HttpRequest, pk: int) -> HttpResponse:
    from corpus.reader.pages import headings

    text = Text.objects.visible_to(request.user).get(pk=pk)
    return render(request, "corpus/_contents.html", {"text": text, "headings": headings(text)})


@allow(Role.READER)
def analysis(request: HttpRequest, pk: int) -> HttpResponse:
    text, given = Text.objects.visible_to(request.user).get(pk=pk), cleaned(PlaceForm(request.GET))
    return render(request, "corpus/_analysis.html", _panel(request, text, given.get("at", 0)))


@allow(Role.EDITOR)
@require_POST
def correct(request: SignedInRequest, pk: int) -> HttpResponse:
    text, form = Text.objects.get(pk=pk), CorrectionForm(request.POST)
    given = cleaned(form)
    place, seen = corrections.word_at(pk, given["at"]), given.get("seen_here", 0)
    if given["everywhere"]:
        place, seen = corrections.Place(place.spelling), given.get("seen_everywhere", 0)
    corrections.correct(request.user, place, form.analysis(), seen)
    return render(request, "corpus/_analysis.html", _panel(request, text, given["at"]))


def _panel(request: HttpRequest, text: Text, offset: int) -> dict[str, Any]:
    from corpus.reader.analysis import analysis_at

    word = analysis_at(corpus_for(request.user), text.pk, offset)
    return {"text": text, "word": word, "form": CorrectionForm()}


urlpatterns = [
    path("texts/<int:pk>/read/", read, name="read"),
    path("texts/<int:pk>/contents/", contents, name="contents"),
    path("texts/<int:pk>/analysis/", analysis, name="analysis"),
    path("texts/<int:pk>/correct/", correct, name="correct"),
]
