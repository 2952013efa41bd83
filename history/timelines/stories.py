"""Turn a draft's traces into the stories that a timeline shows."""

from collections import Counter
from collections.abc import Iterable, Sequence

from corpus.models import Region
from history.charts.records import Level, Place, Story, Writer
from history.methods.records import Draft, Trace, Use
from history.timelines.confirmed import Confirmed
from history.timelines.passages import passages_of

WRITERS_SHOWN, ANTEDATINGS_SHOWN, TYPICAL_SHOWN = 6, 3, 3


class Teller:
    """Reads the passages of all a draft's stories in one query."""

    def __init__(self, draft: Draft, keys: Sequence[str]) -> None:
        parts = [(draft.word, ()), *((each.trace, each.typical) for each in draft.senses)]
        parts += [(each.trace, each.typical) for each in draft.clusters]
        uses = list({use for trace, typical in parts for use in _shown(trace, typical)})
        self._passages = dict(zip(uses, passages_of(uses, keys), strict=True))
        self._regions = Region.objects.in_bulk()

    def story(
        self,
        trace: Trace,
        levels: Iterable[Level] = (),
        typical: Sequence[Use] = (),
        confirmed: Sequence[Confirmed] = (),
    ) -> Story:
        return Story(
            count=trace.count,
            first=self._passages[trace.first] if trace.first else None,
            last_year=trace.last.year_ah if trace.last else None,
            antedatings=tuple(self._passages[use] for use in trace.antedatings[:ANTEDATINGS_SHOWN]),
            typical=tuple(self._passages[use] for use in typical[:TYPICAL_SHOWN]),
            levels=tuple(levels),
            writers=tuple(
                Writer(each.name, each.year_ah, each.count) for each in trace.authors[:WRITERS_SHOWN]
            ),
            writer_count=len(trace.authors),
            places=self._places(trace, confirmed),
            confirmed_places=_confirmed_places(confirmed),
        )

    def _places(self, trace: Trace, confirmed: Sequence[Confirmed]) -> tuple[Place, ...]:
        known = {(use.text.region_id, use.text.year_ah) for use in confirmed}
        return tuple(
            _place(
                region,
                each.year_ah,
                each.count,
                each in trace.first_places,
                (each.name, each.year_ah) in known,
            )
            for each in (*trace.first_places, *trace.spread)
            if (region := self._regions.get(each.name))
        )


def _shown(trace: Trace, typical: Sequence[Use]) -> list[Use]:
    return [*filter(None, [trace.first]), *trace.antedatings[:ANTEDATINGS_SHOWN], *typical[:TYPICAL_SHOWN]]


def _confirmed_places(confirmed: Sequence[Confirmed]) -> tuple[Place, ...]:
    seen = [
        (text.year_ah, text.region)
        for use in confirmed
        if (text := use.text).year_ah and text.region and not text.made_up
    ]
    counts = Counter(region for _, region in seen)
    firsts = {region: min(year for year, other in seen if other == region) for region in counts}
    return tuple(
        _place(region, firsts[region], counts[region], False, True)
        for region in sorted(firsts, key=firsts.__getitem__)
    )


def _place(region: Region, year: int, count: int, first: bool, confirmed: bool) -> Place:
    return Place(
        key=region.key,
        name_ar=region.name_ar,
        name_en=region.name_en,
        latitude=region.latitude,
        longitude=region.longitude,
        year_ah=year,
        count=count,
        first=first,
        confirmed=confirmed,
    )
