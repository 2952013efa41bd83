import json
import random
from dataclasses import asdict, replace

import numpy as np
import pytest

from corpus.index.flags import QUOTED
from history.methods.change import turning_point
from history.methods.records import UNASSIGNED, Gloss, Sense, Trace, Verdict
from tests.history.fixtures_senses import CAMELS, TRAIN, YEARS, made_up_texts, sentence

OLD, NEW = Sense((Gloss(CAMELS),)), Sense((Gloss(TRAIN),))


def line(topic, word="القطار", seed=0):
    return sentence(topic, random.Random(seed), word)


def first_years(draft):
    return [each.trace.first and each.trace.first.year_ah for each in draft.senses]


def test_new_sense_starts_late_and_old_one_keeps_its_date_and_late_uses(drafter):
    draft = drafter.draft("قطار", [OLD, NEW])
    old, new = (each.trace for each in draft.senses)
    assert first_years(draft) == [90, 1310]
    assert new.by_century == {14: 20}
    assert old.by_century[14] == 8


def test_order_of_glosses_changes_nothing(drafter):
    one, other = drafter.draft("قطار", [OLD, NEW]), drafter.draft("قطار", [NEW, OLD])
    assert [each.trace.by_century for each in one.senses] == [
        each.trace.by_century for each in other.senses[::-1]
    ]
    assert first_years(one) == first_years(other)[::-1]


def test_one_early_look_alike_is_an_antedating_and_sets_no_date(drafter_of):
    new = drafter_of((260, line("trains"))).draft("قطار", [OLD, NEW]).senses[1].trace
    assert new.first.year_ah == 1310
    assert [use.year_ah for use in new.antedatings] == [260]


def test_confirmed_early_use_dates_the_sense(drafter_of):
    drafter = drafter_of((260, line("trains")))
    [early] = drafter.draft("قطار", [OLD, NEW]).senses[1].trace.antedatings
    first = drafter.draft("قطار", [OLD, NEW], [Verdict(early.text_id, early.offset, 1)]).senses[1].trace.first
    assert (first.year_ah, first.confirmed, first.confidence) == (260, True, 1)


def test_corrections_teach_a_sense_whose_gloss_says_nothing(drafter):
    uses, senses = drafter.draft("قطار", [OLD, NEW]).uses, [OLD, Sense((Gloss("معروف"),))]
    trains = uses.where(sense=1)
    taught = drafter.draft(
        "قطار", senses, [Verdict(uses.text_ids[at], uses.offsets[at], 1) for at in trains[:3]]
    )
    assert set(trains) == set(taught.uses.where(sense=1))


def test_rejected_use_is_not_counted_and_sets_no_date(drafter):
    before = drafter.draft("قطار", [OLD, NEW])
    verdicts = [Verdict(before.uses.text_ids[at], before.uses.offsets[at], None) for at in (0, 1)]
    after = drafter.draft("قطار", [OLD, NEW], verdicts)
    assert (after.word.first.year_ah, after.word.count) == (180, before.word.count - 2)
    assert after.uses.senses[:2].tolist() == [UNASSIGNED] * 2


def test_marked_quotation_sets_no_date(drafter_of):
    word = drafter_of(marks=[(1, 0, len(made_up_texts()[0][0]), QUOTED)]).draft("قطار", [OLD]).word
    assert word.first.year_ah == 180
    assert [(use.year_ah, use.doubt) for use in word.antedatings] == [(90, "quotation")]


def test_editors_reference_in_an_old_text_sets_no_date(drafter_of):
    note = "انظر تاريخ الطبري (ج 4 ط مطبعة الاستقامة)"
    word = drafter_of((180, note), (1310, line("books", "المطبعة"))).draft("مطبعة", []).word
    assert word.first.year_ah == 1310
    assert [(use.year_ah, use.doubt) for use in word.antedatings] == [(180, "addition")]


def test_run_of_words_copied_from_an_earlier_text_is_a_quotation(drafter_of):
    draft = drafter_of((180, line("sea", "الدلفين")), (990, line("sea", "الدلفين"))).draft("دلفين", [])
    assert [draft.uses.row(at).doubt for at in (0, 1)] == ["", "quotation"]
    assert draft.word.last.year_ah == 180


def test_uses_that_fit_no_gloss_are_offered_as_a_new_sense(drafter):
    draft = drafter.draft("قطار", [OLD])
    [cluster] = draft.clusters
    assert {"قاطرة", "سكة", "محطة", "بخار", "فحم", "رصيف"} & set(cluster.keywords)
    assert (cluster.trace.first.year_ah, set(cluster.trace.by_century)) == (1310, {14})
    assert len({use.text_id for use in cluster.typical}) == 3


def test_authors_and_places_come_oldest_first(drafter):
    old = drafter.draft("قطار", [OLD, NEW]).senses[0].trace
    assert [author.year_ah for author in old.authors] == list(YEARS)
    assert [place.name for place in (*old.first_places, *old.spread)] == ["Iraq_RE", "Misr_RE"]
    assert len(old.first_places) == 1


def test_shares_sum_to_one_and_are_less_certain_where_uses_are_few(drafter):
    old, new = (each.shares for each in drafter.draft("قطار", [OLD, NEW]).senses)
    assert [one.share + other.share for one, other in zip(old, new, strict=True)] == pytest.approx([1] * 13)
    assert all(level.low <= level.share <= level.high for level in old + new)
    assert old[0].high - old[0].low > old[-1].high - old[-1].low


def test_glosses_that_agree_are_merged_and_senses_come_oldest_first(drafter):
    glosses = [
        Gloss("railway locomotive"),
        Gloss(TRAIN),
        Gloss(CAMELS, "العين", 170),
        Gloss("الإبل يتبع البعير الناقة"),
    ]
    draft = drafter.from_glosses("قطار", glosses)
    assert [{gloss.text for gloss in each.sense.glosses} for each in draft.senses] == [
        {CAMELS, glosses[3].text},
        {TRAIN, "railway locomotive"},
    ]
    assert draft.senses[1].sense.text == TRAIN
    assert draft.senses[1].trace.first.sense == 1


def test_turning_point_is_the_new_senses_century(drafter):
    turn = turning_point(drafter.draft("قطار", [OLD, NEW]))
    assert (turn.century, turn.rising, turn.falling) == (14, 1, 0)


@pytest.mark.parametrize("word", ["قطار", "زرافة"])
@pytest.mark.parametrize("senses", [[], [Sense((Gloss(""),))], [OLD, Sense((Gloss("zzz ظظظظ"),))]])
def test_unknown_words_and_empty_glosses_give_no_nan(drafter, word, senses):
    draft = drafter.draft(word, senses)
    assert np.isfinite(draft.uses.confidences).all()
    assert len(json.loads(json.dumps(list(map(asdict, draft.senses)), allow_nan=False))) == len(senses)
    assert (draft.word.first is None) == (word == "زرافة")


def test_a_sense_that_the_corpus_lacks_gets_no_date_until_a_use_is_confirmed(drafter_of):
    drafter, senses = (
        drafter_of((590, "رأيت القطار عند الساحل.")),
        [OLD, NEW, Sense((Gloss("سفينة في البحر"),))],
    )
    draft = drafter.draft("قطار", senses)
    assert first_years(draft) == [90, 1310, None]
    stray = np.flatnonzero(draft.uses.years == 590)[-1]
    verdict = Verdict(draft.uses.text_ids[stray], draft.uses.offsets[stray], 2)
    assert first_years(drafter.draft("قطار", senses, [verdict]))[2] == 590


def test_an_obsolete_gloss_never_merges_with_a_current_one_of_its_book(drafter):
    def count(label):
        glosses = [Gloss(f"{label} camels, caravan", "Wiktionary"), Gloss("caravan, camels", "Wiktionary")]
        return len(drafter.from_glosses("قطار", glosses).senses)

    assert (count(""), count("(obsolete)")) == (1, 2)


def test_a_phrase_is_found_where_its_words_stand_together(drafter_of):
    drafter = drafter_of((1325, "مدوا سكة الحديد إلى دمشق."), (180, "السكة من الحديد."))
    word = drafter.draft("سكة حديد", []).word
    assert (word.count, word.first.year_ah) == (1, 1325)


def test_a_use_inside_a_name_has_no_sense_and_sets_no_date(drafter_of):
    draft = drafter_of((90, line("sea", "ابن الدلفين")), (990, line("sea", "الدلفين", 1))).draft(
        "دلفين", [OLD]
    )
    assert (draft.uses.row(0).doubt, draft.uses.row(0).sense, draft.word.first.year_ah) == ("name", None, 990)


def test_a_rising_gloss_that_fits_the_late_uses_no_better_is_no_change(drafter):
    draft = drafter.draft("قطار", [OLD, NEW])
    old, new = draft.senses
    assert turning_point(replace(draft, senses=(old, replace(new, fits=(1.0,) * len(new.fits))))) is None
    assert turning_point(replace(draft, senses=(replace(old, trace=Trace()), new))) is None
