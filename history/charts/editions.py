"""The part of a timeline that may be published."""

from dataclasses import replace

from history.charts.records import Story, Timeline
from history.documents.entry import Attested
from history.documents.evidence import confirmed_only, for_others


def for_publication(timeline: Timeline) -> Timeline:
    """Confirmed senses, dates and places, and the computed shares unless made-up texts shaped them."""
    document = for_others(confirmed_only(timeline.document))
    if timeline.made_up:
        return Timeline(document=document)
    stories = {
        sense.key: _reduced(timeline.senses.get(sense.key, Story()), sense.attested)
        for sense in document.senses
    }
    return Timeline(document=document, word=_reduced(timeline.word, document.attested), senses=stories)


def _reduced(story: Story, attested: Attested) -> Story:
    places = (
        replace(place, first=place.name_ar in attested.first_places) for place in story.confirmed_places
    )
    return Story(count=story.count, last_year=story.last_year, levels=story.levels, places=tuple(places))
