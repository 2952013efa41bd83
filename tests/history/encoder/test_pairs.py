"""Pairs, their split, the paper's configurations and its report. Nothing here needs torch."""

from collections import Counter

import numpy as np
import pytest

from history.encoder.backtranslation import BackTranslator, fault
from history.encoder.comparing import Scale
from history.encoder.configurations import Configurations, Paraphrases
from history.encoder.joining import Weights
from history.encoder.lexicon_trip import LexiconTrip
from history.encoder.locating import headword, locate, locate_surely
from history.encoder.pairs import (
    CLASSICAL,
    FUNCTION_WORD,
    MODERN,
    NOUN,
    OWN,
    VERB,
    WRITTEN,
    Context,
    Headword,
    Pair,
    in_turn,
    pairs_of,
    part_of,
    plain_gloss,
)
from history.encoder.report import report
from history.encoder.written import written_headwords, written_senses

STREAMS, TABLES = Context("تمشي بين", "الجداول", "والأزهار"), Context("انظر", "الجداول", "في الصفحة")
WORDS = [
    Headword("جدول", NOUN, {"نهر صغير": [STREAMS], "صفوف وأعمدة": [TABLES]}),
    Headword("ضرب", VERB, {"سافر": [Context("", "ضرب", "في الأرض")], "سك": [Context("", "ضرب", "الدرهم")]}),
    Headword("من", FUNCTION_WORD, {"للابتداء": [Context("خرج", "من")], "للتبعيض": [Context("أكل", "من")]}),
]


def test_the_target_is_marked_in_any_of_its_forms(drafter):
    context = locate(drafter.reader, "جَدْوَل", "تَمشي بين الجداولِ، والأزهار")
    assert context == STREAMS._replace(after="، والأزهار")
    assert context.text[slice(*context.span)] == "الجداول"
    assert locate_surely(drafter.reader, "جدول", "تمشي بين الأزهار") is None


def test_an_example_under_two_senses_teaches_nothing(drafter):
    examples = [("نهر صغير", STREAMS.text, None), ("صفوف", TABLES.text, None)]
    assert len(pairs_of([headword(drafter.reader, "جدول", examples)])) == 4
    assert headword(drafter.reader, "جدول", [*examples, ("قائمة", TABLES.text, None)]) is None


def test_every_written_word_has_several_senses_with_marked_sentences():
    words = written_headwords()
    assert {each.pos for each in words} == {NOUN, VERB}
    for each in words:
        contexts = [context for sense in each.senses.values() for context in sense]
        assert len(each.senses) > 1 and min(map(len, each.senses.values())) > 1, each.word
        assert len(set(contexts)) == len(contexts), each.word
        assert all(it.target.isalpha() and it.text == plain_gloss(it.text, 99) for it in contexts), each.word
    assert written_senses("عَيْن") == written_senses("عين") != written_senses("ظظظ") == []


def test_the_teams_words_come_first_and_the_other_sources_take_turns():
    kinds = [MODERN, MODERN, CLASSICAL, CLASSICAL, CLASSICAL, WRITTEN, OWN]
    ordered = in_turn([WORDS[0]._replace(kind=kind) for kind in kinds])
    assert [each.kind for each in ordered] == [OWN, MODERN, CLASSICAL, WRITTEN, MODERN, CLASSICAL, CLASSICAL]


def test_every_spelling_of_a_word_is_on_one_side_of_the_split():
    for spellings in (("أَرْض", "ارض", "الأرض"), ("عَيْن", "العين"), ("صلاة", "الصَّلاة")):
        assert len(set(map(part_of, spellings))) == 1


@pytest.mark.parametrize(
    ("name", "true", "false"),
    [
        *(("D1", 6, 6), ("D2", 6, 6), ("D3", 6, 6), ("D4", 7, 6), ("D5", 7, 7), ("D6", 8, 6), ("D7", 9, 6)),
        *(("D8", 9, 7), ("D9", 8, 6), ("D10", 8, 14), ("D11", 4, 4), ("D12", 2, 2), ("D13", 2, 2)),
    ],
)
def test_each_configuration_adds_the_papers_pairs(name, true, false):
    new = Context("تسير بين", "الجداول")
    paraphrases = Paraphrases({("جدول", STREAMS): new}, {"نهر صغير": "مجرى ماء", "سافر": "رحل"})
    pairs = Configurations(WORDS, paraphrases).pairs(name)
    assert Counter(pair.true for pair in pairs) == {True: true, False: false}
    assert any(pair.context == new for pair in pairs) == (name in ("D3", "D4", "D5", "D7", "D8"))


@pytest.mark.parametrize(
    ("returned", "found"),
    [("مجرى صغير من نهر.", ""), ("مجرى صغير من نهر", "no final dot"), ("مجرى.", "length"), (".", "length")],
)
def test_a_half_translated_text_is_caught(returned, found):
    assert fault("مجرى صغير متفرع من نهر", returned) == found


def test_a_context_that_loses_its_target_is_dropped(drafter):
    back = {f"{STREAMS.text}.": "تمشي بين الأنهار والأزهار.", f"{TABLES.text}.": "راجع الجدول في الصفحة."}
    translator = BackTranslator(
        drafter.reader, lambda texts: [back.get(t, t) for _, t in texts], lambda *_: 0
    )
    found = translator.paraphrase(WORDS[:1])
    assert found == Paraphrases({("جدول", TABLES): Context("راجع", "الجدول", "في الصفحة")}, {})
    assert translator.outcomes == {"kept": 1, "target lost": 1, "unchanged": 2}


def test_the_lexicons_swap_a_word_for_a_near_one_and_spare_the_target(drafter):
    lexicon = [("مَطَر", "rain"), ("غَيْث", "rain, aid"), ("سَيْف", "rain"), ("بَرْق", "flash"), ("رَعْد", "flash")]
    assert LexiconTrip(drafter.reader, lexicon)([("برق", "البرق قبل المطر.")]) == ["البرق قبل الغيث."]


def test_the_report_is_by_part_of_speech():
    rows = {row["pos"]: row for row in report(pairs_of(WORDS[:2]), np.array([2, -1, 1, 3, -1, -2, -1, -2]))}
    assert list(rows) == ["all", NOUN, VERB]
    assert rows[NOUN]["true"] == {"precision": 66.7, "recall": 100, "f1": 80}
    assert rows[VERB]["false"] == {"precision": 50, "recall": 100, "f1": 66.7}
    assert (rows["all"]["accuracy"], rows["all"]["choice"]) == (62.5, 75)


def test_joining_trusts_the_clue_that_is_right():
    pairs = [Pair(Context(str(at // 2)), str(at), at % 2 == 0) for at in range(400)]
    clues = np.random.default_rng(1).normal(size=(400, 2)) + [[2 * pair.true, 0] for pair in pairs]
    weights = Weights.fitted(pairs, clues)
    assert weights.choosing[0] > 0.5 > 0.3 > abs(weights.choosing[1])


def comparisons(cosines, wordiness, concord=np.nan):
    return np.column_stack(np.broadcast_arrays(cosines, np.nan, 0, wordiness, concord))


def test_short_and_long_contexts_are_each_judged_by_their_own_measure():
    clues = np.concatenate([comparisons(np.linspace(low, low + 0.4, 400), low * 3) for low in (0.1, 0.4)])
    scale = Scale.fitted(clues, same := np.arange(800) % 400 >= 200)
    assert ((scale.chances(clues) >= 0.5) == same).mean() > 0.9


def test_short_examples_teach_nothing_about_length():
    same = np.arange(400) >= 200
    scale = Scale.fitted(comparisons(np.linspace(0.1, 0.5, 400), 0.5 * same), same)
    assert scale.chances(comparisons([0.2], 1)) < 0.5 < scale.chances(comparisons([0.45], 1))


def test_the_written_senses_outweigh_a_slight_likeness():
    unknown, unlike_any, one, two = Scale().chances(comparisons(0.55, 0, np.array([np.nan, 0, 0.9, -0.9])))
    assert one > unknown > unlike_any > 0.5 > two


def test_with_no_pairs_to_learn_from_the_scale_stays_as_it_is():
    assert Scale.fitted(comparisons([], 0), np.zeros(0, bool)) == Scale()
