import pytest
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree

from lexicon.errors import BadInput
from synsets.formats.hierarchy import depth, find_loop, reached_from
from synsets.formats.lmf_reader import read_lmf
from synsets.formats.lmf_writer import id_safe
from synsets.formats.omw import read_omw
from synsets.formats.pwn import FILES, parse_pwn
from synsets.formats.relations import INVERSE, Link, canonical

ADJECTIVES = b"""  1 The licence
00000001 00 a 01 able(p) 0 002 & 00000002 a 0000 ! 00000002 a 0102 | having the means; "able to swim"; "fit"
00000002 00 s 02 fit 0 up_to 0 001 & 00000001 a 0000 | ready
"""


def test_princeton_files_give_satellites_examples_and_each_link_once():
    senses = (
        b"able%3:00:00:: 00000001 1 7\nfit%5:00:00:able:00 00000002 2 0\nup_to%5:00:00:able:00 00000002 1 0\n"
    )
    files = dict.fromkeys(FILES, b"") | {
        "lexnames": b"00 adj.all 3",
        "index.sense": senses,
        "data.adj": ADJECTIVES,
    }
    pwn = parse_pwn(files)
    able = pwn.synsets["00000001-a"]
    assert (able.words, able.gloss, able.examples) == (
        [("able", 1, 7)],
        "having the means",
        ["able to swim", "fit"],
    )
    assert pwn.links == [
        Link(able.id, "similar", "00000002-s"),
        Link(able.id, "antonym", "00000002-s", "able", "up to"),
    ]


def test_a_sorted_tab_file_does_not_tie_roots_to_the_wrong_words():
    rows = [("lemma", "سفر"), ("lemma", "كتاب"), ("lemma:root", "سفر"), ("lemma:root", "كتب")]
    wordnet = read_omw("".join(f"02870092-n\tarb:{kind}\t{value}\n" for kind, value in rows), "a.tab")
    assert ([sense.root for sense in wordnet.senses], [note.line for note in wordnet.notes]) == (
        ["", ""],
        [3, 4],
    )


@pytest.mark.parametrize("separator", "\t;,")
def test_a_tab_file_saved_by_a_spreadsheet_reads_the_same(separator):
    text = 'My words\t\t\r\nsynset\ttype\tvalue\r\n\t\t\r\n"2870092-N"\t"ARB:lemma"\t"كتاب"\t\r\n'
    wordnet = read_omw(text.replace("\t", separator), "a.tab")
    assert ([(s.synset, s.lemma, s.line) for s in wordnet.senses], wordnet.notes) == (
        [("02870092-n", "كتاب", 4)],
        [],
    )


def test_members_follow_the_synsets_order(lmf):
    entries = "".join(
        f'<LexicalEntry id="w{n}"><Lemma writtenForm="{word}" partOfSpeech="n"/>'
        f'<Sense id="s{n}" synset="a"/></LexicalEntry>'
        for n, word in enumerate(["سفر", "كتاب"])
    )
    [wordnet] = read_lmf(lmf(f'{entries}<Synset id="a" ili="" members="s1 s0"/>').encode(), "a.xml")
    assert [sense.lemma for sense in wordnet.senses] == ["كتاب", "سفر"]


def test_a_repeated_id_is_refused(lmf):
    with pytest.raises(BadInput, match="line 5: The id a is used twice"):
        read_lmf(lmf('<Synset id="a" ili=""/>\n<Synset id="a" ili=""/>').encode(), "a.xml")


def test_a_missing_attribute_is_named(lmf):
    with pytest.raises(BadInput, match="line 4: Synset has no id"):
        read_lmf(lmf("<Synset/>").encode(), "a.xml")


@given(st.lists(st.text("كتَ -_.2e/(é\U0001f4d6"), unique=True))
def test_different_words_get_different_valid_ids(words):
    assert len({etree.QName(f"w.{id_safe(word)}").text for word in words}) == len(words)


@pytest.mark.parametrize("ends", ["ab", "ba"])
def test_a_relation_and_its_inverse_are_stored_alike(ends):
    stated = [Link(ends[0], kind, ends[1]) for kind in INVERSE]
    assert [canonical(link) for link in stated] == [canonical(link.inverse()) for link in stated]


def test_walks_end_on_a_loop():
    parents = {"a": ["b"], "b": ["c"], "c": ["a"]}
    assert list(reached_from("a", parents)) == ["b", "c", "a"]
    assert find_loop(parents, {("a", "b"): 0, ("c", "a"): 1}) == list("cabc")
    assert (find_loop({"a": ["b"], "b": ["c"]}, {}), depth({"a": ["b", "c"], "b": ["c"]})) == ([], 2)
