"""Draft a word's timeline: from the dictionaries' senses, or from its entry and the editors' verdicts."""

from dataclasses import astuple, fields

import numpy as np

from corpus.current import current_corpus
from corpus.index.query import Voice
from corpus.statistics.frequency import century_rates
from history.charts.records import Level, Novelty, Timeline
from history.documents.entry import Document
from history.documents.evidence import with_evidence
from history.drafting.drafts import draft_word
from history.methods.occurrences import find
from history.methods.records import Assignments, Draft, Verdict
from history.models import Entry
from history.timelines.confirmed import Confirmed, confirmed_uses, sightings_by_sense
from history.timelines.senses import for_methods, from_methods
from history.timelines.stories import Teller
from history.timelines.words import homographs_of, suggested_head
from history.verifying.checks import first_use_check


def build(word: str, entry: Entry | None) -> tuple[Timeline, Assignments]:
    if entry is None:
        draft = draft_word(word)
        senses = from_methods(history.sense for history in draft.senses)
        return _timeline(Document(word=word, head=suggested_head(word), senses=senses), draft, []), draft.uses
    document, confirmed = entry.document, confirmed_uses(entry)
    if not current_corpus().words:  # An imported entry can be edited and published with no texts at all.
        no_uses = Assignments(*(np.zeros(0, np.int32) for _ in fields(Assignments)))
        return Timeline(document=with_evidence(document, {})), no_uses
    places = {sense.key: place for place, sense in enumerate(document.senses)}
    verdicts = [Verdict(use.text.pk, use.offset, places.get(use.sense)) for use in confirmed]
    listed = for_methods(document)
    draft = draft_word(word, listed, verdicts, check=first_use_check(word, listed))
    return _timeline(with_evidence(document, sightings_by_sense(confirmed)), draft, confirmed), draft.uses


def _timeline(document: Document, draft: Draft, confirmed: list[Confirmed]) -> Timeline:
    keys = [sense.key for sense in document.senses]
    teller = Teller(draft, keys)
    stories = {
        key: teller.story(
            history.trace,
            (Level(*astuple(share)) for share in history.shares if share.century),
            history.typical,
            [use for use in confirmed if use.sense == key],
        )
        for key, history in zip(keys, draft.senses, strict=True)
    }
    texts = current_corpus().texts
    return Timeline(
        document=document,
        word=teller.story(
            draft.word, _frequency(document.word), confirmed=[use for use in confirmed if use.sense in keys]
        ),
        senses=stories,
        novelties=tuple(
            Novelty(each.keywords, teller.story(each.trace, typical=each.typical)) for each in draft.clusters
        ),
        homographs=tuple(each for each in homographs_of(document.word) if each.word != document.word),
        unassigned=draft.unassigned,
        sample=len(draft.uses) if len(draft.uses) < draft.word.count else 0,
        made_up=bool(np.isin(draft.uses.text_ids, texts.ids[texts.made_up]).any()),
    )


def _frequency(word: str) -> list[Level]:
    corpus = current_corpus()
    rates = century_rates(corpus.texts, find(corpus, word, Voice.OWN).counts)
    return [
        Level(century, rate.count, rate.per_million, rate.low, rate.high)
        for century, rate in rates.items()
        if century
    ]
