"""The concordance page and its export."""

from typing import TYPE_CHECKING, Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import render
from django.urls import path, re_path
from django.utils.translation import gettext as _

from corpus.concordance.chart import bars
from corpus.concordance.forms import SearchForm
from corpus.current import corpus_for
from corpus.index.query import Query
from corpus.texts.forms import region_choices
from corpus.widgets import QuickSelect
from lexicon.errors import BadInput
from lexicon.roles import Role, allow

if TYPE_CHECKING:
    from corpus.index.corpus import Corpus

PAGE_LINES = 50
_FOLDED = ("near", "period", "first", "last", "region", "genre", "author", "readings", "voice", "sample")


@allow(Role.READER)
def concordance(request: HttpRequest) -> HttpResponse:
    corpus, form = corpus_for(request.user), SearchForm(request.GET)
    found: dict[str, Any] = {}
    if form.is_valid() and form.cleaned_data["q"]:
        try:
            found = _found(corpus, form, request.GET.get("page"))
        except BadInput as error:
            form.add_error("q", error.sentence(_))
    _offer_choices(form, corpus)
    unfolded = bool(form.errors) or any(request.GET.get(name) for name in _FOLDED)
    context = {
        "corpus": corpus,
        "text_count": int(corpus.texts.live.sum()),
        "form": form,
        "unfolded": unfolded,
    }
    return render(request, "corpus/concordance.html", context | found, status=400 if form.errors else 200)


def _found(corpus: "Corpus", form: SearchForm, number: str | None) -> dict[str, Any]:
    from corpus.concordance.lines import lines_of
    from corpus.concordance.summary import summarise
    from corpus.index.hits import Hits
    from corpus.index.search import search

    result = search(corpus, form.query(corpus))
    page, summary = Paginator(Hits(result), PAGE_LINES).get_page(number), summarise(result)
    row = corpus.texts.row(form.cleaned_data["text"] or 0)
    return {
        "summary": summary,
        "page": page,
        "lines": lines_of(list(page), located=True),
        "bars": bars(summary.by_century, corpus.texts.live_centuries),
        "only_text": None if row is None else corpus.texts.facts[row],
        "next_seed": result.query.seed + 1,
    }


def _offer_choices(form: SearchForm, corpus: "Corpus") -> None:
    choices = {
        "region": [(key, name) for key, name in region_choices() if key and key in corpus.texts.region_names],
        "genre": sorted((genre, genre) for genre in corpus.texts.genre_names if genre),
    }
    for name, offered in choices.items():
        form.fields[name].widget = QuickSelect(choices=[("", _("Any")), *offered])
    form.fields["author"].widget.attrs["list"] = "authors"
    form.fields["within"].widget.attrs["placeholder"] = Query("").within


@allow(Role.READER)
def export(request: HttpRequest, extension: str) -> HttpResponseBase:
    from corpus.concordance.export import export

    return export(request.user, SearchForm(request.GET), extension)


urlpatterns = [
    path("concordance/", concordance, name="concordance"),
    re_path(r"^concordance/export\.(?P<extension>csv|xlsx)$", export, name="concordance_export"),
]
