"""A small corner of Princeton WordNet, with a few Arabic members."""

import pytest

from lexicon.arabic.spelling import clean
from synsets.formats.pwn import Pwn, PwnSynset, PwnWord
from synsets.formats.relations import Link, canonical
from tests.synsets.samples import document

# id, ILI, domain, English words, gloss, hypernym, Arabic members as lemma[/root[/plural]]
SYNSETS = """
00001740-n|i35545|noun.Tops|entity|that which has its own distinct existence||كِيَان/كون
00021939-n|i35572|noun.Tops|artifact,artefact|a man-made object|00001740-n|مَصْنُوع/صنع
04007894-n|i57699|noun.artifact|product,production|an artifact that someone has created|00021939-n|مُنْتَج/نتج
02870092-n|i50953|noun.artifact|book,volume|pages bound together|04007894-n|مُجَلَّد/جلد/مُجَلَّدَات
03832405-n|i56643|noun.artifact|notebook|a book with blank pages|02870092-n|دَفْتَر/دفتر/دَفَاتِر,كُرَّاسَة/كرس
02695627-n|i49923|noun.artifact|album|a book of blank pages with pockets|02870092-n|
03660909-n|i55651|noun.artifact|library|a depository built to contain books|00021939-n|مَكْتَبَة/كتب
03354903-n|i53796|noun.artifact|flag|emblem made of a piece of cloth|00021939-n|عَلَم/علم/أَعْلَام,رَايَة
00023271-n|i35575|noun.Tops|cognition,knowledge|the result of learning|00001740-n|عِلْم/علم/عُلُوم,مَعْرِفَة/عرف
01698271-v|i30237|verb.creation|write,compose|produce a literary work||كَتَبَ/كتب,أَلَّفَ/ألف
00625119-v|i24875|verb.cognition|read|interpret something that is written||قَرَأَ/قرأ
00936038-s|i5129|adj.all|knowledgeable,versed|thoroughly acquainted through study||
"""


@pytest.fixture
def wordnet(db):
    """The synsets by id."""
    from synsets.models import Member, Synset
    from synsets.wordnet.loading import store_pwn

    synsets, ilis, members = {}, {}, []
    links = [canonical(Link("02870092-n", "holo_part", "03660909-n"))]
    for line in SYNSETS.strip().splitlines():
        id_, ili, domain, english, gloss, hypernym, arabic = line.split("|")
        words = [PwnWord(word, 1, 0) for word in english.split(",")]
        synsets[id_], ilis[id_] = PwnSynset(id_, id_[-1].replace("s", "a"), domain, words, gloss, []), ili
        links += [Link(id_, "hypernym", hypernym)] if hypernym else []
        for order, written in enumerate(filter(None, arabic.split(","))):
            lemma, root, *plurals = f"{clean(written)}/".split("/")
            members.append(
                Member.spelled(id_, lemma, root=root, plurals=plurals[:-1], order=order, source="awn")
            )
    store_pwn(Pwn(synsets, links, {}), ilis)
    Member.objects.bulk_create(members)
    return Synset.objects.in_bulk()


@pytest.fixture
def lemmas_of(db):
    """A synset's members, in order."""
    from synsets.models import Member

    return lambda synset_id: list(Member.objects.filter(synset=synset_id).values_list("lemma", flat=True))


@pytest.fixture
def import_text(wordnet, editor, tmp_path):
    """Import a wordnet file with this content, and give the report."""
    from synsets.wordnet.importing import import_files

    def run(content, name="mine.tab", **options):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return import_files(editor, [tmp_path / name], **options)

    return run


@pytest.fixture
def exported(db):
    from synsets.wordnet.exporting import export_wordnet

    return lambda file_format="xml": b"".join(export_wordnet(file_format)).decode()


@pytest.fixture
def lmf():
    """Wrap entries and synsets as a WN-LMF file."""

    return document


@pytest.fixture
def load_with_wn(tmp_path):
    """Read WN-LMF with the `wn` library, after its validator has found no error in it."""
    import wn.lmf
    import wn.validate

    def load(text):
        (tmp_path / "for-wn.xml").write_text(text)
        [lexicon] = wn.lmf.load(tmp_path / "for-wn.xml", progress_handler=None)["lexicons"]
        report = wn.validate.validate(lexicon, select=["E", "W2", "W4"], progress_handler=None)
        assert {code: check["items"] for code, check in report.items() if check["items"]} == {}
        return lexicon

    return load
