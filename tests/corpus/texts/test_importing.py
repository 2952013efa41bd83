"""Importing people's own files: metadata, repeats, bad files, spreadsheets and known authors."""

import pytest

from corpus.bodies import body
from corpus.current import current_corpus
from corpus.models import Text
from corpus.templatetags.dating import dated
from corpus.texts.arrivals import Choices
from corpus.texts.editing import edit_text, remove_texts, restore_texts
from corpus.texts.emptying import empty_removed
from corpus.texts.importing import import_texts
from corpus.texts.passages import mark_passage
from corpus.texts.previewing import preview
from corpus.texts.sheet import download_sheet
from history.models import Entry, Judgement
from lexicon.changes import revert
from lexicon.errors import BadInput, Forbidden, Refused
from lexicon.models import Change
from workers.launch import run_here


@pytest.fixture
def bring(editor, tmp_path_factory):
    def run(files, actor=editor, **choices):
        folder = tmp_path_factory.mktemp("files")
        for name, content in files.items():
            (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return import_texts(actor, [folder], Choices(**choices), tell=lambda _: None, advance=lambda _: None)

    return run


def test_case_13_early_years_are_shown_in_both_calendars_and_in_order(bring):
    dates = {"a": "255", "b": "201", "c": "200", "d": "1", "e": "15 July 622 CE", "f": ""}
    sheet = "file,date,date_of\n" + "".join(f"{name},{date},work\n" for name, date in dates.items())
    bring({f"{name}.txt": "كتاب " * count for count, name in enumerate(dates, 1)} | {"about.csv": sheet})
    assert [dated(text) for text in Text.objects.all()] == [
        "1 BH / 622 CE",
        "1 AH / 622–623 CE",
        "200 AH / 815–816 CE",
        "201 AH / 816–817 CE",
        "255 AH / 868–869 CE",
        "Undated",
    ]


def test_a_bad_file_and_a_repeat_are_reported_and_the_rest_is_kept(bring):
    report = bring(
        {"a.txt": "نص أول", "b.xml": "<text>", "c.txt": "نص  أول\r\n".encode("utf-16"), "d.txt": "نص ثان"}
    )
    assert (report.added, report.repeated, [problem.file for problem in report.problems]) == (2, 1, ["b.xml"])
    assert sorted(body(text.pk) for text in Text.objects.all()) == ["نص أول", "نص ثان"]


def test_a_known_author_gives_date_and_region_but_a_namesake_does_not(bring):
    bring({"a.txt": "نص أول"}, values={"author": "الجاحظ"})
    bring({"الجاحظ - 900.txt": "نص ثان", "0001Quran.Mushaf.X-ara1": "######OpenITI#\n# نص ثالث"})
    described = Text.objects.values_list("year_ah", "region", "date_by_model")
    assert list(described) == [(11, "JaziratArab_RE", True), (255, "Iraq_RE", False), (900, None, False)]


def test_an_author_becomes_known_by_an_editors_description(bring, editor):
    bring({"ناسخ الديوان - 700.txt": "نص أول"})
    edit_text(editor, Text.objects.get().pk, {"region": "اليمن"})
    bring({"b.txt": "نص ثان"}, values={"author": "ناسخ الديوان"})
    assert list(Text.objects.values_list("year_ah", "region")) == [(700, "Yaman_RE")] * 2


def test_a_spreadsheet_describes_files_and_its_mistakes_name_their_lines(bring):
    sheet = "الملف;المؤلف;سنة الوفاة;الإقليم\na;ناسخ;300;دمشق\nb.txt;ناسخ آخر;قديم;مصر\nz.txt;س;1;\n"
    report = bring({"a.txt": "نص أول", "b.txt": "نص ثان", "z.csv": sheet.encode("cp1256")})
    assert list(Text.objects.values_list("author", "year_ah", "region", "restricted")) == [
        ("ناسخ", 300, "Sham_RE", False),
        ("", None, None, True),
    ]
    assert [(problem.file, problem.line) for problem in report.problems] == [("z.csv", 3), ("z.csv", 4)]


def test_a_repeats_row_does_not_describe_the_text_it_repeats(bring):
    report = bring({"a.txt": "نص", "b.txt": "نص", "c.csv": "file,date\na.txt,100\nb.txt,200"})
    assert (Text.objects.get().year_ah, report.problems) == (100, [])


def test_the_downloaded_list_can_be_edited_and_imported_alone(bring, add_text):
    bring({"زيد - 300.txt": "نص أول", "عمرو - 400.txt": "نص ثان"})
    add_text("نص مصطنع", title="مصطنع", made_up=True)
    sheet = download_sheet(Text.objects.all(), "csv").content
    assert "مصطنع".encode() not in sheet
    assert bring({"list.csv": sheet}).described == 0
    assert bring({"list.csv": sheet.replace(b",400,death", b",450,death")}).described == 1
    assert Text.objects.get(author="عمرو").year_ah == 450


def test_a_preview_stores_nothing_and_notices_a_repeat(add_text, tmp_path):
    known = add_text("هذا نص يوجد هنا")
    (tmp_path / "a.txt").write_bytes("هذا نص يوجد هنا".encode("mac-arabic"))
    assert "encoding" in str(preview([tmp_path], Choices()).problems[0])
    (arrival,) = preview([tmp_path], Choices(encodings={"a.txt": "mac-arabic"})).arrivals
    assert (arrival.same_as, Text.objects.count()) == (known, 1)


def test_an_import_can_be_reverted_and_a_removed_text_comes_back_as_itself(bring, editor):
    bring({"a.txt": "نص أول"})
    text = Text.objects.get()
    revert(editor, Change.objects.get().pk)
    assert not Text.objects.exists()
    assert bring({"b.txt": "نص أول"}, values={"date": "300"}).added == 1
    assert Text.objects.values_list("pk", "year_ah").get() == (text.pk, 300)
    assert remove_texts(editor, [text.pk]) == [text]


def test_only_editors_import_and_a_mistaken_choice_imports_nothing(bring, lexicographer):
    with pytest.raises(Forbidden):
        bring({"a.txt": "نص"}, actor=lexicographer)
    with pytest.raises(BadInput, match="not a region"):
        bring({"a.txt": "نص"}, values={"region": "المريخ"})
    assert not Text.objects.exists()


def test_an_emptied_text_comes_back_from_its_file_with_its_marks(bring, editor, admin, index_texts):
    bring({"a.txt": "قال الشاعر قفا نبك", "b.txt": "نص باق"})
    text = Text.objects.get(title="a")
    mark_passage(editor, text.pk, 11, 18, "quotation")
    folder = index_texts().index.folder
    remove_texts(editor, [text.pk])
    assert run_here("free-space", admin).changes["Texts emptied"] == 0
    assert run_here("free-space", admin, {"days": 0}).changes["Words deleted"] == 4
    assert (body(text.pk), current_corpus().index.bases[-1], folder.exists()) == ("", 2, False)
    with pytest.raises(Refused, match="Import its file again"):
        restore_texts(editor, [text.pk])
    assert bring({"c.txt": "قال الشاعر قفا نبك"}).added == 1
    assert (body(text.pk), index_texts().words) == ("قال الشاعر قفا نبك", 4)


def test_a_problem_does_not_keep_its_file_in_memory_and_a_preview_stops_among_bad_files(db, tmp_path):
    for number in range(120):
        (tmp_path / f"{number}.xml").write_text("<text>")
    shown = preview([tmp_path], Choices())
    assert (len(shown.problems), shown.complete) == (100, False)
    assert not any(each.__traceback__ or each.__cause__ or each.__context__ for each in shown.problems)


def test_a_removed_text_that_an_entry_has_judged_keeps_its_body(add_text, admin):
    cited, other = add_text("نص أول"), add_text("نص ثان")
    Judgement.objects.create(
        entry=Entry.objects.create(word="نص", content={}), text=cited, offset=0, sense="-"
    )
    remove_texts(admin, [cited.pk, other.pk])
    assert empty_removed(admin, days=0) == [other]
    assert body(cited.pk) == "نص أول"
