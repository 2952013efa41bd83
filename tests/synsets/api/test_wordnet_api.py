import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from synsets.wordnet.releases import make_release
from workers.models import Job

pytestmark = pytest.mark.usefixtures("wordnet")
BOOK, ALBUM = "02870092-n", "02695627-n"


def ids(response):
    return [synset["id"] for synset in response.json()["results"]]


def test_search_and_the_hierarchy(reader, api_for):
    api = api_for(reader)
    assert ids(api.get("/api/synsets/", {"q": "مجلد"})) == [BOOK]
    assert ids(api.get("/api/synsets/?top=true")) == ["00001740-n"]
    assert ids(api.get(f"/api/synsets/{ALBUM}/ancestors/"))[:2] == [BOOK, "04007894-n"]
    assert ALBUM in ids(api.get("/api/synsets/i50953/children/"))
    assert [link["kind"] for link in api.get(f"/api/synsets/{ALBUM}/relations/").json()["results"]] == [
        "hypernym"
    ]
    assert api.get("/api/members/", {"word": "علم"}).json()["count"] == 2
    assert api.get("/api/synsets/02870093-n/").status_code == 404


def test_edits_check_the_role_the_revision_and_the_rules(reader, lexicographer, api_for):
    api, address = api_for(lexicographer), f"/api/synsets/{ALBUM}/add-member/"
    assert api_for(reader).post(address, {"lemma": "سجل"}).status_code == 403
    added = api.post(address, {"lemma": "سجل", "plurals": ["سجلات"], "seen": 1}).json()
    assert (added["revision"], added["members"][0]["plurals"]) == (2, ["سجلات"])
    assert api.post(address, {"lemma": "ألبوم", "seen": 1}).status_code == 409
    assert "already a member" in api.post(address, {"lemma": "سجل"}).json()["detail"]
    created = api.post("/api/synsets/", {"pos": "n", "lemmas": ["مصحف"], "hypernym": BOOK})
    assert api.post(f"/api/synsets/{created.json()['id']}/merge/", {"target_id": ALBUM}).json()["id"] == ALBUM


def test_files_go_in_and_out(editor, api_for):
    api, upload = api_for(editor), SimpleUploadedFile("mine.tab", b"")
    assert api.post("/api/wordnet/import/", {"files": [upload]}, format="multipart").status_code == 400
    upload = SimpleUploadedFile("mine.tab", f"{ALBUM}\tarb:lemma\tسجل\n".encode())
    job = api.post("/api/wordnet/import/", {"files": [upload]}, format="multipart").json()
    assert Job.objects.get(pk=job["id"]).name == "import-wordnet"
    assert "مَكْتَبَة" in api.get("/api/wordnet/export/tab/").getvalue().decode()
    assert api.get("/api/wordnet/export/pdf/").status_code == 400


def test_releases_and_their_changes(editor, api_for):
    api = api_for(editor)
    make_release(editor)
    assert api.get("/api/release-changes/", {"release": 1, "subject": "member"}).json()["count"] == 14
    assert "مَكْتَبَة" in api.get("/api/releases/1/file/csv/").getvalue().decode()
    assert api.post("/api/releases/1/withdraw/", {"withdrawn": True}).json()["withdrawn"]
    assert api.post("/api/releases/", {}).status_code == 202
