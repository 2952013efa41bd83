import re
import zipfile

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from lexicon.changes import revert
from lexicon.errors import BadInput, Forbidden
from lexicon.models import Change
from synsets.models import Member, Relation, Synset
from synsets.wordnet import concepts, glosses, links, members
from synsets.wordnet.importing import import_files
from synsets.wordnet.lookup import ancestors

BOOK, ALBUM = "02870092-n", "02695627-n"
LOOP = "".join(
    f'<LexicalEntry id="w{a}"><Lemma writtenForm="{word}" partOfSpeech="n"/>'
    f'<Sense id="s{a}" synset="mine-{a}"/></LexicalEntry><Synset id="mine-{a}" ili="">'
    f'<SynsetRelation relType="hypernym" target="mine-{b}"/></Synset>\n'
    for a, b, word in (("a", "b", "وعاء"), ("b", "c", "إناء"), ("c", "a", "قدح"))
)


def tab(*words, synset=ALBUM):
    return "".join(f"{synset}\tarb:lemma\t{word}\n" for word in words)


def test_members_that_differ_only_invisibly_are_one(import_text, lemmas_of):
    text = tab("دار كتب", "دار_كتب", "دار\u00a0كتب ", "\u200fدار كتب\u200c")
    assert import_text(text).counts["duplicates"] == 3
    changes = Change.objects.count()
    assert import_text(text).counts["members"] == 0
    assert (lemmas_of(ALBUM), Change.objects.count()) == (["دار كتب"], changes)


def test_different_words_with_one_search_key_stay_apart(import_text, lemmas_of, exported):
    words = ["عصا", "عصى", "عِلْم", "عَلَم", "علي", "على"]
    import_text(tab(*words))
    assert lemmas_of(ALBUM) == words
    assert tab(*words) in exported("tab")


def test_a_satellite_is_found_and_an_unknown_synset_reported(import_text, lemmas_of):
    count = Synset.objects.count()
    report = import_text(tab("عَلِيم", synset="00936038-a") + tab("دَفْتَر", synset="02870093-n") + tab("كِتَاب"))
    assert (lemmas_of("00936038-s"), lemmas_of(ALBUM), Synset.objects.count()) == (["عَلِيم"], ["كِتَاب"], count)
    assert list(map(str, report.notes)) == [
        "mine.tab, line 2: There is no synset 02870093-n; what names it was left out."
    ]


@pytest.mark.parametrize("kind", ["brokenPlural", "brokenplural"])
def test_roots_and_plurals_are_not_members(import_text, kind):
    import_text(tab("سِفْر") + f"{ALBUM}\tarb:lemma:root\tسفر\n{ALBUM}\tarb:lemma:{kind}\tأسفار\n")
    [member] = Member.objects.filter(synset=ALBUM)
    assert (member.lemma, member.root, member.plurals) == ("سِفْر", "سفر", ["أسفار"])


def test_a_loop_is_named_and_broken(import_text, lmf):
    [note] = import_text(lmf(LOOP), "loop.xml").notes
    assert "mine-c → mine-a → mine-b → mine-c" in str(note)
    a, b, c = (Synset.objects.get(lmf_id=f"mine-{name}").id for name in "abc")
    assert ancestors(a) == [b, c]
    assert import_text(lmf(LOOP), "loop.xml").summary() == {"Members added": 0, "Members already there": 3}


def test_importing_again_undoes_nobodys_work(import_text, lmf, editor, lemmas_of):
    body = "".join(
        f'<LexicalEntry id="w{n}"><Lemma writtenForm="{word}" partOfSpeech="n"/><Form writtenForm="جمع">'
        f'<Tag category="number">plural</Tag></Form><Sense id="s{n}" synset="{synset}"/></LexicalEntry>'
        for n, (word, synset) in enumerate(
            [*((w, ALBUM) for w in ("سجل", "سفر", "ديوان", "مصحف")), ("رق", "own")]
        )
    ) + (
        f'<Synset id="{ALBUM}" ili=""><Definition>تعريف</Definition><Example>مثال</Example>'
        f'<SynsetRelation relType="also" target="{BOOK}"/></Synset><Synset id="own" ili=""/>'
    )
    import_text(lmf(body), "mine.xml")
    members.remove_member(editor, ALBUM, "سجل")
    members.edit_member(editor, ALBUM, "سفر", spelling="سِفْر")
    members.edit_member(editor, ALBUM, "ديوان", plurals=[])
    members.move_member(editor, ALBUM, "مصحف", BOOK)
    glosses.set_gloss(editor, ALBUM, "")
    glosses.remove_example(editor, ALBUM, "مثال")
    links.remove_relation(editor, BOOK, "also", ALBUM)
    concepts.retire_synset(editor, Synset.objects.get(local=True).id)
    changes = Change.objects.count()
    assert import_text(lmf(body), "mine.xml").counts["withheld"] >= 4
    assert (lemmas_of(ALBUM), Change.objects.count()) == (["سِفْر", "ديوان"], changes)


def test_an_import_can_be_reverted_and_made_again(import_text, lmf, editor, exported):
    before = exported()
    import_text(lmf(LOOP), "loop.xml")
    after = exported()
    revert(editor, Change.objects.first().pk)
    assert exported() == before != after
    import_text(lmf(LOOP), "loop.xml")
    assert exported() == after


def test_one_bad_file_leaves_the_others_unimported(wordnet, editor, tmp_path, lemmas_of):
    with zipfile.ZipFile(tmp_path / "both.zip", "w") as archive:
        archive.writestr("README", "A wordnet")
        archive.writestr("a.tab", tab("سجل"))
        archive.writestr("b.xml", "<LexicalResource>\n<Lexicon>")
    with pytest.raises(BadInput, match=r"both\.zip/b\.xml, line 2"):
        import_files(editor, [tmp_path / "both.zip"])
    assert lemmas_of(ALBUM) == []


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "empty"),
        ("a list of words", "There is no row"),
        ("<html/>", "not WN-LMF"),
        (f"{ALBUM}\tfra:lemma\talbum\n", "in fra, not Arabic"),
        (tab("سجل", synset="99999999-n"), "line 1: There is no synset"),
    ],
)
def test_a_file_with_nothing_to_import_is_refused(import_text, content, message):
    with pytest.raises(BadInput, match=message):
        import_text(content)


def test_another_language_is_taken_only_when_asked(import_text, lmf):
    with pytest.raises(BadInput, match="in und, not Arabic"):
        import_text(lmf(LOOP, language="und"))
    assert import_text(lmf(LOOP, language="und"), any_language=True).counts["members"] == 3


def test_what_cannot_be_kept_is_listed(import_text, lmf):
    report = import_text(lmf(LOOP + '<SyntacticBehaviour id="f" subcategorizationFrame="NP"/>'))
    assert "line 7: SyntacticBehaviour is not kept (1 in all)." in str(report.notes[-1])


def test_lexicons_that_use_the_same_ids_do_not_mix(import_text, lmf):
    for lexicon in ("one", "two"):
        import_text(lmf(LOOP, lexicon=lexicon))
    assert (Synset.objects.filter(local=True).count(), Relation.objects.filter(origin="two").count()) == (
        6,
        2,
    )


def test_a_lexicographer_may_not_import(wordnet, lexicographer, tmp_path):
    (tmp_path / "a.tab").write_text(tab("سجل"))
    with pytest.raises(Forbidden):
        import_files(lexicographer, [tmp_path])


def test_a_number_that_is_an_offset_by_chance_is_not_taken_for_one(import_text, lmf):
    body = "".join(f'<Synset id="mine-0000174{n}-n" ili="" partOfSpeech="n"/>' for n in range(3))
    assert import_text(lmf(body)).counts["synsets"] == 3


def chain(length):
    link = '<Synset id="mine-{}" ili=""><SynsetRelation relType="hypernym" target="mine-{}"/></Synset>'
    return "".join(link.format(n, n + 1) for n in range(length)) + f'<Synset id="mine-{length}" ili=""/>'


def test_a_hierarchy_of_great_depth_or_of_many_loops_is_refused(import_text, lmf):
    with pytest.raises(BadInput, match="at most 100 levels"):
        import_text(lmf(chain(101)))
    with pytest.raises(BadInput, match="more than 50 loops"):
        import_text(lmf("".join(re.sub(r'(id="[ws]|mine-)', rf"\g<1>{n}", LOOP) for n in range(51))))
    assert not Synset.objects.filter(local=True)


def test_the_queries_of_an_import_and_its_revert_do_not_grow_with_its_synsets(import_text, lmf, editor):
    def queries(length, name):
        with CaptureQueriesContext(connection) as asked:
            import_text(lmf(chain(length), lexicon=name))
            revert(editor, Change.objects.first().pk)
        return len(asked)

    assert queries(3, "short") == queries(60, "long")


def test_a_removed_example_stays_out_in_whatever_encoding_the_file_has_it(import_text, editor):
    decomposed = "ر\u0627\u0654س الكتاب"
    text = f"{ALBUM}\tarb:exe\t0\t{decomposed}\n{ALBUM}\tarb:exe\t1\t{'طويل ' * 500}\n" + tab("سجل")
    import_text(text)
    glosses.remove_example(editor, ALBUM, decomposed)
    import_text(text)
    assert [example["text"][:4] for example in Synset.objects.get(pk=ALBUM).arabic_examples] == ["طويل"]
