"""The page of frequent lemmas that the wordnet lacks."""

from typing import TYPE_CHECKING, Any

from django import forms
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.utils.translation import gettext_lazy as _

from corpus.concordance.forms import cleaned, years_of
from corpus.current import corpus_for
from corpus.models import Period
from corpus.usage.forms import DIRECTIONS, WordListForm
from corpus.views.words import PAGE_WORDS
from lexicon.roles import Role, allow
from synsets.models import Member

if TYPE_CHECKING:
    from synsets.missing.words import MissingWord


class MissingForm(WordListForm):
    period = forms.ModelChoiceField(
        Period.objects.all(), label=_("Period"), empty_label=_("Any"), required=False
    )

    def words(self, user: Any) -> list["MissingWord"]:
        from synsets.missing.words import missing_words

        corpus, given = corpus_for(user), cleaned(self)
        selected = corpus.texts.select(years_of(given["period"])) if "period" in given else corpus.texts.live
        return missing_words(corpus, selected, given.get("pos", ""))


@allow(Role.READER)
def missing(request: HttpRequest) -> HttpResponse:
    form = MissingForm(request.GET)
    context = {
        "corpus": corpus_for(request.user),
        "form": form,
        "page": Paginator(form.words(request.user), PAGE_WORDS).get_page(request.GET.get("page")),
        "directions": DIRECTIONS,
        "has_wordnet": Member.objects.exists(),
    }
    return render(request, "synsets/missing_words.html", context)


urlpatterns = [path("trends/missing/", missing, name="missing_words")]
