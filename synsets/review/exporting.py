"""Write proposals and decisions to a spreadsheet."""

from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any

from django import forms
from django.db.models import QuerySet
from django.http.response import HttpResponseBase

from lexicon.downloads import download
from lexicon.errors import Refused
from lexicon.formats.sheets import write_table
from synsets.models import Decision, Verdict
from synsets.review.closing import close_answered
from synsets.review.slices import OPEN, RUN_KIND, open_proposals, sliced
from workers.runs import current_run

STATUSES = [OPEN, "decided", *Verdict.values]
MOST_IN_A_WORKBOOK = 50_000  # to download: it is made whole before its first byte is sent
_PAIR = ("synset_id", "lemma", "score", "methods", "synset__english", "synset__gloss")
_HEADER = (
    "synset",
    "lemma",
    "score",
    "methods",
    "status",
    "reason",
    "spelling",
    "english",
    "gloss",
    "reviewer",
    "date",
)


class _Asked(forms.Form):
    status = forms.ChoiceField(choices=[(status, status) for status in STATUSES], required=False)
    limit = forms.IntegerField(min_value=1, max_value=10**9, required=False)


def export_download(extension: str, query: Mapping[str, Any]) -> HttpResponseBase:
    name, form = f"proposals.{extension}", _Asked(query)
    if not form.is_valid():
        field, errors = next(iter(form.errors.items()))
        raise Refused("The filter %(name)s is not valid: %(cause)s", name=field, cause=errors[0])
    status, limit = form.cleaned_data["status"], form.cleaned_data["limit"]
    most = MOST_IN_A_WORKBOOK
    is_long = extension == "xlsx" and (limit or most + 1) > most
    if is_long and sum(rows[: most + 1].count() for rows in _chosen(status, query)) > most:
        raise Refused(
            "A workbook to download holds at most %(limit)s proposals. Narrow the filters, or use CSV.",
            limit=most,
        )
    return download(name, export_proposals(name, status, query, limit))


def export_proposals(
    file: str, status: str = "", filters: Mapping[str, Any] | None = None, limit: int | None = None
) -> Iterator[bytes]:
    """The decisions, then the open proposals best first. A status or filters narrow them."""
    if status in ("", OPEN) and (run := current_run(RUN_KIND)):
        close_answered(run)
    decided, undecided = _chosen(status, filters or {})
    return write_table(file, _HEADER, islice(_rows(decided[:limit], undecided[:limit]), limit))


def _chosen(status: str, filters: Mapping[str, Any]) -> tuple[QuerySet[Any], QuerySet[Any]]:
    decisions = Decision.objects.filter(**({"verdict": status} if status in Verdict.values else {}))
    decided = decisions.none() if status == OPEN else decisions.order_by("id")
    undecided = open_proposals() if status in ("", OPEN) else open_proposals().none()
    return sliced(decided, filters), sliced(undecided, filters)


def _rows(decided: QuerySet[Any], undecided: QuerySet[Any]) -> Iterator[tuple[Any, ...]]:
    outcome = ("verdict", "reason", "spelling", "decided_by__username", "decided_at")
    for *pair, verdict, reason, spelling, name, at in decided.values_list(*_PAIR, *outcome).iterator():
        yield _row(pair, verdict, reason, spelling if spelling != pair[1] else "", name, f"{at:%Y-%m-%d}")
    for pair in undecided.values_list(*_PAIR).iterator(10_000):
        yield _row(pair, OPEN, "", "", "", "")


def _row(pair: Any, status: str, reason: str, spelling: str, *who_and_when: str) -> tuple[Any, ...]:
    synset, lemma, score, methods, english, gloss = pair
    proposed = (synset, lemma, score and round(score, 4), " ".join(methods))
    return *proposed, status, reason, spelling, ", ".join(english), gloss, *who_and_when
