import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from synsets.models import Synset
from synsets.wordnet import concepts, glosses, members
from synsets.wordnet.releases import make_release

pytestmark = pytest.mark.usefixtures("wordnet")
BOOK, ALBUM = "02870092-n", "02695627-n"
PAGE = f"/wordnet/synsets/{BOOK}/"
READING = [
    "/wordnet/search/?q=book",
    "/wordnet/word/?w=مجلد",
    PAGE,
    f"/wordnet/tree/?at={BOOK}",
    "/wordnet/releases/",
]


@pytest.fixture
def found(editor, client_for):
    for synset, word in ((BOOK, "أَمِير"), (ALBUM, "إِمَارَة"), (ALBUM, "مُسْتَشْفَى"), (ALBUM, "سلام")):
        members.add_member(editor, synset, word)
    client = client_for(editor)
    return lambda q, **more: client.get("/wordnet/search/", {"q": q, **more}).context["found"]


def test_search_forgives_marks_hamza_tatweel_final_letters_and_presentation_forms(found):
    spellings = {
        "أَمِير": ["امير", "أمير", "أم\u0640\u0640ير"],
        "إِمَارَة": ["امارة", "اماره"],
        "مُسْتَشْفَى": ["مستشفى", "مستشفي"],
        "سلام": ["\ufeb3\ufefc\ufee1"],
    }
    for stored, queries in spellings.items():
        assert [(found(query).words, found(query).near) for query in queries] == [({stored}, False)] * len(
            queries
        )
    assert found("\u064e\u0640").ids == []


def test_the_exact_spelling_comes_first_or_alone(found):
    knowledge, flag = "00023271-n", "03354903-n"
    assert (found("عِلْم").ids, found("عَلَم").ids) == ([knowledge, flag], [flag, knowledge])
    assert found("عَلَم", by="exact").ids == [flag]


def test_search_by_root_english_id_and_gloss(found):
    assert set(found("ك ت ب", by="root").ids) == {"03660909-n", "01698271-v"}
    assert found("كتب", by="root", pos="v").ids == found("ءلف", by="root").ids == ["01698271-v"]
    for query in ("Book", "books", "i50953", "2870092-N", "المجلد", "مجلدات"):
        assert found(query).ids == [BOOK]
    assert (found("00936038-a").ids, found("bound together", by="gloss").ids) == (["00936038-s"], [BOOK])


@pytest.mark.parametrize("odd", ["\0", "(", "%", "9" * 400, "\\"])
def test_odd_input_is_no_server_error(editor, client_for, odd):
    client = client_for(editor)
    asked = dict.fromkeys(("q", "w", "at", "page", "only", "hypernym"), odd)
    for path in ("search", "word", "tree", "pick", "new"):
        assert client.get(f"/wordnet/{path}/", asked | {"by": "root"}).status_code < 500
    assert client.post(PAGE + "edit/", {"action": "add-member", "lemma": odd, "seen": odd}).status_code < 500


def test_a_gloss_is_shown_as_text(editor, reader, client_for):
    glosses.set_gloss(editor, BOOK, '<b>صحف</b> & "سفر"')
    assert "&lt;b&gt;صحف&lt;/b&gt; &amp; &quot;سفر&quot;" in client_for(reader).get(PAGE).text


def test_the_second_editor_sees_the_conflict_and_keeps_the_typed_text(editor, lexicographer, client_for):
    first, second = client_for(editor), client_for(lexicographer)
    first.post(PAGE + "edit/", {"action": "set-gloss", "text": "صحف مجموعة", "seen": 1})
    conflict = second.post(PAGE + "edit/", {"action": "set-gloss", "text": "ورق مجلد", "seen": 1})
    assert conflict.status_code == 409
    assert "صحف مجموعة" in conflict.text
    assert "ورق مجلد</textarea>" in conflict.text
    second.post(PAGE + "edit/", {"action": "add-example", "text": "قرأت المجلد"})
    book = Synset.objects.get(id=BOOK)
    assert (book.arabic_gloss, book.arabic_examples[0]["text"]) == ("صحف مجموعة", "قرأت المجلد")
    assert [change.actor for change in first.get(PAGE).context["changes"]] == [lexicographer, editor]


def test_readers_read_and_no_more(reader, editor, client_for):
    client, release = client_for(reader), make_release(editor).get_absolute_url()
    assert {client.get(path).status_code for path in [*READING, release, release + "file.xml"]} == {200}
    assert {
        client.get(path).status_code for path in (PAGE + "edit/", "/wordnet/exchange/", release + "file.csv")
    } == {403}
    assert client.post("/wordnet/releases/").status_code == 403
    assert {client_for(None).get(path).status_code for path in READING} == {302}


def test_queries_do_not_grow_with_rows(editor, client_for):
    def queries():
        with CaptureQueriesContext(connection) as made:
            for path in [*READING, PAGE + "edit/", "/api/synsets/"]:
                assert client.get(path).status_code == 200
        return len(made)

    client = client_for(editor)
    queries()
    few = queries()
    for letter in "بتثجح":
        concepts.create_synset(editor, "n", lemmas=["مجلد", letter * 3], hypernym=BOOK)
    assert queries() == few


def test_a_word_is_added_from_its_own_page(lexicographer, client_for, lemmas_of):
    page = client_for(lexicographer).post(
        "/wordnet/word/add/", {"lemma": "سِجِل", "target_id": ALBUM}, follow=True
    )
    assert (lemmas_of(ALBUM), page.context["lemmas"]) == (["سِجِل"], ["سِجِل"])


def test_an_arabic_gloss_is_found_however_it_is_vowelled(found, editor):
    glosses.set_gloss(editor, BOOK, "صُحُفٌ مَجْمُوعَةٌ (بين دفّتين) إلى آخره")
    assert [found(query, by="gloss").ids for query in ("مجموعه (بين", "الي", "صحف.")] == [[BOOK], [BOOK], []]


def test_a_long_branch_comes_in_parts(editor, client_for, monkeypatch):
    monkeypatch.setattr("synsets.browse.reading._BRANCHES_A_PAGE", 1)
    first, second = (client_for(editor).get(f"{PAGE}branches/{query}").text for query in ("", "?more=2"))
    assert ["notebook" in first, "?more=2" in first, "album" in second, "more=" in second] == [
        True,
        True,
        True,
        False,
    ]
