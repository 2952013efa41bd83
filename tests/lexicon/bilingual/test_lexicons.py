import zipfile

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from lexicon.bilingual.word_lists import FILES, LARGEST_FILE, import_word_lists, use_lexicon
from lexicon.changes import revert
from lexicon.errors import BadInput, Forbidden
from lexicon.formats.archives import File, walk
from lexicon.models import BilingualLexicon, Change, DataSet, Translation
from tests.bad_input import capped
from workers.launch import run_here

LIST = "arabic,english\nعَلَم,flag\nعِلْم,knowledge\n".encode()


def upload(content=LIST):
    return SimpleUploadedFile("terms.csv", content)


def test_buckwalter_loads_alone_when_nothing_can_be_fetched(transactional_db, admin, settings):
    settings.MIRROR = None
    first, second = (dict(run_here("load", admin, {"set": "lexicons"}).summary) for _ in range(2))
    assert first["Translations added"] > 35_000
    assert second["Translations added"] == 0
    assert [lexicon.name for lexicon in BilingualLexicon.objects.all()] == ["buckwalter"]
    missing = DataSet.objects.get(name="lexicons").missing
    assert len(missing) == 7
    assert all("WARRAQ_MIRROR" in part["how"]["en"] for part in missing)


def test_importing_again_adds_only_new_rows_and_each_import_can_be_reverted(editor):
    import_word_lists(editor, [File("terms.csv", LIST)])
    [again] = import_word_lists(editor, [File("terms.csv", LIST + "راية,flag\n".encode())])
    assert (again.name, again.added, again.repeated) == ("terms", 1, 2)
    revert(editor, Change.objects.latest("pk").pk)
    assert [row.arabic for row in Translation.objects.all()] == ["عَلَم", "عِلْم"]
    assert BilingualLexicon.objects.get().size == 2


def test_one_bad_file_imports_none(editor):
    with pytest.raises(BadInput, match=r"bad\.csv, line 2"):
        import_word_lists(
            editor, [File("terms.csv", LIST), File("bad.csv", "arabic,english\nعلم,\n".encode())]
        )
    assert not Translation.objects.exists()


def test_a_list_never_joins_a_public_lexicon(editor):
    assert import_word_lists(editor, [File("wiktionary.csv", LIST)])[0].name != "wiktionary"


def test_only_editors_import_and_set_aside(editor, lexicographer):
    with pytest.raises(Forbidden):
        import_word_lists(lexicographer, [File("terms.csv", LIST)])
    import_word_lists(editor, [File("terms.csv", LIST)])
    with pytest.raises(Forbidden):
        use_lexicon(lexicographer, BilingualLexicon.objects.get(), False)
    use_lexicon(editor, BilingualLexicon.objects.get(), False)
    assert not BilingualLexicon.objects.get().active
    revert(editor, Change.objects.latest("pk").pk)
    assert BilingualLexicon.objects.get().active


def test_the_page_imports_a_list_and_explains_a_bad_one(editor, client_for):
    client = client_for(editor)
    assert "translations added, 2" in client.post("/lexicons/", {"files": upload()}, follow=True).text
    refused = client.post("/lexicons/", {"files": upload("arabic,english\nعلم,\n".encode())})
    assert refused.status_code == 400
    assert "terms.csv, line 2" in refused.text


def test_the_api_imports_lists_and_finds_translations(editor, api_for):
    api = api_for(editor)
    imported = api.post("/api/lexicons/import/", {"files": [upload()], "name": "Ours"}, format="multipart")
    assert imported.json() == [{"name": "Ours", "added": 2, "repeated": 0}]
    found = api.get("/api/translations/", {"word": "علم"}).json()["results"]
    assert [row["english"] for row in found] == ["flag", "knowledge"]
    number = api.get("/api/lexicons/").json()["results"][0]["id"]
    assert api.patch(f"/api/lexicons/{number}/", {"active": False}).json()["active"] is False
    assert (
        api.post("/api/lexicons/import/", {"files": [upload(b"\0\1")]}, format="multipart").status_code == 400
    )


def test_a_list_past_the_limits_is_refused_quickly(tmp_path):
    with zipfile.ZipFile(tmp_path / "a.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("a.csv", b"," * (LARGEST_FILE + 1))
    assert "larger than 30 MB" in capped(lambda: list(walk([tmp_path / "a.zip"], limits=FILES)))
