"""Read the cells of an Excel or OpenDocument workbook. It runs confined."""

import datetime
import io

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetVisibleEnum

from lexicon.errors import BadInput

MAX_CELLS = 20_000_000  # the empty ones between them count too

Sheet = list[tuple[int, list[str]]]


def check_cells(count: int, file: str = "") -> None:
    if count > MAX_CELLS:
        raise BadInput("A table may have at most %(limit)s cells.", file=file, limit=f"{MAX_CELLS:,}")


def read_sheets(data: bytes) -> list[Sheet]:
    """The visible sheets that hold anything: the number and the cells of each row that is not empty."""
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        names = (sheet.name for sheet in book.sheets_metadata if sheet.visible == SheetVisibleEnum.Visible)
        sheets = (book.get_sheet_by_name(name, load_merged_cells=False) for name in names)
        return [_rows(sheet) for sheet in sheets if sheet.height]
    except CalamineError as error:
        raise BadInput("The workbook cannot be opened: %(cause)s.", cause=error) from None


def _rows(sheet: CalamineSheet) -> Sheet:
    check_cells((sheet.total_height + 1) * sheet.width)
    rows = enumerate(([_cell_text(cell) for cell in row] for row in sheet.iter_rows()), 1)
    return [(line, cells) for line, cells in rows if any(cells)]


def _cell_text(cell: object) -> str:
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    if isinstance(cell, datetime.date):
        return cell.isoformat()
    return str(cell).replace("\x00", "").strip()
