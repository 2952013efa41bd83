"""The ways into the historical dictionary."""

import re
from typing import Any

from django.core.paginator import Paginator
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from corpus.current import corpus_for
from history.charts.ridges import percent_of
from history.documents.entry import LONGEST_WORD
from history.drafting.changed import most_changed
from history.models import Antedating, State
from history.published import visible_entries
from history.timelines.words import typed_word
from history.views.timelines import word_url
from lexicon.arabic.spelling import clean, search_key
from lexicon.arabic.tokens import WORD
from lexicon.dictionaries.lookup import articles_under, headwords_glossed
from lexicon.formats.dictionaries.roots import spell_root
from lexicon.morphology import lemmatiser
from lexicon.roles import Role, allow, has_role

ENTRIES_SHOWN, CHANGED_SHOWN = 48, 12


@allow(Role.READER)
def home(request: HttpRequest) -> HttpResponse:
    query, team = clean(request.GET.get("q", ""))[:LONGEST_WORD], has_role(request.user, Role.LEXICOGRAPHER)
    if team and re.search("[ء-ي]", query):
        return redirect(word_url("timeline", query))
    named = Q(key__startswith=search_key(query)) | Q(key__in=_lemma_keys(query))
    entries = visible_entries(request.user).filter(named).defer("content")
    state = request.GET.get("state") if team and request.GET.get("state") in State.values else ""
    page: dict[str, Any] = {
        "state": state,
        "query": query,
        "glossed": headwords_glossed(query) if team and query else [],
        "page": Paginator(entries.filter(state=state) if state else entries, ENTRIES_SHOWN).get_page(
            request.GET.get("page")
        ),
    }
    return render(request, "history/home.html", page | (_for_the_team(request) if team and not query else {}))


def _lemma_keys(query: str) -> list[str]:
    return [search_key(each.lemma) for each in lemmatiser().readings(query)] if WORD.fullmatch(query) else []


def _for_the_team(request: HttpRequest) -> dict[str, Any]:
    changed: QuerySet[Any] = most_changed()
    return {
        "states": State.choices,
        "changed": Paginator(changed, CHANGED_SHOWN).get_page(request.GET.get("changed")),
        "waiting": Antedating.waiting().count(),
    }


@allow(Role.READER)
def root(request: HttpRequest) -> HttpResponse:
    from history.timelines.families import family_of

    letters = spell_root(typed_word(request.GET.get("r", "")).replace("-", ""))
    family = family_of(corpus_for(request.user), letters)
    states = dict(
        visible_entries(request.user)
        .filter(word__in=[each.word for each in family])
        .values_list("word", "state")
    )
    rows = [
        (
            each,
            states.get(each.word),
            f"{percent_of(each.first_year or 1)}%",
            f"{percent_of(each.last_year or 1)}%",
        )
        for each in family
    ]
    return render(
        request, "history/root.html", {"root": letters, "rows": rows, "articles": articles_under([letters])}
    )
