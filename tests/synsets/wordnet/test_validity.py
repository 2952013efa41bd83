"""Whatever was imported, an export is valid WN-LMF."""

import re
from contextlib import suppress

import pytest
from django.db import transaction
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from lexicon.errors import BadInput
from lexicon.models import Change
from synsets.wordnet import concepts, members
from synsets.wordnet.releases import validate
from tests.bad_input import mutated
from tests.synsets.lmf_rules import faults
from tests.synsets.samples import LMF_PIECES, RICH, TAB, TAB_PIECES, document

BOOK = "02870092-n"
NEWER = RICH.replace('"diminutive"', '"agent"').replace(
    "<Example>كتاب مفيد</Example><Count>7</Count>", "<Count>7</Count><Example>م</Example>"
)


@pytest.mark.parametrize("body", [RICH, NEWER], ids=["1.1", "1.4"])
def test_an_export_keeps_the_rules_of_the_format(import_text, exported, editor, body):
    import_text(document(body), "mine.xml")
    for word in ["دار كتب", "دار-كتب", "كتاب(قديم)", "كتاب/قديم", "عِلْم", "عَلَم"]:
        members.add_member(editor, BOOK, word, root="كتب")
    concepts.create_synset(editor, "n", lemmas=["مُصْحَف"], english_gloss="a Quran", hypernym=BOOK)
    concepts.mark_gap(editor, "00936038-s", True)
    assert faults(exported()) == []


@pytest.mark.parametrize(
    ("pattern", "damage", "fault"),
    [
        ('<LexicalEntry id="', '<LexicalEntry id="(', "not a name"),
        ('<Sense id="[^"]*"', '<Sense id="twice"', "used twice"),
        (' synset="', ' synset="x', "leads nowhere"),
        (' members="', ' members="x', "leads nowhere"),
        (' writtenForm="[^"]*"', "", "lacks writtenForm"),
        ("<Lemma ", '<Lemma colour="red" ', "may not have colour"),
        ("(<Example>[^<]*</Example>)(\\s*<Count>7</Count>)", r"\2\1", "may not hold"),
    ],
)
def test_the_rules_notice_a_damaged_export(import_text, exported, pattern, damage, fault):
    import_text(document(RICH), "mine.xml")
    assert fault in " ".join(faults(re.sub(pattern, damage, exported())))


def test_an_export_names_the_version_that_it_needs_and_invents_no_relation(import_text, exported):
    import_text(document(NEWER, "1.1"), "mine.xml")
    text = exported()
    assert "WN-LMF-1.4.dtd" in text
    assert re.findall('<SenseRelation relType="(.*?)"', text) == ["agent"]
    assert re.findall("<(Example|Count)>", text) == ["Example", "Count"]


def test_a_relation_that_senses_cannot_have_is_listed(import_text):
    [note] = import_text(document(RICH.replace('"diminutive"', '"hypernym"')), "mine.xml").notes
    assert "relType=hypernym is not kept" in str(note)


@st.composite
def rearranged(draw):
    """Well-formed still, so that it gets past the parser: tags and attributes are added or dropped."""
    body = RICH
    for piece in draw(st.lists(st.sampled_from([piece.decode() for piece in LMF_PIECES]), max_size=4)):
        places = re.finditer(r'(?<=")(?=/?>)' if piece[0] == " " else r"(?<=>)", body)
        place = draw(st.sampled_from([found.start() for found in places]))
        body = body[:place] + piece + body[place:]
    dropped = draw(st.sampled_from(re.findall(r' [\w:]+="[^"]*"', body)))
    return document(body.replace(dropped, "", draw(st.integers(0, 1)))).encode()


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(data=rearranged() | mutated(TAB.encode(), TAB_PIECES))
def test_a_damaged_file_is_refused_or_leaves_a_valid_wordnet(import_text, exported, data):
    with suppress(BadInput), transaction.atomic():
        import_text(data)
        changes = Change.objects.count()
        import_text(data)
        assert Change.objects.count() == changes
        validate((text := exported()).encode())
        assert not faults(text)
        transaction.set_rollback(True)
