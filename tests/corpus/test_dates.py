"""Case 13: early Hijri years, their centuries and their CE years."""

import pytest
from convertdate import islamic, julian
from hypothesis import given, settings
from hypothesis import strategies as st

from corpus.dates import ce_years, century_of, parse_date, year_of_ce
from lexicon.errors import BadInput


def test_early_years_have_their_ce_years_and_centuries():
    assert [ce_years(year) for year in (1, 200, 201, 255)] == [(622, 623), (815, 816), (816, 817), (868, 869)]
    assert [century_of(year) for year in (-1, 1, 200, 201)] == [0, 1, 2, 3]
    assert (year_of_ce(868, 12, 19), year_of_ce(868, 12, 20), year_of_ce(869, 12, 8)) == (254, 255, 255)


@pytest.mark.parametrize(
    ("written", "years"),
    [
        ("15 July 622 CE (Julian)", (-1, -1)),
        ("622-07-16 CE", (1, 1)),
        ("ت ٢٥٥هـ", (255, 255)),
        ("255.0", (255, 255)),
        ("255/868", (255, 255)),
        ("255 هـ (868 م)", (255, 255)),
        ("1906", (1323, 1324)),
        ("1349", (1349, 1349)),
        ("80-50 ق.هـ", (-80, -50)),
        ("-50", (-50, -50)),
        ("13 BH – 11 AH", (-13, 11)),
        ("القرن 3", (201, 300)),
        ("18 تشرين الثاني 1906", (1324, 1324)),
        ("01/03/1906", (1323, 1324)),
    ],
)
def test_dates_are_read_as_people_write_them(written, years):
    dating = parse_date(written)
    assert (dating.first, dating.last) == years


@pytest.mark.parametrize(
    "written", ["0", "قديم", "300-200", "3000 AH", "9" * 5000, "1324-10-01", "1906-02-31"]
)
def test_impossible_and_ambiguous_dates_are_refused(written):
    with pytest.raises(BadInput):
        parse_date(written)


def test_an_unknown_date_is_none():
    assert parse_date("") is parse_date("غير معروف") is None


@settings(derandomize=True, deadline=None)
@given(st.integers(-600, 980).filter(bool))
def test_a_years_first_day_leads_back_to_it(year):
    assert year_of_ce(*julian.from_jd(islamic.to_jd(year + (year < 0), 1, 1))) == year
