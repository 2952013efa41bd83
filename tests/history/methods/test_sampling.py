"""A word or a corpus too large to read whole."""

import numpy as np
import pytest

from history.methods import sampling
from history.methods.records import Gloss, Sense
from history.methods.telling import tell
from tests.history.fixtures_senses import CAMELS, TRAIN

SENSES = [Sense((Gloss(CAMELS),)), Sense((Gloss(TRAIN),))]


def test_a_sample_keeps_the_judged_uses_the_dates_and_each_centurys_total(drafter):
    whole = drafter.occurrences("قطار")
    judged = whole.uses.positions[[-1, -2]]
    found = drafter.finder.of_word("قطار", judged, most=36)
    assert len(found) <= 36 + len(judged) < len(whole)
    assert set(judged) <= set(found.uses.positions)
    case = drafter.case("قطار", found)
    draft = tell(case, SENSES, drafter.weigh(case, SENSES))
    assert draft.word.by_century == drafter.draft("قطار", SENSES).word.by_century
    assert [each.trace.first.year_ah for each in draft.senses] == [90, 1310]


def test_a_large_corpus_is_read_in_stretches_from_every_century(drafter, monkeypatch):
    monkeypatch.setattr(sampling, "_STRETCH", 20)
    corpus = drafter.corpus
    positions = np.concatenate([shard.positions for shard in sampling.sample_shards(corpus, 1300)])
    by_century = np.bincount(corpus.texts.centuries, corpus.texts.counts(positions))
    assert by_century[by_century > 0].tolist() == pytest.approx([100] * 13, abs=20)
    assert (np.diff(positions) > 0).all()
