"""Take decisions from a spreadsheet."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from itertools import islice
from pathlib import Path

from django.core.files.uploadedfile import UploadedFile
from django.utils import translation
from django.utils.translation import gettext_noop

from lexicon.arabic.spelling import search_key
from lexicon.formats.archives import MB, File, Limits, walk
from lexicon.formats.tables import Column, Row, read_table
from lexicon.models import User
from lexicon.roles import Role, require
from lexicon.uploads import store_uploads
from synsets.garbage import uncollected
from synsets.models import Reason, Verdict, Vote
from synsets.review.deciding import sitting
from synsets.review.slices import OPEN
from synsets.review.voting import Ruling, normalised
from synsets.wordnet.lookup import require_synset
from workers.errors import Failure
from workers.launch import launch
from workers.models import Job

MOST_DECISIONS = 20_000  # in one import, during which other reviewers wait
_FILES = Limits(total_bytes=256 * MB, files=1000)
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


def launch_import(actor: User, files: Iterable[UploadedFile]) -> Job:
    require(actor, Role.LEXICOGRAPHER)
    return launch("import-decisions", actor, {"paths": [str(store_uploads(files))]})


def import_decisions(
    actor: User,
    paths: Iterable[Path],
    encoding: str | None = None,
    progress: Callable[[int, int], None] = lambda *_: None,
) -> dict[str, int]:
    """Every decided row is the actor's vote. If one is refused, none is kept."""
    require(actor, Role.LEXICOGRAPHER)
    rulings = _resolved(read_rulings(walk(paths, limits=_FILES), encoding), progress)
    with uncollected(), sitting(actor, [ruling for _, ruling in rulings]) as held:
        for row, ruling in rulings:
            with _blaming(row):
                held.decide(ruling)
    counts = Counter(vote.verdict if vote.state == Vote.State.COUNTED else "" for vote in held.new)
    return {
        gettext_noop("Accepted"): counts[Verdict.ACCEPTED],
        gettext_noop("Rejected"): counts[Verdict.REJECTED],
        gettext_noop("Waiting for another reviewer"): counts[""],
        gettext_noop("Decided already"): len(rulings) - len(held.new),
    }


def read_rulings(files: Iterable[File], encoding: str | None = None) -> list[tuple[Row, Ruling]]:
    rows = (
        row for file in files for row in read_table(file.data, file.name, _COLUMNS, encoding=encoding).rows
    )
    reasons = _reason_words()
    rulings = list(
        islice(((row, ruling) for row in rows if (ruling := _ruling(row, reasons))), MOST_DECISIONS + 1)
    )
    if len(rulings) > MOST_DECISIONS:
        raise rulings[-1][0].error("One import takes at most %(limit)s decisions.", limit=MOST_DECISIONS)
    return rulings


def _reason_words() -> dict[str, str]:
    words = {"": ""} | {reason: reason for reason in Reason.values}
    for language in ("ar", "en"):
        with translation.override(language):
            words |= {search_key(str(label)): reason for reason, label in Reason.choices}
    return words


def _ruling(row: Row, reasons: dict[str, str]) -> Ruling | None:
    status, reason = _STATUSES.get(search_key(row["status"] or OPEN)), reasons.get(search_key(row["reason"]))
    if status is None:
        raise row.error("The status “%(value)s” is not accepted, rejected or open.", value=row["status"][:40])
    if status == OPEN:
        return None
    if reason is None:
        choices = ", ".join(Reason.values)
        raise row.error(
            "The reason “%(value)s” is not one of %(choices)s.", value=row["reason"][:40], choices=choices
        )
    return Ruling(row["synset"], row["lemma"], status, reason, row["spelling"])


def _resolved(
    rulings: list[tuple[Row, Ruling]], progress: Callable[[int, int], None]
) -> list[tuple[Row, Ruling]]:
    """With words and ids as they are stored. Nobody waits for this half of the work."""
    stored_id, resolved = cache(lambda text: require_synset(text).pk), []
    for done, (row, ruling) in enumerate(rulings):
        progress(done, 2 * len(rulings))
        with _blaming(row):
            resolved.append((row, normalised(replace(ruling, synset=stored_id(ruling.synset)))))
    return resolved


@contextmanager
def _blaming(row: Row) -> Iterator[None]:
    try:
        yield
    except Failure as failure:
        raise row.error(failure.message, **failure.values) from failure
