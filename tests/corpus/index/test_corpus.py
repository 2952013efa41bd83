import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from corpus.index.corpus import Corpus
from corpus.index.flags import ADDED, QUOTED
from corpus.index.overlays import Correction, Mark, Stretches
from corpus.index.texts import TextFacts
from corpus.index.vocabulary import Lemma


def test_uses_come_oldest_first_with_the_undated_last(corpus_of):
    corpus = corpus_of("كتاب", ("هذا كتاب", {"year": 255}), ("الكتاب", {"year": -1}))
    uses = corpus.uses(corpus.find("كتاب"))
    assert (uses.text_ids.tolist(), uses.offsets.tolist(), uses.lengths.tolist()) == (
        [3, 2, 1],
        [0, 4, 0],
        [6, 4, 4],
    )


def test_a_window_stops_at_a_paragraph_and_never_leaves_its_text(corpus_of):
    corpus = corpus_of("زيد", "قال\nهذا كتاب", "عمرو")

    def window(**options):
        (row,) = corpus.windows(corpus.find("كتاب"), 3, "spellings", **options)
        return " ".join(corpus.spellings[each] if each >= 0 else "-" for each in row)

    assert window() == "- - هذا كتاب - - -"
    assert window(stop=0) == "- قال هذا كتاب - - -"


def test_marked_passages_leave_the_counts(corpus_of):
    marks = [Mark(1, 5, 14, QUOTED), Mark(1, 10, 19, ADDED), Mark(9, 0, 5, ADDED)]
    corpus = corpus_of("كتاب كتاب كتاب كتاب كتاب", marks=marks)
    assert corpus.uses(corpus.find("كتاب")).quoted.tolist() == [False, True, True, True, False]
    assert corpus.words == corpus.frequencies()[corpus.lemmas.find("كتاب")].sum() == 2


def test_a_text_without_facts_is_not_found(corpus_of):
    corpus = Corpus(corpus_of("كتاب", "هذا كتاب").index, [TextFacts(2)])
    assert corpus.uses(corpus.find("كتاب")).text_ids.tolist() == [2]
    assert corpus.words == 2


def test_an_offset_leads_to_the_word_that_covers_it(corpus_of):
    corpus = corpus_of("زيد", "(هذا كتاب)")
    assert corpus.positions_of([2, 2, 2, 2, 1, 2, 7], [0, 1, 4, 8, 2, 10**12, 0]).tolist() == [
        -1,
        1,
        -1,
        2,
        0,
        -1,
        -1,
    ]


def test_a_correction_of_one_word_overrides_that_of_its_spelling(corpus_of):
    everywhere, here = Correction(Lemma("زَقْفُون", "n"), "الكتاب"), Correction(Lemma("كُتَّاب", "n"), "", 1, 7)
    corpus = corpus_of("الكتاب الكتاب كتابه", corrections=[everywhere, here])
    assert [corpus.find(word).tolist() for word in ("زَقْفُون", "كُتَّاب", "كِتَاب")] == [[0], [1], [2]]


@settings(max_examples=100, derandomize=True)
@given(st.lists(st.tuples(st.integers(0, 20), st.integers(0, 6)), max_size=6))
def test_stretches_are_the_union_of_their_ranges(spans):
    starts, lengths = np.array(spans, int).reshape(-1, 2).T
    stretches, every = Stretches(starts, starts + lengths), np.arange(30)
    inside = [any(start <= place < start + length for start, length in spans) for place in every]
    assert stretches.hold(every).tolist() == inside
    assert stretches.below(every).tolist() == [sum(inside[:place]) for place in every]
