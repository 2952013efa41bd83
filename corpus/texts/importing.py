"""Store people's own files as texts, and report on them."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from django.db import transaction
from django.utils.translation import gettext as _

from corpus.models import Text
from corpus.texts.arrivals import Choices, Reader
from corpus.texts.describing import EDITABLE, describe, value_of
from corpus.texts.editing import edit_texts, restore_texts
from corpus.texts.storing import Arrival, add_texts, refill
from lexicon.errors import BadInput
from lexicon.models import User

_BATCH_TEXTS, _BATCH_CHARACTERS = 1000, 4_000_000
_REPEATS_TOLD, _TEXTS_TOLD = 50, 1000


@dataclass(slots=True)
class Report:
    files: int = 0
    added: int = 0
    words: int = 0
    undated: int = 0
    repeated: int = 0
    described: int = 0
    noted: int = 0
    problems: list[BadInput] = field(default_factory=list)


def import_texts(
    actor: User,
    paths: Iterable[Path],
    choices: Choices,
    tell: Callable[[str], None],
    advance: Callable[[int], None],
) -> Report:
    """Store every text that can be read, then apply the spreadsheets found among the files."""
    reader = Reader(choices)
    report = Report(problems=reader.problems)
    sources: dict[int, str] = {}
    added: set[int] = set()
    for batch in _batches(reader.arrivals(paths)):
        added.update([text.pk for text in add_texts(actor, batch)], _bring_back(actor, batch))
        for arrival in batch:
            source = arrival.text.source
            if sources.setdefault((arrival.same_as or arrival.text).pk, source) != source:
                reader.row_for(source)  # a repeat's row is passed over with no complaint
            _tell_of(arrival, report, tell)
        advance(report.added + report.repeated)
    report.described = len(_describe_from_sheets(actor, reader, sources, added))
    report.undated = len(added.intersection(Text.objects.filter(year_ah=None).values_list("pk", flat=True)))
    report.files = reader.files
    return report


@transaction.atomic
def _bring_back(actor: User, batch: list[Arrival]) -> list[int]:
    """Importing a removed text again restores it, as it is described this time."""
    again = {each.same_as.pk: each.text for each in batch if each.same_as and each.same_as.removed}
    if again:
        refill(batch)
        restore_texts(actor, again)
        edit_texts(
            actor,
            again,
            lambda text: describe(text, {name: value_of(again[text.pk], name) for name in EDITABLE}),
        )
    return list(again)


def _tell_of(arrival: Arrival, report: Report, tell: Callable[[str], None]) -> None:
    if arrival.same_as and not arrival.same_as.removed:
        report.repeated += 1
        same = _("The same text as “%(title)s”.") % {"title": arrival.same_as.title}
        notes = [same] if report.repeated <= _REPEATS_TOLD else []
    else:
        report.added, report.words = report.added + 1, report.words + arrival.text.words
        report.noted += bool(arrival.notes)
        notes = arrival.notes if report.noted <= _TEXTS_TOLD else []
    for note in notes:
        tell(f"{arrival.text.source}: {note}")


def _describe_from_sheets(
    actor: User, reader: Reader, sources: dict[int, str], added: set[int]
) -> list[Text]:
    if not reader.rows:
        return []
    # A spreadsheet that comes with no texts describes those that are already here.
    sources = sources or dict(Text.objects.values_list("pk", "source"))
    changed = edit_texts(
        actor,
        [pk for pk, source in sources.items() if reader.row_for(source, pk)],
        lambda text: reader.apply_sheets(text, sources[text.pk], is_new=text.pk in added),
    )
    for row in reader.unused_rows():
        reader.problems.append(
            row.error("No text comes from a file called %(name)s, or it has two rows.", name=row["file"])
        )
    return changed


def _batches(arrivals: Iterable[Arrival]) -> Iterator[list[Arrival]]:
    batch, characters = [], 0
    for arrival in arrivals:
        batch.append(arrival)
        characters += arrival.text.length
        if len(batch) >= _BATCH_TEXTS or characters >= _BATCH_CHARACTERS:
            yield batch
            batch, characters = [], 0
    if batch:
        yield batch
