"""Write tables that spreadsheets open correctly and never run as formulas."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import PurePath

from lexicon.errors import BadInput, Refused

Rows = Iterable[Sequence[object]]

XLSX_ROWS = 1_048_576
_CHUNK = 1 << 16
# Text that already looks guarded gets one more apostrophe, so that `unguard` is exact.
_FORMULA = re.compile(r"'*[=+\-@\t\r]")


def guard(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell


def unguard(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def write_table(file: str, header: Sequence[str], rows: Rows) -> Iterator[bytes]:
    """The table in the format that the file's extension names."""
    match PurePath(file).suffix.lower():
        case ".csv":
            return write_csv(header, rows)
        case ".tsv":
            return write_csv(header, rows, separator="\t")
        case ".xlsx":
            return iter([write_xlsx(header, rows)])
    raise BadInput("The name must end in .csv, .tsv or .xlsx.", file=file)


def write_csv(header: Sequence[str], rows: Rows, separator: str = ",") -> Iterator[bytes]:
    buffer = io.StringIO()
    buffer.write("\ufeff")  # without it Excel reads UTF-8 as the system's code page
    writer = csv.writer(buffer, delimiter=separator)
    writer.writerow(map(guard, header))
    for row in rows:
        writer.writerow(map(guard, row))
        if buffer.tell() > _CHUNK:
            yield buffer.getvalue().encode()
            buffer.seek(0)
            buffer.truncate()
    yield buffer.getvalue().encode()


def write_xlsx(header: Sequence[str], rows: Rows, right_to_left: bool = False) -> bytes:
    import xlsxwriter

    buffer = io.BytesIO()
    with xlsxwriter.Workbook(buffer, {"constant_memory": True}) as book:
        sheet = book.add_worksheet()
        if right_to_left:
            sheet.right_to_left()
        sheet.freeze_panes(1, 0)
        sheet.set_column(0, len(header) - 1, 20)
        for column, heading in enumerate(header):
            sheet.write_string(0, column, str(heading), book.add_format({"bold": True}))
        for number, row in enumerate(rows, 1):
            if number == XLSX_ROWS:
                raise Refused("A worksheet holds at most %(limit)s rows. Use CSV.", limit=XLSX_ROWS)
            for column, cell in enumerate(row):
                if isinstance(cell, int | float):
                    sheet.write_number(number, column, cell)
                elif cell is not None:
                    sheet.write_string(number, column, str(cell))
    return buffer.getvalue()
