from django.template.loader import render_to_string

from corpus.evidence import attestations, card_evidence
from corpus.formats.document import Span


def test_a_card_gets_the_frequency_and_the_fuller_sentence_of_each_age(
    add_text, index_texts, django_assert_num_queries
):
    for year in (100, 700, 1300):
        add_text(f"قلم. {year} ثم أخذ الكاتب القلم بيده وكتب رسالة", year=year)
    add_text("قلم مقتبس", year=50, spans=[Span(0, 3, "quotation")])
    index_texts()
    evidence = card_evidence("قَلَم")
    assert evidence.count == 6
    assert [(line.text.year, line.match) for line in evidence.lines] == [
        (each, "القلم") for each in (100, 700, 1300)
    ]
    with django_assert_num_queries(1):
        assert "<mark>القلم</mark>" in render_to_string(
            "corpus/_card_evidence.html", {"evidence": card_evidence("قَلَم")}
        )


def test_a_card_copes_with_no_texts_and_with_odd_members(add_text, index_texts):
    assert card_evidence("قلم") is None
    add_text("في دار الكتب")
    index_texts()
    assert [card_evidence(each).count for each in ("دار كتب", "سيف", "a*b?", "دار " * 99)] == [1, 0, 0, 0]


def test_attestation_counts_lemmas_spellings_and_phrases_but_nothing_made_up(add_text, index_texts):
    add_text("في دار الكتب أقلام وقلم يكتبون")
    add_text("سيف", made_up=True)
    index_texts()
    words = {"قَلَم": 2, "يكتبون": 1, "دار كتاب": 1, "سَيْف": 0, "": 0}
    assert attestations(words) == words
