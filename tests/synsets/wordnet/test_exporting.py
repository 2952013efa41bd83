import pytest
from lxml import etree

from synsets.models import Member, Relation, Synset, WordnetSource
from synsets.wordnet import concepts, glosses, members
from tests.synsets.samples import RICH

BOOK, ALBUM = "02870092-n", "02695627-n"
GLOSS = 'صحف مجموعة <بين دفتين> & تسمى "سفرا"'


def by(items, key, value):
    return next(item for item in items if key(item) == value)


@pytest.mark.parametrize("version", ["1.0", "1.1", "1.3", "1.4"])
def test_import_then_export_loses_nothing(import_text, lmf, exported, load_with_wn, version):
    assert import_text(lmf(RICH, version), "mine.xml").notes == []
    lexicon = load_with_wn(exported())
    entry = by(lexicon["entries"], lambda entry: entry["lemma"]["writtenForm"], "كِتَاب")
    book, own = (by(lexicon["synsets"], lambda synset: synset["ili"], ili) for ili in ("i50953", "in"))
    [sense] = entry["senses"]
    assert [(f["writtenForm"], f["tags"][0]["text"]) for f in entry["forms"]] == [
        ("كُتُب", "plural"),
        ("كتابان", "dual"),
    ]
    assert (entry["meta"], entry["lemma"]["script"]) == ({"note": "checked"}, "Arab")
    assert (float(sense["meta"]["confidenceScore"]), sense["meta"]["source"]) == (0.85, "review 3")
    assert (sense["examples"][0]["text"], sense["counts"][0]["value"]) == ("كتاب مفيد", 7)
    assert (sense["synset"], sense["relations"][0]["meta"]) == (book["id"], {"source": "grammar"})
    assert [definition["text"] for definition in book["definitions"]] == [GLOSS, "livre"]
    assert (book["examples"][0]["meta"], book["meta"]) == ({"source": "editor's note"}, {"subject": "books"})
    assert by(book["relations"], lambda relation: relation["target"], own["id"])["meta"]
    assert own["ili_definition"]["text"] == "a very small book of a few pages"
    assert lexicon["license"] == "https://example.org/licence"
    assert "Princeton University" in lexicon["meta"]["source"]


def test_an_export_imported_on_another_site_exports_the_same(import_text, lmf, exported, editor):
    import_text(lmf(RICH), "mine.xml")
    members.add_member(editor, ALBUM, "كِتَاب", root="كتب", plurals=["كِتَابَات"])
    concepts.create_synset(
        editor, "n", lemmas=["مُصْحَف"], gloss="كتاب القرآن", english_gloss="a Quran", hypernym=BOOK
    )
    concepts.mark_gap(editor, "00936038-s", True)
    first = exported()
    for rows in (
        Member.objects,
        WordnetSource.objects,
        Relation.objects.exclude(origin="pwn"),
        Synset.objects.filter(local=True),
    ):
        rows.all().delete()
    Synset.objects.update(arabic_gloss="", arabic_examples=[], kept={}, gap=False)
    assert import_text(first, "ours.xml").notes == []
    assert sorted(exported().splitlines()) == sorted(first.splitlines())
    assert Member.objects.get(synset=ALBUM).plurals == ["كِتَابَات"]


def test_ids_are_valid_distinct_and_stable(wordnet, editor, exported, load_with_wn):
    words = ["دار كتب", "دار-كتب", "كتاب(قديم)", "كتاب/قديم", "عِلْم", "عَلَم"]
    for word in words:
        members.add_member(editor, BOOK, word)
    entries = [e for e in load_with_wn(exported())["entries"] if e["lemma"]["writtenForm"] in words]
    assert len({entry["id"] for entry in entries}) == 6
    for name in etree.fromstring(exported().encode()).xpath("//@id"):
        etree.QName(name)  # raises unless it is an XML name
    assert exported() == exported()


def test_the_tab_file_reads_back_with_glosses_and_gaps(wordnet, editor, exported, import_text):
    glosses.set_gloss(editor, BOOK, GLOSS)
    glosses.add_example(editor, BOOK, "قرأت المجلد")
    concepts.mark_gap(editor, "00936038-s", True)
    first = exported("tab")
    assert "00936038-a\tarb:lemma\tGAP!\n" in first
    Member.objects.all().delete()
    Synset.objects.update(arabic_gloss="", arabic_examples=[], gap=False)
    import_text(first)
    assert rows_of(exported("tab")) == rows_of(first)


def rows_of(text):
    return [line for line in text.splitlines() if not line.startswith("#")]


def test_what_is_invalid_in_a_file_is_listed_and_never_exported(import_text, lmf, exported, load_with_wn):
    faulty = (
        RICH.replace(">7<", ">many<")
        .replace('"0.85"', '"high" colour="red"')
        .replace("<Example>", "<Note/><Example>")
        .replace('"كتابان">', '"كتابان">red')
    )
    notes = " ".join(map(str, import_text(lmf(faulty), "mine.xml").notes))
    for lost in ("Count", "confidenceScore=high", "colour", "Note", "Form (text)"):
        assert f"{lost} is not kept" in notes
    assert "red" not in str([entry["senses"] for entry in load_with_wn(exported())["entries"]])
