"""Filters that cut a slice out of the proposals or the decisions."""

from collections.abc import Mapping
from typing import Any

import django_filters as filters
from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.utils.translation import gettext_lazy as _

from lexicon.arabic.spelling import search_key
from lexicon.errors import Refused
from synsets.domains import DOMAINS
from synsets.formats.limits import LONGEST_WORD
from synsets.models import Decision, Member, Proposal, Verdict
from synsets.models.wordnet import PartOfSpeech, has_pos
from synsets.reasons import METHOD_LABELS
from synsets.wordnet.lookup import synsets_called
from workers.models import Run

RUN_KIND = "proposals"
OPEN = "open"
STATUSES = [(OPEN, _("Undecided")), *Verdict.choices]
_SELDOM_AT_THE_TOP = ("clusters", "definitions", "history", "vectors")


def open_proposals() -> QuerySet[Proposal]:
    """Best first; those that a person suggested have no score, and come before all others."""
    current = Run.objects.filter(kind=RUN_KIND, is_current=True).values("pk")[:1]
    return Proposal.objects.filter(Q(run=current) | Q(run=None), is_open=True).order_by("-score", "id")


def with_status(status: str) -> QuerySet[Any]:
    return open_proposals() if status == OPEN else Decision.objects.filter(verdict=status).order_by("-id")


def _of_method(rows: QuerySet[Any], _name: str, method: str) -> QuerySet[Any]:
    if method in _SELDOM_AT_THE_TOP and rows.model is Proposal:
        # The same order, but in no index: Postgres would walk most of the queue to find a page of these.
        rows = rows.order_by((F("score") + 0).desc(), "id")
    return rows.filter(methods__contains=[method])


def _of_pos(rows: QuerySet[Any], _name: str, pos: str) -> QuerySet[Any]:
    return rows.filter(has_pos("synset__id", pos))


def _scoring(rows: QuerySet[Any], lookup: str, percent: float) -> QuerySet[Any]:
    return rows.filter(**{lookup: float(percent) / 100})


def _with_arabic(rows: QuerySet[Any], _name: str, choice: str) -> QuerySet[Any]:
    has_members = Exists(Member.objects.filter(synset=OuterRef("synset")))
    return rows.filter(has_members if choice == "some" else ~has_members)


def _of_word(rows: QuerySet[Any], _name: str, word: str) -> QuerySet[Any]:
    return rows.filter(key=search_key(word))


def _of_synset(rows: QuerySet[Any], _name: str, text: str) -> QuerySet[Any]:
    return rows.filter(synset__in=synsets_called(text))


class Slice(filters.FilterSet):
    method = filters.ChoiceFilter(
        label=_("Method"),
        method=_of_method,
        choices=list(METHOD_LABELS.items()),
        empty_label=_("All"),
    )
    pos = filters.ChoiceFilter(
        label=_("Part of speech"), method=_of_pos, choices=PartOfSpeech.choices[:4], empty_label=_("All")
    )
    domain = filters.ChoiceFilter(
        "synset__domain", label=_("Domain"), choices=list(DOMAINS.items()), empty_label=_("All")
    )
    arabic = filters.ChoiceFilter(
        label=_("Arabic members"),
        method=_with_arabic,
        choices=[("some", _("With Arabic words")), ("none", _("With no Arabic yet"))],
        empty_label=_("All"),
    )
    min_score = filters.NumberFilter(
        "score__gte", label=_("Lowest score (%)"), method=_scoring, min_value=0, max_value=100
    )
    max_score = filters.NumberFilter(
        "score__lte", label=_("Highest score (%)"), method=_scoring, min_value=0, max_value=100
    )
    word = filters.CharFilter(label=_("Word"), method=_of_word, max_length=LONGEST_WORD)
    synset = filters.CharFilter(label=_("Synset"), method=_of_synset, max_length=LONGEST_WORD)


def chosen_filters(given: Mapping[str, Any]) -> dict[str, str]:
    return {name: str(given[name]) for name in Slice.base_filters if given.get(name) not in (None, "")}


def sliced(rows: QuerySet[Any], given: Mapping[str, Any]) -> QuerySet[Any]:
    if not (chosen := chosen_filters(given)):
        return rows
    cut = Slice(chosen, rows)
    if not cut.is_valid():
        name, errors = next(iter(cut.errors.items()))
        raise Refused("The filter %(name)s is not valid: %(cause)s", name=name, cause=errors[0])
    return cut.qs
