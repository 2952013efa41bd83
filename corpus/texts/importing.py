"""Read people's own files as texts: to preview them, or to store them."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _

from corpus.formats.document import Document
from corpus.formats.reading import LOST_LETTER, read_file
from corpus.models import Text
from corpus.texts import sheet
from corpus.texts.authors import KnownAuthors
from corpus.texts.describing import EDITABLE, describe, needs_restricting, value_of
from corpus.texts.editing import edit_texts, restore_texts
from corpus.texts.storing import Arrival, add_texts, notice_repeats
from lexicon.errors import BadInput
from lexicon.formats.archives import File, walk
from lexicon.formats.tables import Row
from lexicon.models import User

PREVIEWED_TEXTS = 40
_PREVIEWED_CHARACTERS = 20_000_000
_BATCH_TEXTS, _BATCH_CHARACTERS = 1000, 4_000_000


@dataclass(frozen=True, slots=True)
class Choices:
    """What the person importing says. It overrides the files, and a spreadsheet overrides it."""

    values: Mapping[str, Any] = field(default_factory=dict)  # editable fields, for every text
    encoding: str = ""
    encodings: Mapping[str, str] = field(default_factory=dict)  # by file name


@dataclass(slots=True)
class Report:
    files: int = 0
    added: int = 0
    words: int = 0
    undated: int = 0
    repeated: int = 0
    described: int = 0
    problems: list[BadInput] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Preview:
    arrivals: list[Arrival]
    problems: list[BadInput]
    complete: bool
    rows: int  # in spreadsheets


def arrival_of(document: Document, source: str, collection: str = "upload") -> Arrival:
    """A text described as its file describes it. What cannot be understood is left empty, with a note."""
    stated = asdict(document.metadata)
    url = stated["url"] if stated["url"].startswith(("http://", "https://")) else ""
    text = Text(title=source[-200:], source=source[-1000:], url=url[:2000], collection=collection)
    arrival = Arrival(text, document)
    for name in EDITABLE:
        try:
            describe(text, {name: stated[name]} if stated.get(name) else {})
        except BadInput as error:
            arrival.notes.append(error.sentence(_))
    if lost := document.body.count(LOST_LETTER):
        arrival.notes.append(_("Letters lost from the file, shown as □: %(count)s.") % {"count": lost})
    return arrival


def preview(paths: Sequence[Path], choices: Choices) -> Preview:
    """What the first files would give. Nothing is stored."""
    reader, arrivals, characters = _Reader(choices), [], 0
    for arrival in reader.arrivals(paths):
        arrivals.append(arrival)
        characters += arrival.text.length
        if full := len(arrivals) >= PREVIEWED_TEXTS or characters > _PREVIEWED_CHARACTERS:
            break
    else:
        full = False
    reader.read_remaining_sheets(paths)
    for arrival in arrivals:
        reader.apply_sheets(arrival.text)
    notice_repeats(arrivals)
    return Preview(arrivals, reader.problems, not full, sum(map(len, reader.rows.values())))


def import_texts(
    actor: User,
    paths: Iterable[Path],
    choices: Choices,
    tell: Callable[[str], None],
    advance: Callable[[int], None],
) -> Report:
    """Store every text that can be read, then apply the spreadsheets found among the files."""
    reader = _Reader(choices)
    report = Report(problems=reader.problems)
    sources: dict[int, str] = {}
    added: list[int] = []
    for batch in _batches(reader.arrivals(paths)):
        added += [text.pk for text in add_texts(actor, batch)]
        added += _bring_back(actor, batch)
        for arrival in batch:
            if (
                sources.setdefault((arrival.same_as or arrival.text).pk, arrival.text.source)
                != arrival.text.source
            ):
                reader.row_for(arrival.text.source)  # a repeat's row is passed over with no complaint
            _tell_of(arrival, report, tell)
        advance(report.added + report.repeated)
    report.described = len(_describe_from_sheets(actor, reader, sources, set(added)))
    report.undated = Text.objects.filter(pk__in=added, year_ah=None).count()
    report.files = reader.files
    return report


@transaction.atomic
def _bring_back(actor: User, batch: list[Arrival]) -> list[int]:
    """Importing a removed text again restores it, as it is described this time."""
    again = {each.same_as.pk: each.text for each in batch if each.same_as and each.same_as.removed}
    if again:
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
        notes = [_("The same text as “%(title)s”.") % {"title": arrival.same_as.title}]
    else:
        report.added, report.words, notes = report.added + 1, report.words + arrival.text.words, arrival.notes
    for note in notes if report.repeated <= 50 or not arrival.same_as else ():
        tell(f"{arrival.text.source}: {note}")


def _describe_from_sheets(
    actor: User, reader: "_Reader", sources: dict[int, str], added: set[int]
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


class _Reader:
    def __init__(self, choices: Choices) -> None:
        describe(Text(), choices.values)  # a mistake here would spoil every text
        self.choices, self.authors = choices, KnownAuthors()
        self.problems: list[BadInput] = []
        self.rows: dict[str, list[Row]] = defaultdict(list)
        self.files = 0
        self._sheets: set[str] = set()
        self._used: set[int] = set()

    def arrivals(self, paths: Iterable[Path]) -> Iterator[Arrival]:
        try:
            for file in walk(paths, on_error=self.problems.append):
                self.files += 1
                yield from self._read(file)
        except BadInput as past_a_limit:
            self.problems.append(past_a_limit)

    def read_remaining_sheets(self, folders: Iterable[Path]) -> None:
        """A preview stops early, maybe before the spreadsheet that lies beside the files."""
        beside = (path for folder in folders for path in folder.glob("*") if path.name not in self._sheets)
        list(self.arrivals(path for path in beside if path.suffix.lower() in sheet.SUFFIXES))

    def row_for(self, source: str, pk: int | None = None) -> Row | None:
        rows = next((self.rows[key] for key in sheet.file_keys(source) if key in self.rows), [])
        # Several texts can come from one file; an exported sheet tells them apart by id.
        row = next((row for row in rows if row["id"] == str(pk)), rows[0] if len(rows) == 1 else None)
        self._used.add(id(row))
        return row

    def unused_rows(self) -> list[Row]:
        return [row for rows in self.rows.values() for row in rows if id(row) not in self._used]

    def apply_sheets(self, text: Text, source: str = "", is_new: bool = True) -> None:
        if (row := self.row_for(source or text.source, text.pk)) is None:
            return
        try:
            sheet.apply_row(copy(text), row)  # a row with a mistake changes nothing
        except BadInput as error:
            self.problems.append(error)
            return
        sheet.apply_row(text, row)
        if is_new:
            self._complete(text, keep_restriction=bool(row["restricted"]))

    def _read(self, file: File) -> Iterator[Arrival]:
        try:
            if file.suffix in sheet.SUFFIXES:
                self._sheets.add(file.name)
                for row in sheet.read_sheet(file, self.choices.encodings.get(file.name)):
                    self.rows[sheet.file_keys(row["file"])[0]].append(row)
                return
            reading = read_file(file, self.choices.encodings.get(file.name) or self.choices.encoding)
        except BadInput as error:
            self.problems.append(error)
            return
        for document in reading.documents:
            arrival = arrival_of(
                document, file.name, "wikipedia" if reading.format == "WikiExtractor" else "upload"
            )
            arrival.format, arrival.encoding = reading.format, reading.encoding
            describe(arrival.text, self.choices.values)
            if self._complete(arrival.text, document.metadata.author_uri):
                arrival.notes.append(_("Date or region taken from the known author."))
            yield arrival

    def _complete(self, text: Text, author_uri: str = "", keep_restriction: bool = False) -> bool:
        completed = self.authors.complete(text, author_uri)
        if not keep_restriction and "restricted" not in self.choices.values:
            text.restricted = needs_restricting(text)
        return completed
