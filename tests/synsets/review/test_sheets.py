import codecs
import csv
import io

import pytest
from django.db import transaction
from hypothesis import HealthCheck, given, settings

from lexicon.changes import revert
from lexicon.errors import BadInput
from lexicon.formats.archives import File
from lexicon.models import Change
from synsets.models import Decision, Member
from synsets.review import exporting
from synsets.review.deciding import decide
from synsets.review.exporting import export_proposals
from synsets.review.importing import MOST_DECISIONS, import_decisions, read_rulings
from synsets.review.voting import Ruling
from tests.bad_input import capped, mutated
from tests.synsets.fixtures_review import BOOK, FLAG

SHEET = f"synset,lemma,status,reason,spelling\n{BOOK},كِتَاب,accepted,,كِتَابٌ\n{FLAG},لِوَاء,no,sense,\n"


def exported(status="", **filters):
    data = b"".join(export_proposals("p.csv", status, filters))
    assert data.startswith(codecs.BOM_UTF8)
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))


@pytest.fixture
def bring(tmp_path, lexicographer):
    def bring(content, name="decisions.csv"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return import_decisions(lexicographer, [tmp_path / name])

    return bring


def test_the_export_has_decisions_then_open_proposals_best_first(queue, lexicographer):
    decide(lexicographer, Ruling(FLAG, "لِوَاء", "rejected", "sense"))
    rows = exported()
    assert list(rows[0])[:5] == ["synset", "lemma", "score", "methods", "status"]
    assert [(row["status"], row["score"]) for row in rows[:3]] == [
        ("rejected", "0.7"),
        ("open", "0.9"),
        ("open", "0.8"),
    ]
    assert [len(exported(status)) for status in ("decided", "accepted", "open")] == [1, 0, 5]
    assert len(exported(pos="v")) == 1


@pytest.mark.parametrize("name", ["p.csv", "p.xlsx"])
def test_exported_decisions_come_back_whole(queue, lexicographer, bring, name):
    rulings = [Ruling(FLAG, "لِوَاء", "rejected", "sense"), Ruling(BOOK, "سِفْر", "accepted", spelling="مُصْحَف")]
    votes = [decide(lexicographer, ruling) for ruling in rulings]
    sheet, before = b"".join(export_proposals(name)), exported()
    assert bring(sheet, name)["Decided already"] == 2
    for vote in votes:
        revert(lexicographer, vote.change_id)
    assert list(bring(sheet, name).values()) == [1, 1, 0, 0]
    assert exported() == before


def test_a_sheet_saved_by_excel_in_arabic_is_read(queue, bring):
    text = f"قرارات اللجنة\r\n\r\nالمجموعة;الكلمة;القرار\r\n{BOOK};كِتَاب;نعم\r\n{FLAG};لِوَاء;مرفوض\r\n"
    bring(text.encode("cp1256"))
    assert dict(Decision.objects.values_list("lemma", "verdict")) == {"كِتَاب": "accepted", "لِوَاء": "rejected"}


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("02870093-n,دفتر,accepted", "no synset"),
        (f"{FLAG},لواء,perhaps", "perhaps"),
        (f"{BOOK},كِتَاب,rejected", "already accepted"),
    ],
)
def test_one_bad_row_is_named_and_nothing_is_kept(queue, bring, row, cause):
    with pytest.raises(BadInput, match=f"decisions.csv, line 3: .*{cause}"):
        bring(f"synset,lemma,status\n{BOOK},كِتَاب,accepted\n{row}\n")
    assert not Decision.objects.exists()
    assert not Member.objects.filter(source="review").exists()


def test_an_import_is_reverted_in_one_step(queue, bring, lexicographer):
    bring(f"synset,lemma,status\n{BOOK},كِتَاب,accepted\n{FLAG},لِوَاء,rejected\n")
    revert(lexicographer, Change.objects.get(kind="review.batch").pk)
    assert len(exported("open")) == 6
    assert not Member.objects.filter(source="review")
    assert not Change.objects.filter(kind="member.add", reverted_at=None)


def test_a_download_is_bounded_and_a_wrong_status_is_refused(queue, lexicographer, client_for, monkeypatch):
    monkeypatch.setattr(exporting, "MOST_IN_A_WORKBOOK", 3)
    get = client_for(lexicographer).get
    assert "at most 3 proposals" in get("/proposals/export.xlsx").text
    assert [
        get(f"/proposals/export.xlsx?{query}").status_code for query in ("limit=3", "pos=v", "status=new")
    ] == [200, 200, 400]
    assert get("/proposals/export.csv?limit=2").getvalue().count(b"\n") == 3


def test_too_many_decisions_are_refused_quickly():
    sheet = "synset,lemma,status\n" + f"{BOOK},كتاب,yes\n" * (MOST_DECISIONS + 1)
    assert "line 20002: One import takes at most" in capped(read_rulings, [File("a.csv", sheet.encode())])


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(data=mutated(SHEET.encode(), [b"accepted", b"i50953", b"02870092-n", b"spelling", b"\r\n"]))
def test_a_damaged_sheet_is_taken_whole_or_not_at_all(queue, bring, data):
    with transaction.atomic():
        try:
            counts = bring(data)
        except BadInput:
            counts = {}
        assert Decision.objects.count() == counts.get("Accepted", 0) + counts.get("Rejected", 0)
        transaction.set_rollback(True)
