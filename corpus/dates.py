"""Hijri years, their centuries and their CE equivalents, in the tabular Islamic calendar.

A year AH is an integer, negative before the Hijra and never 0. CE dates are Julian until 1582.
"""

import datetime
import re
import unicodedata
from dataclasses import dataclass
from functools import cache, lru_cache

from convertdate import gregorian, islamic, julian

from lexicon.arabic.spelling import alef_key
from lexicon.errors import BadInput

EARLIEST = -640
_REFORM = (1582, 10, 15)
_UNKNOWN = {"", "-", "?", "؟", "n/a", "unknown", "undated", "مجهول", "غير معروف", "غير مؤرخ", "بلا تاريخ"}
_ERAS = {
    "BH": r"b\.? ?h\.?|before (?:the )?hijrah?|ق\.? ?ه\.?|قبل الهجرة",
    "AH": r"a\.? ?h\.?|h|ه\.?|هجري[ةه]?|للهجرة",
    "CE": r"c\.? ?e\.?|a\.? ?d\.?|julian|م\.?|ميلادي[ةه]?|للميلاد",
}
_FILLER = re.compile(
    r"(?<![^\W\d])(?:d\.?|died|ca?\.|circa|about|ت\.?|توفي|المتوفى|سنة|عام|نحو|حوالي)(?![^\W\d])|[():?؟~]"
)
_ISO = re.compile(r"(\d{3,4})[-/.](\d\d?)[-/.](\d\d?)(?:[ t][\d .+z]*)?")
_DAY_FIRST = re.compile(r"(\d\d?)[-/.](\d\d?)[-/.](\d{3,4})")
_NAMED_MONTH = re.compile(r"(?:(\d\d?)[ -])?([^\W\d]+(?: [^\W\d]+)?)\.?[ -](?:(\d\d?),? )?(\d{3,4})")
_CENTURY = re.compile(r"(\d\d?)(?:st|nd|rd|th)? century|(?:century|القرن) (\d\d?)")
_BOTH_CALENDARS = re.compile(  # "255/868" and "255 AH (868 CE)"
    rf"(\d+ ?(?:{_ERAS['AH']})?) ?[/ ] ?\d{{3,4}}(?:[-–]\d+)? ?({_ERAS['CE']})?"
)
_RANGE = re.compile(r"(?<=[^\s-])\s*(?:[-–—]|\.\.| to | الى )\s*")


@dataclass(frozen=True, slots=True)
class Dating:
    """The first and last possible year AH, and the CE years where the date was given in them."""

    first: int
    last: int
    ce: tuple[int, int] | None = None


def century_of(year: int) -> int:
    """200 AH is in the 2nd century and 201 in the 3rd. All that is before the Hijra counts as 0."""
    return (year + 99) // 100 if year > 0 else 0


@cache
def ce_years(year: int) -> tuple[int, int]:
    """The CE years in which a Hijri year begins and ends."""
    counted = year if year > 0 else year + 1  # the calendar's arithmetic has a year 0
    return _ce_year(islamic.to_jd(counted, 1, 1)), _ce_year(islamic.to_jd(counted + 1, 1, 1) - 1)


def year_of_ce(year: int, month: int = 7, day: int = 1) -> int:
    calendar = gregorian if (year, month, day) >= _REFORM else julian
    calendar.legal_date(year, month, day)
    # The library's own inverse rounds towards zero, which is wrong before the Hijra.
    counted = (30 * int(calendar.to_jd(year, month, day) - islamic.EPOCH) + 10646) // 10631
    return counted if counted > 0 else counted - 1


def this_year() -> int:
    today = datetime.date.today()
    return year_of_ce(today.year, today.month, today.day)


@lru_cache(maxsize=4096)
def parse_date(written: str) -> Dating | None:
    """Read a date as people write it. A bare year is AH, unless it is too late to be. None is undated."""
    plain = "".join(str(unicodedata.digit(sign, sign)) for sign in alef_key(written[:200]).lower())
    if plain in _UNKNOWN:
        return None
    try:
        dating = _parse(" ".join(_FILLER.sub(" ", plain).split()))
    except (ValueError, KeyError):
        raise BadInput(
            "The date “%(date)s” was not understood. Write it like 255 AH, 1906 CE, 50 BH or 200-250 AH.",
            date=written[:60],
        ) from None
    if not EARLIEST <= dating.first <= dating.last <= this_year() + 1:
        raise BadInput("The date “%(date)s” runs backwards or lies in the future.", date=written[:60])
    return dating


def _ce_year(day: float) -> int:
    return int((gregorian if day >= gregorian.to_jd(*_REFORM) else julian).from_jd(day)[0])


def _parse(text: str) -> Dating:
    if (both := _BOTH_CALENDARS.fullmatch(text)) and ("/" in text or both[2]):
        return _parse(both[1])
    value, era = _split_era(text)
    if (dating := _day(value, era)) is not None:
        return dating
    *starts, end = _RANGE.split(text, maxsplit=1)
    last = _years(*_split_era(end))
    if not starts:
        return last
    value, era = _split_era(starts[0])
    first = _years(value, era or _split_era(end)[1] or ("CE" if last.ce else ""))
    return Dating(first.first, last.last, (first.ce[0], last.ce[1]) if first.ce and last.ce else None)


def _split_era(text: str) -> tuple[str, str]:
    for era, names in _ERAS.items():
        value, found = re.subn(rf"(?<![^\W\d])(?:{names})(?![^\W\d])", "", text)
        if found:
            return value.strip(), era
    return text.strip(), ""


def _years(value: str, era: str) -> Dating:
    if century := _CENTURY.fullmatch(value):
        last = 100 * int(century[1] or century[2])
        first = last - 99
        last = min(last, max(first, datetime.date.today().year if era == "CE" else this_year()))
    else:
        first = last = int(re.sub(r"[.,]0{1,2}$|(?<=^\d)[,٬](?=\d{3}$)", "", value))
    if first == 0 or abs(last) > 9999 or (first < 0 and era == "CE"):
        raise ValueError(value)
    if era == "CE" or (not era and first > this_year() + 1):
        return Dating(year_of_ce(first, 1, 1), year_of_ce(last, 12, 31), (first, last))
    return Dating(-abs(last), -abs(first)) if era == "BH" else Dating(first, last)


def _day(value: str, era: str) -> Dating | None:
    """A date with a month. Where day and month could be swapped, the range covers both readings."""
    if match := _ISO.fullmatch(value):
        year, readings = int(match[1]), [(int(match[2]), int(match[3]))]
    elif match := _DAY_FIRST.fullmatch(value):
        one, other, year = map(int, match.groups())
        readings = [(month, day) for month, day in ((one, other), (other, one)) if month <= 12]
    elif (match := _NAMED_MONTH.fullmatch(value)) and (match[2] in _months() or era == "AH"):
        year, era = int(match[4]), era or "CE"
        readings = [(_months().get(match[2], 1), int(match[1] or match[3] or 15))]
    else:
        return None
    if era in ("AH", "BH"):
        return _years(str(year), era)
    if not era and year <= this_year() + 1:
        raise BadInput("Add AH or CE to the date “%(date)s”: it could be either.", date=value)
    years = [year_of_ce(year, month, day) for month, day in readings]
    return Dating(min(years), max(years), (year, year))


@cache
def _months() -> dict[str, int]:
    from babel.dates import get_month_names

    return {
        alef_key(name).lower(): number
        for width, locale in (("wide", "en"), ("abbreviated", "en"), ("wide", "ar"), ("wide", "ar_SY"))
        for number, name in get_month_names(width, locale=locale).items()  # type: ignore[arg-type]
    }
