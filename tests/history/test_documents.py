"""Edits to an entry, their undoing, and its dating by confirmed evidence."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from history.documents import edits
from history.documents.differences import difference, undone
from history.documents.entry import Document, Quotation, Sense, Source
from history.documents.evidence import Sighting, confirmed_only, for_others, with_evidence
from lexicon.errors import Refused

VERSE = Quotation(key="q", words="وجاءت سيارة", author="القرآن", year_ah=1, place="الحجاز")
ENTRY = Document(
    word="سَيَّارَة",
    senses=(
        Sense(
            key="a",
            gloss="القافلة",
            sources=(Source(text="القافلة"), Source(text="الرفقة")),
            quotations=(VERSE,),
        ),
        Sense(key="b", gloss="الكوكب"),
        Sense(key="c", gloss="عربة آلية"),
    ),
)


def keys(document):
    return "".join(sense.key for sense in document.senses)


def test_a_moved_sense_takes_its_subsenses_along():
    nested = edits.change_sense(ENTRY, "c", parent="a")
    assert nested.numbers() == {"a": "1", "c": "1.1", "b": "2"}
    assert keys(edits.move_sense(nested, "a", 1)) == "bac"


def test_a_sense_cannot_stand_under_its_own_subsense():
    with pytest.raises(Refused):
        edits.change_sense(edits.change_sense(ENTRY, "c", parent="a"), "a", parent="c")


def test_merging_keeps_quotations_and_passes_on_the_uses():
    merged = edits.merge_senses(ENTRY, "a", "b")
    assert merged.sense("b").quotations == (VERSE,)
    assert merged.heirs()["a"] == "b"


def test_splitting_moves_only_what_was_chosen():
    old, new, *_ = edits.split_sense(ENTRY, "a", "الرفقة", sources=[1], quotations=["q"]).senses
    assert ([source.text for source in old.sources], old.quotations) == (["القافلة"], ())
    assert ([source.text for source in new.sources], new.quotations) == (["الرفقة"], (VERSE,))


def test_an_edit_is_undone_after_a_later_edit_to_something_else():
    reworded = edits.change_sense(ENTRY, "b", gloss="النجم")
    later = edits.change_sense(reworded, "b", labels=("فلك",))
    restored = undone(later, *difference(ENTRY, reworded)).sense("b")
    assert (restored.gloss, restored.labels) == ("الكوكب", ("فلك",))


def test_undoing_never_discards_a_later_wording():
    reworded = edits.change_sense(ENTRY, "b", gloss="النجم")
    with pytest.raises(Refused):
        undone(edits.change_sense(reworded, "b", gloss="السيار"), *difference(ENTRY, reworded))


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.integers(0, 4), st.integers(0, 9), st.integers(0, 9)), max_size=8))
def test_any_run_of_edits_is_undone_in_reverse(steps):
    history = [ENTRY]
    for number, (kind, one, other) in enumerate(steps):
        now = history[-1]
        first, second = (now.senses[place % len(now.senses)].key for place in (one, other))
        edit, *arguments = [
            (edits.merge_senses, first, second),
            (edits.split_sense, first, f"معنى {number}", [0]),
            (edits.move_sense, first, other - 4),
            (edits.add_sense, f"معنى {number}", first),
            (lambda document, key, parent: edits.change_sense(document, key, parent=parent), first, second),
        ][kind]
        with suppress(Refused):
            history.append(edit(now, *arguments))
    document = history[-1]
    for before, after in zip(history[-2::-1], history[::-1], strict=False):
        document = undone(document, *difference(before, after))
    assert document == ENTRY


def test_only_confirmed_and_real_uses_date_a_sense():
    seen = [
        Sighting(1330, "كرد علي", "الشام"),
        Sighting(1350, "الرصافي", "العراق"),
        Sighting(90, "مختلق", "", True),
    ]
    dated = confirmed_only(with_evidence(ENTRY, {"c": seen}))
    attested = dated.sense("c").attested
    assert keys(dated) == "ac"
    assert (attested.year_ah, attested.first_places, attested.spread) == (1330, ("الشام",), ("العراق",))
    assert dated.attested.year_ah == 1


def test_made_up_quotations_never_leave():
    invented = edits.add_quotation(ENTRY, "b", Quotation(key="m", words="سيارة", made_up=True))
    assert for_others(invented).sense("b").quotations == ()
