"""Proposals and decisions out to a spreadsheet, and decisions back."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from pathlib import Path
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils import translation
from django.utils.translation import gettext_noop

from lexicon.arabic.spelling import search_key
from lexicon.formats.archives import walk
from lexicon.formats.sheets import write_table
from lexicon.formats.tables import Column, Row, read_table
from lexicon.models import User
from lexicon.roles import Role, require
from synsets.models import Decision, Reason, Verdict, Vote
from synsets.review.closing import close_answered
from synsets.review.deciding import Ruling, decide
from synsets.review.slices import OPEN, RUN_KIND, open_proposals, sliced
from workers.errors import Failure
from workers.runs import current_run

MOST_DECISIONS = 20_000  # in one import, during which other reviewers wait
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
_COLUMNS = (
    Column("synset", aliases=("synset id", "id", "ili", "المجموعة", "المفهوم"), required=True),
    Column("lemma", aliases=("word", "arabic", "الكلمة", "اللفظ"), required=True),
    Column("status", aliases=("decision", "verdict", "الحالة", "القرار"), required=True),
    Column("reason", aliases=("السبب",), required=False),
    Column("spelling", aliases=("correction", "التصحيح"), required=False),
)
_STATUS_WORDS = {
    Verdict.ACCEPTED.value: "accepted accept yes y true 1 ok ✓ ✔ مقبول مقبولة قبول نعم",
    Verdict.REJECTED.value: "rejected reject no n false 0 ✗ ✘ مرفوض مرفوضة رفض لا",
    OPEN: "open pending undecided proposed skip مفتوح معلق",
}
_STATUSES = {search_key(word): status for status, words in _STATUS_WORDS.items() for word in words.split()}


def export_proposals(
    file: str, status: str = "", filters: Mapping[str, Any] | None = None
) -> Iterator[bytes]:
    """The decisions, then the open proposals best first. A status or filters narrow them."""
    if run := current_run(RUN_KIND):
        close_answered(run)
    decisions = Decision.objects.filter(**({"verdict": status} if status in Verdict.values else {}))
    decided = sliced(decisions.none() if status == OPEN else decisions, filters or {})
    undecided = sliced(open_proposals() if status in ("", OPEN) else open_proposals().none(), filters or {})
    return write_table(file, _HEADER, _rows(decided, undecided))


def _rows(decided: QuerySet[Any], undecided: QuerySet[Any]) -> Iterator[tuple[Any, ...]]:
    outcome = ("verdict", "reason", "spelling", "decided_by__username", "decided_at")
    for *pair, verdict, reason, spelling, name, at in (
        decided.order_by("id").values_list(*_PAIR, *outcome).iterator()
    ):
        yield _row(pair, verdict, reason, spelling if spelling != pair[1] else "", name, f"{at:%Y-%m-%d}")
    for pair in undecided.values_list(*_PAIR).iterator(10_000):
        yield _row(pair, OPEN, "", "", "", "")


def _row(pair: Any, status: str, reason: str, spelling: str, *who_and_when: str) -> tuple[Any, ...]:
    synset, lemma, score, methods, english, gloss = pair
    proposed = (synset, lemma, score and round(score, 4), " ".join(methods))
    return *proposed, status, reason, spelling, ", ".join(english), gloss, *who_and_when


def import_decisions(actor: User, paths: Iterable[Path], encoding: str | None = None) -> dict[str, int]:
    """Every decided row is the actor's vote. If one is refused, none is kept."""
    require(actor, Role.LEXICOGRAPHER)
    rows = (
        row
        for file in walk(paths)
        for row in read_table(file.data, file.name, _COLUMNS, encoding=encoding).rows
    )
    reasons = _reason_words()
    rulings = list(
        islice(((row, ruling) for row in rows if (ruling := _ruling(row, reasons))), MOST_DECISIONS + 1)
    )
    if len(rulings) > MOST_DECISIONS:
        raise rulings[-1][0].error("One import takes at most %(limit)s decisions.", limit=MOST_DECISIONS)
    with transaction.atomic():
        newest = Vote.objects.order_by("-id").values_list("id", flat=True).first() or 0
        votes = {
            vote.pk: vote for row, ruling in rulings if (vote := _decide(actor, row, ruling)).pk > newest
        }
    counts = Counter(vote.verdict if vote.state == Vote.State.COUNTED else "" for vote in votes.values())
    return {
        gettext_noop("Accepted"): counts[Verdict.ACCEPTED],
        gettext_noop("Rejected"): counts[Verdict.REJECTED],
        gettext_noop("Waiting for another reviewer"): counts[""],
        gettext_noop("Decided already"): len(rulings) - len(votes),
    }


def _reason_words() -> dict[str, str]:
    words = {"": ""} | {reason: reason for reason in Reason.values}
    for language in ("ar", "en"):
        with translation.override(language):
            words |= {search_key(str(label)): reason for reason, label in Reason.choices}
    return words


def _ruling(row: Row, reasons: dict[str, str]) -> Ruling | None:
    status, reason = _STATUSES.get(search_key(row["status"] or OPEN)), reasons.get(search_key(row["reason"]))
    if status is None:
        raise row.error("The status “%(value)s” is not accepted, rejected or open.", value=row["status"])
    if status == OPEN:
        return None
    if reason is None:
        choices = ", ".join(Reason.values)
        raise row.error(
            "The reason “%(value)s” is not one of %(choices)s.", value=row["reason"], choices=choices
        )
    return Ruling(row["synset"], row["lemma"], status, reason, row["spelling"])


def _decide(actor: User, row: Row, ruling: Ruling) -> Vote:
    try:
        return decide(actor, ruling)
    except Failure as failure:
        raise row.error(failure.message, **failure.values) from failure
