import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lexicon.errors import BadInput
from lexicon.formats.sheets import write_csv, write_table, write_xlsx
from lexicon.formats.tables import Column, read_table

COLUMNS = [
    Column("synset", ("المجموعة",)),
    Column("lemma", ("word", "الكلمة")),
    Column("note", required=False),
]
NOTE = "مطبوع; أو مخطوط, قديم"
ROWS = [["02870092-n", "كِتَاب", ""], ["02870092-n", "مُؤَلَّف", NOTE]]


def cells(data, **options):
    return [[row[c.name] for c in COLUMNS] for row in read_table(data, "a.csv", COLUMNS, **options).rows]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1256", "utf-16"])
@pytest.mark.parametrize("separator", ",;\t")
def test_separator_and_encoding_do_not_matter(encoding, separator):
    rows = [["synset", "lemma", "note"], ROWS[0], [*ROWS[1][:2], f'"{NOTE}"']]
    assert cells("".join(separator.join(row) + "\r\n" for row in rows).encode(encoding)) == ROWS


def test_titles_empty_rows_and_arabic_headings_are_understood():
    data = "قائمة الكلمات, نسخة أولى\n\nكلمة;رقم; مجموعه \n;;\nكِتَاب;1;02870092-n\n".encode()
    table = read_table(data, "a.csv", COLUMNS)
    assert [(row.line, row["lemma"], row["synset"]) for row in table.rows] == [(5, "كِتَاب", "02870092-n")]
    assert table.ignored == ("رقم",)


def test_a_workbook_keeps_its_line_numbers():
    table = read_table(write_xlsx([""], [[], [None, "Word", "Synset"], [None, "=1+1", 7]]), "a.xlsx", COLUMNS)
    assert [(row.line, row["lemma"], row["synset"]) for row in table.rows] == [(4, "=1+1", "7")]


def test_a_list_with_no_header_is_read_in_order_when_allowed():
    assert cells("قائمة\n02870092-n\tكِتَاب\n".encode(), headerless=True) == ROWS[:1]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "empty"),
        (b"synset,form\n1,2", "line 1: There is no column called lemma"),
        (b'synset,lemma\n1,a\n2,"b\n3,c', "line 3: This row cannot be read"),
        (b"synset,lemma\n1,a,b", "line 2: This row has more cells"),
        (b"synset,lemma\n1,a\n2,b\n3,c", "line 4: A table may have at most 2 rows"),
        (b"PK\x03\x04 cut short", "cannot be opened"),
    ],
)
def test_a_bad_table_is_refused_with_its_line(data, message):
    with pytest.raises(BadInput, match=message):
        cells(data, max_rows=2)


def test_numbers_are_read_as_people_write_them():
    rows = read_table("synset;lemma\n1;0,5\n2;٠٫٥\n3;50%\n4;nan".encode(), "a.csv", COLUMNS).rows
    assert [row.number("lemma") for row in rows[:3]] == [0.5] * 3
    with pytest.raises(BadInput, match="line 5"):
        rows[3].number("lemma")


def test_csv_has_a_byte_order_mark_and_no_formulas():
    assert b"".join(write_csv(["a"], [["=1+1"], [-1]])) == b"\xef\xbb\xbfa\r\n'=1+1\r\n-1\r\n"


@settings(max_examples=40, derandomize=True, deadline=None)
@given(
    st.text("كتاب =+-@'\",;\n", min_size=1).map(str.strip).filter(bool),
    st.sampled_from(["csv", "tsv", "xlsx"]),
)
def test_what_is_written_is_read_back(text, extension):
    rows = [["1", text, text]]
    assert cells(b"".join(write_table(f"a.{extension}", [c.name for c in COLUMNS], rows))) == rows
