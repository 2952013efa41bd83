import pytest

from corpus.corrections import Analysis, correct, everywhere, word_at
from corpus.current import current_corpus
from corpus.index import build
from corpus.index.places import LemmaPlaces
from corpus.models import Correction
from lexicon.changes import revert
from lexicon.errors import BadInput, Forbidden, Stale
from lexicon.models import Change

SCRIBES = Analysis("كَاتِب", "n", "ك ت ب")


@pytest.fixture
def text(add_text, index_texts):
    stored = add_text("جاء الكِتاب ثم ذهب الكتاب")
    index_texts()
    return stored


def offsets(word, by_root=False):
    corpus = current_corpus()
    lemmas = corpus.lemmas.of_root(word) if by_root else corpus.lemmas.find(word)
    return corpus.uses(LemmaPlaces(corpus, lemmas, 0.0)(*corpus.index.parts)).offsets.tolist()


def test_a_correction_moves_one_word_and_outlives_indexing_afresh(text, editor, index_texts, monkeypatch):
    correct(editor, word_at(text.pk, 8), SCRIBES)
    assert (4 in offsets("كَاتِب"), offsets("كِتَاب")) == (True, [19])
    monkeypatch.setattr(build, "FORMAT", "next")
    index_texts()
    assert offsets("كِتَاب") == [19]


def test_a_spelling_is_corrected_in_later_texts_too_even_to_an_unknown_lemma(
    text, editor, add_text, index_texts
):
    correct(editor, everywhere("زقفونة"), Analysis("زَقْفُون", "n", "زقفن"))
    add_text("حمله زقفونة")
    index_texts()
    assert offsets("زقفون") == offsets("زقفن", by_root=True) == [5]


def test_a_correction_made_on_a_stale_page_is_refused(text, editor):
    place = word_at(text.pk, 4)
    first = correct(editor, place, SCRIBES)
    assert correct(editor, place, SCRIBES) == first
    with pytest.raises(Stale):
        correct(editor, place, Analysis("كُتَّاب", "n"))
    assert correct(editor, place, Analysis("كُتَّاب", "n"), first.pk).lemma != first.lemma


def test_corrections_are_reverted_newest_first(text, editor):
    place = word_at(text.pk, 4)
    correct(editor, place, None, correct(editor, place, SCRIBES).pk)
    withdrawal, making = Change.objects.filter(kind="analysis.correct")
    with pytest.raises(Stale):
        revert(editor, making.pk)
    revert(editor, withdrawal.pk)
    assert offsets("كِتَاب") == [19]
    revert(editor, making.pk)
    assert offsets("كِتَاب") == [4, 19]


def test_only_an_editor_corrects_and_only_to_an_arabic_word(text, editor, lexicographer):
    with pytest.raises(Forbidden):
        correct(lexicographer, word_at(text.pk, 4), SCRIBES)
    for wrong in (Analysis("book", "n"), Analysis("دار كتب", "n"), Analysis("كتاب", "x")):
        with pytest.raises(BadInput):
            correct(editor, word_at(text.pk, 4), wrong)
    with pytest.raises(BadInput, match="no word"):
        word_at(text.pk, 3)
    assert not Correction.objects.exists()


def test_the_api_makes_shows_and_withdraws_a_correction(text, editor, api_for):
    api, given = api_for(editor), {"text": text.pk, "offset": 6, "lemma": "كَاتِب", "pos": "n"}
    made = api.post("/api/corrections/", given).json()
    shown = api.get(f"/api/texts/{text.pk}/analysis/?at=4").json()
    assert (made["offset"], shown["correction_here"], shown["lemma"]["spelling"]) == (4, made["id"], "كَاتِب")
    assert api.post("/api/corrections/", given | {"pos": "a"}).status_code == 409
    assert api.post("/api/corrections/", given | {"offset": 10**30}).status_code == 400
    assert api.delete(f"/api/corrections/{made['id']}/").status_code == 204
    assert offsets("كِتَاب") == [4, 19]


def test_what_is_too_long_to_be_a_word_is_refused(add_text, editor):
    with pytest.raises(BadInput, match="no word"):
        word_at(add_text("ه" * 50).pk, 3)
    with pytest.raises(BadInput, match="one Arabic word"):
        correct(editor, everywhere("الله"), Analysis("\ufdf2" * 30, "n"))
