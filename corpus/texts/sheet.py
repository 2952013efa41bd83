"""The spreadsheet that describes texts: read with an import, and written from the list of texts."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from django.db.models import QuerySet
from django.http.response import HttpResponseBase

from corpus.models import Text
from corpus.texts.describing import describe
from lexicon.arabic.spelling import search_key
from lexicon.downloads import download
from lexicon.errors import BadInput
from lexicon.formats.archives import File
from lexicon.formats.sheets import write_table
from lexicon.formats.tables import Column, Row, read_table

SUFFIXES = (".csv", ".tsv", ".xlsx", ".xls", ".ods")
_HEADER = [
    *("id", "file", "title", "author", "date", "date_of", "region", "genre", "licence", "restricted"),
    *("credit", "sorted_under", "words", "model_supplied"),
]

_COLUMNS = [
    Column("id", aliases=("warraq id",), required=False),
    Column("file", aliases=("filename", "file name", "path", "الملف", "اسم الملف"), required=True),
    Column("title", aliases=("title_ar", "book", "العنوان", "الكتاب"), required=False),
    Column("author", aliases=("author_ar", "المؤلف"), required=False),
    Column("date", aliases=("year", "period", "التاريخ", "السنة"), required=False),
    Column("death", aliases=("died", "death year", "الوفاة", "سنة الوفاة", "تاريخ الوفاة"), required=False),
    Column("year_ah", aliases=("death_ah", "date_ah", "ah", "هجري", "السنة الهجرية"), required=False),
    Column("year_ce", aliases=("death_ce", "date_ce", "ce", "ميلادي", "السنة الميلادية"), required=False),
    Column("date_of", aliases=("date_kind", "نوع التاريخ"), required=False),
    Column(
        "region", aliases=("regions", "place", "geography", "الإقليم", "المنطقة", "البلد"), required=False
    ),
    Column("genre", aliases=("subject", "النوع", "الفن", "الموضوع"), required=False),
    Column("licence", aliases=("license", "الرخصة", "الترخيص"), required=False),
    Column("credit", aliases=("المصدر",), required=False),
    Column("restricted", aliases=("مقيد",), required=False),
]
_DATE_KINDS = {"death": "death", "الوفاه": "death", "وفاه": "death", "work": "work", "التاليف": "work"}
_YES_OR_NO = {
    "yes": True,
    "true": True,
    "1": True,
    "نعم": True,
    "no": False,
    "false": False,
    "0": False,
    "لا": False,
}
_EXTENSION = re.compile(r"(?:\.[a-z][a-z0-9]{1,3})+$")


def read_sheet(file: File, encoding: str | None) -> list[Row]:
    return read_table(file.data, file.name, _COLUMNS, encoding=encoding, max_rows=100_000).rows


def apply_row(text: Text, row: Row) -> None:
    """An empty cell changes nothing."""
    values: dict[str, Any] = {name: row[name] for name in ("title", "author", "genre", "licence", "credit")}
    values["date"] = (
        row["date"] or row["death"] or _with_era(row["year_ah"], "AH") or _with_era(row["year_ce"], "CE")
    )
    values["region"] = row["region"].split(";")[0]
    try:
        values["date_kind"] = _choice(row, "date_of", _DATE_KINDS)
        values["restricted"] = _choice(row, "restricted", _YES_OR_NO)
        describe(text, {name: value for name, value in values.items() if value != ""})
    except BadInput as error:
        raise row.error(error.message, **error.values) from None


def file_keys(path: str) -> list[str]:
    """Names for a file, the most exact first: any end of its path, with or without its extension."""
    parts = [search_key(part) for part in path.replace("\\", "/").split("/")]
    ends = ["/".join(parts[start:]) for start in range(len(parts))]
    return list(dict.fromkeys(ends + [_EXTENSION.sub("", end) for end in ends]))


def download_sheet(texts: QuerySet[Text], extension: str) -> HttpResponseBase:
    name, real = f"texts.{extension}", texts.filter(made_up=False).select_related("region")
    return download(name, b"".join(write_table(name, _HEADER, _rows(real.iterator()))))


def _rows(texts: Iterable[Text]) -> Iterator[list[object]]:
    for text in texts:
        by_model = [name for name in ("date", "region", "genre") if getattr(text, f"{name}_by_model")]
        yield [
            *(text.pk, text.source, text.title, text.author, text.date, text.date_kind),
            *(text.region.name if text.region else "", text.genre, text.licence),
            *(
                "yes" if text.restricted else "no",
                text.credit,
                text.year_ah or "",
                text.words,
                " ".join(by_model),
            ),
        ]


def _with_era(year: str, era: str) -> str:
    return f"{year} {era}" if year[-1:].isdigit() else year


def _choice(row: Row, column: str, choices: dict[str, Any]) -> Any:
    if row[column] and search_key(row[column]) not in choices:
        allowed = ", ".join(word for word in choices if word.isascii() and word.isalpha())
        raise BadInput("The column %(column)s takes one of: %(allowed)s.", column=column, allowed=allowed)
    return choices.get(search_key(row[column]), "")
