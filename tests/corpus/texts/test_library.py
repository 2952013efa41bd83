"""The catalogue of texts, and the real files behind it."""

import pytest

from corpus.bodies import body
from corpus.dates import parse_date
from corpus.gazetteer import find_region
from corpus.models import Text
from corpus.texts.library import load_shard
from lexicon.catalogue import Unavailable, rows
from workers.launch import run_here


def test_every_catalogued_text_has_a_date_and_a_region_and_none_the_placeholder_year():
    catalogue = rows("texts")
    assert all(parse_date(row["date"]) and find_region(row["region"]) for row in catalogue)
    supplied = [row["path"] for row in catalogue if "date" in row["by_model"]]
    assert supplied == [row["path"] for row in catalogue if "/0001" in row["path"]]
    assert (len(catalogue), len(supplied), sum(row["starter"] == "1" for row in catalogue)) == (481, 27, 124)


def test_the_muwatta_loses_its_editor_and_the_broken_issue_is_read(shared_data, editor):
    paths = [row["path"] for row in rows("texts") if "Anas.Muwatta" in row["path"] or "i_42." in row["path"]]
    for _ in range(2):
        assert load_shard({"actor": editor.pk, "paths": paths}) == []
    muwatta, issue = Text.objects.all()
    assert (muwatta.year_ah, issue.year_ah, issue.region_id) == (179, 1327, "Sham_RE")
    assert "مطبعة" not in body(muwatta.pk)
    assert 140_000 < muwatta.words < 145_000


def test_with_no_network_and_no_mirror_loading_says_what_to_do(admin, settings):
    settings.MIRROR = None
    with pytest.raises(Unavailable, match="WARRAQ_MIRROR"):
        run_here("load", admin, {"set": "starter"})
