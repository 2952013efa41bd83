"""Read tables as people save them: CSV or TSV with any separator, or a workbook."""

import csv
import math
import re
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from typing import Any

from lexicon.arabic.spelling import search_key
from lexicon.errors import BadInput
from lexicon.formats.archives import File, check_package
from lexicon.formats.confined import confined
from lexicon.formats.decoding import decode
from lexicon.formats.sheets import unguard
from lexicon.formats.workbooks import check_cells, read_sheets

Grid = Iterator[tuple[int, list[str]]]

MAX_ROWS = 1_000_000
TITLE_ROWS = 20  # how far down the header may be
_SEPARATORS = "\t;,|؛،"
_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_SEPARATOR_LINE = re.compile(r'"?sep=([^"\r\n ])"?\r?\n')  # Excel's hint
_LINE = re.compile(r"[^\r\n]*+(?:\r\n?|\n)|[^\r\n]+")


@dataclass(frozen=True, slots=True)
class Column:
    name: str
    aliases: tuple[str, ...] = ()
    required: bool = True


@dataclass(frozen=True, slots=True)
class Row:
    file: str
    line: int
    cells: dict[str, str]

    def __getitem__(self, column: str) -> str:
        return self.cells.get(column, "")

    def number(self, column: str) -> float | None:
        """The cell as a number, with a decimal point or comma; None if it is empty."""
        if not (text := self[column]):
            return None
        try:
            value = float(re.sub("[,٫]", ".", text.rstrip("%٪"))) / (100 if text[-1] in "%٪" else 1)
        except ValueError:
            value = math.nan
        if not math.isfinite(value):
            raise self.error("%(value)s in the column %(name)s is not a number.", value=text, name=column)
        return value

    def error(self, message: str, /, **values: object) -> BadInput:
        return BadInput(message, file=self.file, line=self.line, **values)


@dataclass(frozen=True, slots=True)
class Table:
    rows: list[Row]
    found: tuple[str, ...]
    ignored: tuple[str, ...]


def read_table(
    data: bytes,
    file: str,
    columns: Sequence[Column],
    *,
    encoding: str | None = None,
    headerless: bool = False,
    max_rows: int = MAX_ROWS,
) -> Table:
    """The rows under the first header that names the required columns, in any sheet."""
    for grid in _grids(data, file, encoding, columns):
        top = list(islice(grid, TITLE_ROWS))
        for place, (_, headings) in enumerate(top):
            places = _match(headings, columns)
            if places and all(column.name in places for column in columns if column.required):
                ignored = tuple(h for i, h in enumerate(headings) if h and i not in places.values())
                body = (row for row in chain(top[place + 1 :], grid) if row[1] != headings)
                return Table(_rows(body, file, places, len(headings), max_rows), tuple(places), ignored)
    return _without_header(read_rows(data, file, encoding), file, columns, headerless, max_rows)


def read_rows(data: bytes, file: str, encoding: str | None = None) -> Grid:
    """The line number and cells of each row that is not empty, from the first sheet."""
    return next(_grids(data, file, encoding, ()), iter(()))


def _without_header(grid: Grid, file: str, columns: Sequence[Column], allowed: bool, max_rows: int) -> Table:
    if not (top := list(islice(grid, TITLE_ROWS))):
        raise BadInput("The file is empty.", file=file)
    line, headings = max(top, key=lambda row: (len(_match(row[1], columns)), sum(map(bool, row[1]))))
    required = [column.name for column in columns if column.required]
    if allowed and len(headings) >= len(required):
        places = {column.name: place for place, column in enumerate(columns[: len(headings)])}
        # Rows of a single cell above the first full one are a title.
        start = next(i for i, row in enumerate(top) if sum(map(bool, row[1])) > 1 or row[0] == line)
        body = chain(top[start:], grid)
        return Table(_rows(body, file, places, math.inf, max_rows), tuple(places), ())
    missing = [name for name in required or [columns[0].name] if name not in _match(headings, columns)]
    raise BadInput(
        "There is no column called %(missing)s. The headings found are: %(found)s.",
        file=file,
        line=line,
        missing=", ".join(missing),
        found=", ".join(filter(None, headings))[:200],
    )


def _rows(grid: Grid, file: str, places: dict[str, int], width: float, max_rows: int) -> list[Row]:
    rows: list[Row] = []
    for line, cells in grid:
        if len(rows) == max_rows:
            raise BadInput("A table may have at most %(limit)s rows.", file=file, line=line, limit=max_rows)
        if len(cells) > width and any(cells[int(width) :]):
            raise BadInput(
                "This row has more cells than the header. Put quotes around a cell that holds the separator.",
                file=file,
                line=line,
            )
        rows.append(Row(file, line, {name: cells[i] for name, i in places.items() if i < len(cells)}))
    return rows


def _match(headings: list[str], columns: Sequence[Column]) -> dict[str, int]:
    keys = [_heading_key(heading) for heading in headings]
    places: dict[str, int] = {}
    for column in columns:
        for key in map(_heading_key, (column.name, *column.aliases)):
            if key in keys and keys.index(key) not in places.values():
                places[column.name] = keys.index(key)
                break
    return places


def _heading_key(heading: str) -> str:
    return "".join(word.removeprefix("ال") for word in re.findall(r"[^\W_]+", search_key(heading)))


def _grids(data: bytes, file: str, encoding: str | None, columns: Sequence[Column]) -> Iterator[Grid]:
    if data.startswith(_ZIP):
        check_package(File(file, data))
    if data.startswith((_ZIP, _OLD_EXCEL)):
        return (((line, cells) for line, cells in sheet) for sheet in confined(read_sheets, data, file))
    rows = _text_rows(decode(data, file, encoding or ""), file, columns)
    return iter([((line, cells) for line, cells in rows if any(cells))])


def _text_rows(text: str, file: str, columns: Sequence[Column]) -> Grid:
    hint = _SEPARATOR_LINE.match(text)
    separator = hint[1] if hint else max(_SEPARATORS, key=lambda mark: _fit(text[: 1 << 16], mark, columns))
    text = "\n" + text[hint.end() :] if hint else text
    check_cells(text.count(separator) + max(text.count("\n"), text.count("\r")), file)
    # Tab-separated files written by programs use quotation marks as ordinary text.
    is_plain = separator == "\t" and '"' in text and not _is_well_quoted(text, separator)
    return _split(text, file, separator, csv.QUOTE_NONE if is_plain else csv.QUOTE_MINIMAL)


def _is_well_quoted(text: str, separator: str) -> bool:
    try:
        deque(_reader(text, separator, strict=True), maxlen=0)
    except csv.Error:
        return False
    return True


def _reader(text: str, separator: str, **dialect: Any) -> Any:
    # StringIO would copy the text at four bytes a letter.
    lines = (line[0] for line in _LINE.finditer(text))
    return csv.reader(lines, delimiter=separator, skipinitialspace=True, **dialect)


def _split(text: str, file: str, separator: str, quoting: int) -> Grid:
    reader = _reader(text, separator, quoting=quoting, strict=True)
    line = 1
    try:
        for cells in reader:
            yield line, [unguard(cell).strip() for cell in cells]
            line = reader.line_num + 1
    except csv.Error as error:
        raise BadInput(
            "This row cannot be read (%(cause)s). Check its quotation marks.",
            file=file,
            line=line,
            cause=error,
        ) from None


def _fit(sample: str, separator: str, columns: Sequence[Column]) -> tuple[int, int]:
    """How many headings this separator reveals, and how many rows it cuts into the same number of cells."""
    rows = list(islice(_reader(sample, separator), 200))
    # A cell with an odd quotation mark is the sign of a quoted cell cut in two.
    widths = [len(row) for row in rows if len(row) > 1 and not any(cell.count('"') % 2 for cell in row)]
    headings = max((len(_match(row, columns)) for row in rows[:TITLE_ROWS]), default=0)
    return headings, max(map(widths.count, set(widths)), default=0)
