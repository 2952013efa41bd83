"""The words that rise, fall or are new in a period."""

from dataclasses import dataclass

from corpus.concordance.forms import cleaned, years_of
from corpus.index.corpus import Corpus
from corpus.index.query import Filter
from corpus.models import Period
from corpus.statistics.frequency import THIN_WORDS
from corpus.statistics.profile import MOST_WORDS
from corpus.statistics.trends import Direction, Trend, trends
from corpus.usage.forms import TrendsForm


@dataclass(frozen=True, slots=True)
class TrendList:
    direction: Direction
    period: Period
    earlier_words: int
    later_words: int
    trends: list[Trend]

    @property
    def is_sample(self) -> bool:
        return max(self.earlier_words, self.later_words) > MOST_WORDS

    @property
    def thin(self) -> bool:
        return min(self.earlier_words, self.later_words) < THIN_WORDS


def list_trends(corpus: Corpus, form: TrendsForm) -> TrendList:
    """By default, the last period that has texts against all the texts before it."""
    given, texts = cleaned(form), corpus.texts
    period, direction = (
        given.get("period") or _last_period(corpus),
        Direction(given.get("direction", "rising")),
    )
    bounds = years_of(period)
    before = (
        years_of(given["against"]) if "against" in given else Filter(last_year=(bounds.first_year or 0) - 1)
    )
    earlier, later = texts.select(before), texts.select(bounds)
    found = trends(corpus, earlier, later, direction, given.get("pos", ""))
    return TrendList(direction, period, int(texts.words[earlier].sum()), int(texts.words[later].sum()), found)


def _last_period(corpus: Corpus) -> Period:
    periods = list(Period.objects.all())[::-1]
    return next((period for period in periods if corpus.texts.select(years_of(period)).any()), periods[0])
