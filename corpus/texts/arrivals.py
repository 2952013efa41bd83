"""Read people's own files as described texts, which are not stored yet."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from copy import copy
from dataclasses import asdict, dataclass, field
from itertools import islice
from pathlib import Path
from typing import Any

from django.utils.translation import gettext as _

from corpus.formats.document import Document
from corpus.formats.reading import LOST_LETTER, read_file
from corpus.models import Text
from corpus.texts import sheet
from corpus.texts.authors import KnownAuthors
from corpus.texts.describing import EDITABLE, describe, needs_restricting
from corpus.texts.storing import Arrival
from lexicon.errors import BadInput
from lexicon.formats.archives import File, walk
from lexicon.formats.tables import Row


@dataclass(frozen=True, slots=True)
class Choices:
    """What the person importing says. It overrides the files, and a spreadsheet overrides it."""

    values: Mapping[str, Any] = field(default_factory=dict)  # editable fields, for every text
    encoding: str = ""
    encodings: Mapping[str, str] = field(default_factory=dict)  # by file name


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


class Reader:
    def __init__(self, choices: Choices) -> None:
        describe(Text(), choices.values)  # a mistake here would spoil every text
        self.choices, self.authors = choices, KnownAuthors()
        self.problems: list[BadInput] = []
        self.rows: dict[str, list[Row]] = defaultdict(list)
        self.files = 0
        self._sheets: set[str] = set()
        self._used: set[int] = set()

    def arrivals(self, paths: Iterable[Path], most_files: int | None = None) -> Iterator[Arrival]:
        try:
            for file in islice(walk(paths, on_error=self._note), most_files):
                self.files += 1
                yield from self._read(file)
        except BadInput as past_a_limit:
            self._note(past_a_limit)

    def _note(self, problem: BadInput) -> None:
        # Its traceback would keep the whole file in memory until the import ends.
        problem.__traceback__ = problem.__context__ = problem.__cause__ = None
        self.problems.append(problem)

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
            self._note(error)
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
            self._note(error)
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
