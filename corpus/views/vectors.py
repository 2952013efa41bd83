"""The models, a word's nearest words, and the map."""

from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import path
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from corpus.semantics import files
from corpus.semantics.atlas import atlas, locate
from corpus.semantics.forms import name_field
from corpus.semantics.listing import is_stale, listed_models
from corpus.semantics.names import DEFAULT, label
from corpus.semantics.neighbours import by_period, compare, neighbourhood
from corpus.semantics.removing import PERMANENT, remove_model
from corpus.semantics.store import MAP, current_map, model_runs, open_model, require_model
from lexicon.arabic.spelling import clean
from lexicon.downloads import download
from lexicon.roles import Role, SignedInRequest, allow, has_role
from workers.runs import current_runs

_LONGEST_QUERY = 100


class ImportForm(forms.Form):
    file = forms.FileField(
        label=_("File"), help_text=_("word2vec or GloVe: .txt, .vec or .bin, also as .gz.")
    )
    name = name_field(required=False)


def asked(request: HttpRequest, key: str, default: str = "") -> str:
    return request.GET.get(key, "").replace("\0", "")[:_LONGEST_QUERY] or default


@allow(Role.LEXICOGRAPHER)
def models(request: SignedInRequest) -> HttpResponse:
    form = ImportForm(request.POST, request.FILES) if request.method == "POST" else ImportForm()
    if form.is_valid():
        return redirect(
            files.start_import(request.user, form.cleaned_data["file"], form.cleaned_data["name"])
        )
    context = {"models": listed_models(), "form": form, "permanent": PERMANENT}
    return render(request, "corpus/vectors/models.html", context, status=400 if form.is_bound else 200)


@allow(Role.LEXICOGRAPHER)
def export(request: HttpRequest, name: str, extension: str) -> HttpResponseBase:
    return download(f"{name}.{extension}", files.exported(name, f"{name}.{extension}"))


@allow(Role.ADMIN)
@require_POST
def remove(request: SignedInRequest, name: str) -> HttpResponse:
    remove_model(request.user, name)
    return redirect("corpus:models")


@allow(Role.READER)
def neighbours(request: HttpRequest) -> HttpResponse:
    word, runs = clean(asked(request, "w")), model_runs()
    name = next((each for each in (asked(request, "model"), *runs) if each in runs), "")
    context: dict[str, Any] = {"word": word, "model": name, "models": [(each, label(each)) for each in runs]}
    if name and word:
        model = open_model(name, runs[name])
        found = context["found"] = neighbourhood(model, word, 15)
        context["periods"] = by_period(runs, name, found.word or word, 8)
        if found.neighbours and has_role(request.user, Role.LEXICOGRAPHER):
            other = clean(asked(request, "with")) or found.neighbours[0].word
            context["comparison"] = compare(model, found.word, other)
    return render(request, "corpus/vectors/neighbours.html", context)


# The counts come from restricted texts too, so readers do not see them.
@allow(Role.LEXICOGRAPHER)
def shared(request: HttpRequest) -> HttpResponse:
    name = asked(request, "model", DEFAULT)
    comparison = compare(require_model(name), clean(asked(request, "w")), clean(asked(request, "with")))
    return render(request, "corpus/vectors/_comparison.html", {"comparison": comparison, "model": name})


@allow(Role.READER)
def word_map(request: HttpRequest) -> HttpResponse:
    runs = {run.name: run for run in current_runs(MAP).order_by("name")}
    name = next((each for each in (asked(request, "model"), DEFAULT, *runs) if each in runs), DEFAULT)
    context: dict[str, Any] = {"model": name, "models": [(each, label(each)) for each in runs]}
    if current_map(name):
        drawn = atlas(name)
        context |= {"atlas": drawn, "cells": list(map(vars, drawn.cells))}
        context |= {"stale": is_stale(runs[name]), "query": asked(request, "q")}
    return render(request, "corpus/vectors/map.html", context)


@allow(Role.READER)
def find_on_map(request: HttpRequest) -> HttpResponse:
    query = asked(request, "q")
    found = locate(asked(request, "model", DEFAULT), query)
    return render(request, "corpus/vectors/_found.html", {"found": found, "query": query})


urlpatterns = [
    path("vectors/", models, name="models"),
    path("vectors/<str:name>.<slug:extension>", export, name="export_vectors"),
    path("vectors/<str:name>/remove/", remove, name="remove_model"),
    path("neighbours/", neighbours, name="neighbours"),
    path("neighbours/shared/", shared, name="shared"),
    path("map/", word_map, name="map"),
    path("map/find/", find_on_map, name="find_on_map"),
]
