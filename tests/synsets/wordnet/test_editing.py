import contextlib
import random

import pytest

from lexicon.arabic.spelling import clean
from lexicon.changes import revert
from lexicon.errors import Forbidden, Refused, Stale
from lexicon.models import Change
from synsets.models import Member, Removal, Synset
from synsets.wordnet import concepts, glosses, links, members
from synsets.wordnet.lookup import ancestors
from synsets.wordnet.neighbourhood import links_from

pytestmark = pytest.mark.usefixtures("wordnet")
ENTITY, ARTIFACT, PRODUCT, BOOK = "00001740-n", "00021939-n", "04007894-n", "02870092-n"
NOTEBOOK, ALBUM, LIBRARY, WRITE = "03832405-n", "02695627-n", "03660909-n", "01698271-v"
KURRASA = clean("كُرَّاسَة")


def related(synset_id):
    return {(link.kind, link.target) for link in links_from(Synset.objects.get(id=synset_id))}


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("\u0633\u0650\u0631\u0651\u064c", "\u0633\u0650\u0631\u064c\u0651"),
        ("\u0631\u0623\u0633", "\u0631\u0627\u0654\u0633"),
        ("\ufeb3\ufefc\ufee1", "سلام"),
    ],
)
def test_one_word_in_two_encodings_is_added_once(lexicographer, lemmas_of, first, second):
    members.add_member(lexicographer, ALBUM, first)
    with pytest.raises(members.AlreadyThere):
        members.add_member(lexicographer, ALBUM, second)
    assert lemmas_of(ALBUM) == [clean(second)]


@pytest.mark.parametrize("word", ["", "\u064e\u0640", "؟", "ك" * 201])
def test_what_is_no_word_is_refused(lexicographer, word):
    with pytest.raises(Refused):
        members.add_member(lexicographer, ALBUM, word)


def test_a_reader_may_not_edit(reader):
    with pytest.raises(Forbidden):
        members.add_member(reader, ALBUM, "سجل")


def test_a_stale_edit_keeps_the_newer_gloss(editor, lexicographer):
    glosses.set_gloss(editor, BOOK, "صحف مجموعة", seen=1)
    with pytest.raises(Stale):
        glosses.set_gloss(lexicographer, BOOK, "ورق", seen=1)
    assert Synset.objects.get(id=BOOK).arabic_gloss == "صحف مجموعة"


def test_merged_spellings_pool_their_root_and_plurals(editor):
    members.add_member(editor, NOTEBOOK, "دفتر", plurals=["دفاتير"])
    members.merge_members(editor, NOTEBOOK, "دفتر", ["دَفْتَر"])
    kept = Member.objects.get(key="دفتر")
    assert (kept.lemma, kept.root, kept.plurals) == ("دفتر", "دفتر", ["دفاتير", "دَفَاتِر"])


def test_members_can_be_ordered_and_moved(editor, lemmas_of):
    members.place_member(editor, NOTEBOOK, KURRASA, 1)
    assert lemmas_of(NOTEBOOK) == [KURRASA, "دَفْتَر"]
    members.move_member(editor, NOTEBOOK, "دَفْتَر", ALBUM)
    moved = Member.objects.get(lemma="دَفْتَر")
    assert (moved.synset_id, moved.source, moved.plurals) == (ALBUM, "awn", ["دَفَاتِر"])
    with pytest.raises(Refused, match="parts of speech"):
        members.move_member(editor, ALBUM, "دَفْتَر", WRITE)


def test_a_relation_has_its_inverse(editor):
    links.add_relation(editor, LIBRARY, "mero_part", ALBUM)
    assert ("holo_part", LIBRARY) in related(ALBUM)
    with pytest.raises(Refused, match="already"):
        links.add_relation(editor, ALBUM, "holo_part", LIBRARY)
    links.remove_relation(editor, ALBUM, "holo_part", LIBRARY)
    assert ("mero_part", ALBUM) not in related(LIBRARY)


@pytest.mark.parametrize(
    ("source", "kind", "target", "reason"),
    [
        (PRODUCT, "hypernym", NOTEBOOK, f"loop: {PRODUCT} → {NOTEBOOK} → {BOOK} → {PRODUCT}"),
        (NOTEBOOK, "instance_hyponym", BOOK, "loop"),
        (LIBRARY, "holo_part", BOOK, "loop"),
        (BOOK, "hypernym", BOOK, "itself"),
        (BOOK, "hypernym", WRITE, "parts of speech"),
    ],
)
def test_a_loop_is_refused_with_the_reason(editor, source, kind, target, reason):
    before = related(source)
    with pytest.raises(Refused, match=reason):
        links.add_relation(editor, source, kind, target)
    assert related(source) == before


def test_a_revert_that_would_close_a_loop_is_refused(editor):
    removal = links.remove_relation(editor, NOTEBOOK, "hypernym", BOOK)
    links.add_relation(editor, BOOK, "hypernym", NOTEBOOK)
    with pytest.raises(Refused, match="loop"):
        revert(editor, removal.pk)


def test_a_merge_carries_members_texts_and_relations(editor, lemmas_of):
    glosses.set_gloss(editor, BOOK, "صحف مجموعة")
    concepts.merge_synsets(editor, BOOK, PRODUCT)
    book, product = Synset.objects.get(id=BOOK), Synset.objects.get(id=PRODUCT)
    assert (book.retired, book.merged_into, product.arabic_gloss) == (True, product, "صحف مجموعة")
    assert lemmas_of(PRODUCT) == ["مُنْتَج", clean("مُجَلَّد")]
    assert related(PRODUCT) == {
        ("hypernym", ARTIFACT),
        ("hyponym", NOTEBOOK),
        ("hyponym", ALBUM),
        ("holo_part", LIBRARY),
    }
    with pytest.raises(Refused, match="retired"):
        members.add_member(editor, BOOK, "سفر")


@pytest.mark.parametrize(
    ("source", "target", "above_notebook"),
    [
        (NOTEBOOK, ARTIFACT, []),
        (ARTIFACT, BOOK, [BOOK, PRODUCT, ENTITY]),
        (BOOK, NOTEBOOK, [PRODUCT, ARTIFACT, ENTITY]),
    ],
)
def test_merging_along_a_chain_makes_no_loop(editor, source, target, above_notebook):
    concepts.merge_synsets(editor, source, target)
    assert set(ancestors(NOTEBOOK)) == set(above_notebook)
    assert ENTITY in ancestors(LIBRARY)


@pytest.mark.parametrize(("under", "parent"), [(False, BOOK), (True, NOTEBOOK)])
def test_a_split_makes_a_sister_or_a_hyponym(editor, lemmas_of, under, parent):
    new = concepts.split_synset(editor, NOTEBOOK, [KURRASA], gloss="جزء من كتاب", under=under)
    assert (lemmas_of(new.id), lemmas_of(NOTEBOOK)) == ([KURRASA], ["دَفْتَر"])
    assert (related(new.id), new.local, new.arabic_gloss) == ({("hypernym", parent)}, True, "جزء من كتاب")


def test_retiring_a_synset_raises_its_hyponyms(editor, lemmas_of):
    concepts.retire_synset(editor, BOOK)
    assert (ancestors(NOTEBOOK)[0], lemmas_of(BOOK), related(BOOK)) == (PRODUCT, [], set())


def test_a_gap_has_no_members_and_closes_when_it_gets_one(editor):
    with pytest.raises(Refused):
        concepts.mark_gap(editor, BOOK, True)
    concepts.mark_gap(editor, ALBUM, True)
    members.add_member(editor, ALBUM, "ألبوم")
    assert not Synset.objects.get(id=ALBUM).gap


def test_a_creation_is_not_reverted_from_under_later_work(editor):
    new = concepts.create_synset(editor, "n", lemmas=["مُصْحَف"], hypernym=BOOK)
    members.add_member(editor, new.id, "ربعة")
    with pytest.raises(Refused, match="retired"):
        revert(editor, new.change.pk)


def test_an_overwritten_change_is_not_reverted(editor):
    first = glosses.set_gloss(editor, BOOK, "صحف")
    glosses.set_gloss(editor, BOOK, "صحف مجموعة")
    with pytest.raises(Stale):
        revert(editor, first.pk)


def test_a_revert_can_itself_be_reverted(editor, lemmas_of):
    revert(editor, members.add_member(editor, ALBUM, "ألبوم").pk)
    revert(editor, Change.objects.first().pk)
    assert lemmas_of(ALBUM) == ["ألبوم"]


def random_edit(chance, actor):
    one, other = chance.sample(
        sorted(Synset.objects.active().filter(pos="n").values_list("id", flat=True)), 2
    )
    word = chance.choice([*Member.objects.filter(synset=one).values_list("lemma", flat=True), "سفر"])
    write, *arguments = chance.choice(
        [
            (members.add_member, word),
            (members.remove_member, word),
            (members.move_member, word, other),
            (members.place_member, word, 2),
            (lambda *given: members.edit_member(*given, spelling=word + "ة", root="سفر"), word),
            (glosses.set_gloss, word),
            (glosses.add_example, word),
            (links.add_relation, chance.choice(["hypernym", "mero_part", "antonym"]), other),
            (concepts.split_synset, [word]),
            (concepts.merge_synsets, other),
            (concepts.retire_synset,),
            (concepts.mark_gap, True),
        ]
    )
    write(actor, one, *arguments)


@pytest.mark.parametrize("seed", range(3))
def test_any_series_of_edits_stays_valid_and_can_be_reverted(editor, exported, load_with_wn, seed):
    chance, before = random.Random(seed), exported()
    for _ in range(25):
        with contextlib.suppress(Refused):
            random_edit(chance, editor)
    assert load_with_wn(exported()) != load_with_wn(before)
    for change in list(Change.objects.all()):
        revert(editor, change.pk)
    assert exported() == before
    assert not Removal.objects.exists()
