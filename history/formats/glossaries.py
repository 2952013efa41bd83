"""Read a user's own dictionary, from a spreadsheet or a file of entries, as dated glosses."""

import re
from collections.abc import Iterator

from history.documents.entry import Document
from history.documents.years import year_in
from history.formats.files import SUFFIXES, read_entries
from history.formats.tei_reader import POS_CODES
from lexicon.arabic.spelling import bare, clean
from lexicon.errors import BadInput
from lexicon.formats.archives import File
from lexicon.formats.dictionaries.records import DEFINITION, PHRASE, DatedGloss, language_of
from lexicon.formats.dictionaries.roots import spell_root
from lexicon.formats.tables import Column, Row, read_table
from lexicon.formats.xml import writable

COLUMNS = (
    Column("headword", aliases=("word", "lemma", "entry", "term", "الكلمة", "المدخل", "اللفظ")),
    Column("gloss", aliases=("definition", "meaning", "sense", "المعنى", "الشرح", "التعريف")),
    Column("root", aliases=("الجذر", "المادة"), required=False),
    Column("example", aliases=("المثال", "الشاهد"), required=False),
    Column("pos", aliases=("part of speech", "النوع"), required=False),
    Column("book", aliases=("dictionary", "source", "المعجم", "الكتاب", "المصدر"), required=False),
    Column("year", aliases=("year_ah", "date", "السنة", "التاريخ"), required=False),
)
LONGEST_NAME, LONGEST_GLOSS, MOST_GLOSSES = 200, 4000, 500_000
_ARABIC = re.compile("[ء-ي]")


def read_glossary(
    file: File, title: str = "", year: int | None = None, encoding: str = ""
) -> list[DatedGloss]:
    """`title` and `year` serve where the file names no book or date of its own."""
    title, own_title = title[:LONGEST_NAME], file.basename.partition(".")[0][:LONGEST_NAME]
    if file.suffix in SUFFIXES:
        bundle = read_entries(file)
        book = title or clean(bundle.title)[:LONGEST_NAME] or own_title
        glosses = [gloss for each in bundle.entries for gloss in _of_entry(each.document, book, year)]
    else:
        table = read_table(file.data, file.name, COLUMNS, encoding=encoding or None, max_rows=MOST_GLOSSES)
        glosses = [_of_row(row, title or own_title, year, file.name) for row in table.rows]
    if not glosses:
        raise BadInput("The file holds no glosses.", file=file.name)
    return glosses


def _of_row(row: Row, book: str, year: int | None, file: str) -> DatedGloss:
    if not _ARABIC.search(bare(row["headword"])) or not clean(row["gloss"]):
        raise row.error("Each row needs an Arabic headword and a gloss.")
    if (
        max(len(clean(row[name])) for name in ("headword", "root", "book")) > LONGEST_NAME
        or max(len(row["gloss"]), len(row["example"])) > LONGEST_GLOSS
    ):
        raise row.error("A cell is too long: a name holds 200 characters and a gloss 4,000.")
    return DatedGloss(
        headword=clean(row["headword"]),
        text=_as_written(row["gloss"]),
        root=spell_root(row["root"]),
        example=_as_written(row["example"]),
        pos=_pos(row["pos"]),
        language=language_of(row["gloss"]),
        book="",
        book_title=clean(row["book"]) or book,
        year_ah=year_in(row["year"], file, row.line) or year,
    )


def _of_entry(document: Document, book: str, year: int | None) -> Iterator[DatedGloss]:
    for sense in document.senses:
        if sense.confirmed:
            yield DatedGloss(
                headword=document.word,
                text=sense.gloss,
                root=spell_root(document.head.root),
                example=sense.idiom or next((quotation.words for quotation in sense.quotations), ""),
                pos=_pos(document.head.pos),
                language=language_of(sense.gloss),
                kind=PHRASE if sense.idiom else DEFINITION,
                book="",
                book_title=book,
                year_ah=sense.attested.year_ah or year,
            )


def _as_written(text: str) -> str:
    return " ".join(writable(text).split())


def _pos(written: str) -> str:
    code = POS_CODES.get(written.lower(), written.lower())
    return code if code in ("n", "v", "a", "r") else ""
