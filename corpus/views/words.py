"""A word's usage, and the words that rise, fall or are new."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path

from corpus.concordance.chart import rate_chart
from corpus.concordance.forms import cleaned
from corpus.current import corpus_for
from corpus.usage.forms import DIRECTIONS, TrendsForm, WordForm
from lexicon.arabic.spelling import clean
from lexicon.roles import Role, allow

PAGE_WORDS = 50


@allow(Role.READER)
def word(request: HttpRequest) -> HttpResponse:
    from corpus.usage.word import usage

    if not clean(request.GET.get("w", "")):
        return redirect("corpus:concordance")
    corpus, form = corpus_for(request.user), WordForm(request.GET)
    given = cleaned(form)
    found = usage(corpus, clean(given["w"]), given.get("compare", ""))
    highest = max((each.rate.per_million for each in found.regions if not each.rate.thin), default=0)
    context = {"corpus": corpus, "form": form, "usage": found, "chart": rate_chart(found.centuries)}
    return render(request, "corpus/word.html", context | {"highest": highest})


@allow(Role.READER)
def collocates(request: HttpRequest) -> HttpResponse:
    from corpus.usage.word import collocates_by_period

    word = cleaned(WordForm(request.GET))["w"]
    periods = collocates_by_period(corpus_for(request.user), word)
    return render(request, "corpus/_collocates.html", {"word": word, "periods": periods})


@allow(Role.READER)
def trends(request: HttpRequest) -> HttpResponse:
    from corpus.usage.lists import list_trends

    corpus = corpus_for(request.user)
    found = list_trends(corpus, TrendsForm(request.GET))
    context = {
        "corpus": corpus,
        "found": found,
        "form": TrendsForm(initial={**request.GET.dict(), "period": found.period}),
        "page": Paginator(found.trends, PAGE_WORDS).get_page(request.GET.get("page")),
        "directions": DIRECTIONS,
    }
    return render(request, "corpus/trends.html", context)


urlpatterns = [
    path("word/", word, name="word"),
    path("word/collocates/", collocates, name="collocates"),
    path("trends/", trends, name="trends"),
]
