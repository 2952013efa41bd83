"""Join the index's files to what Postgres knows of the texts."""

from functools import lru_cache
from uuid import UUID

import numpy as np
from django.db.models import QuerySet

from corpus import models
from corpus.index.corpus import Corpus
from corpus.index.flags import ADDED, QUOTED
from corpus.index.overlays import Correction
from corpus.index.store import Index
from corpus.index.texts import TextFacts
from corpus.index.vocabulary import Lemma
from workers.models import Run

_FLAGS = {"quran": QUOTED, "quotation": QUOTED, "addition": ADDED}
_FACTS = ("id", "title", "author", "year_ah", "region_id", "genre", "made_up", "restricted")


def open_index(run_key: UUID | None) -> Index:
    """Files that are gone, as after a restore, make an empty index until the `index` job has run."""
    try:
        return Index(Run(key=run_key).folder if run_key else None)
    except FileNotFoundError:
        return Index()


# Most changes leave the index as it is, and mapping it again takes a moment for each segment.
_latest_index = lru_cache(maxsize=1)(open_index)


def open_corpus(run_key: UUID | None, stamp: UUID | None, public: bool, made_up: bool) -> Corpus:
    return _Opened.of(run_key, stamp).corpus(public, made_up)


def text_facts(texts: QuerySet[models.Text]) -> list[TextFacts]:
    return [TextFacts(*row) for row in texts.order_by().values_list(*_FACTS)]


class _Opened:
    """What one stamp stands for. Audiences that see the same texts share one corpus, and its caches."""

    def __init__(self, run_key: UUID | None, stamp: UUID | None) -> None:
        self._index, self._stamp = _latest_index(run_key), f"{run_key}/{stamp}"
        self._texts, self._marks, self._corrections = (
            text_facts(models.Text.objects.all()),
            stored_marks(),
            _corrections(),
        )
        self._any_restricted = any(text.restricted for text in self._texts)
        self._any_made_up = any(text.made_up for text in self._texts)
        self._corpora: dict[tuple[bool, bool], Corpus] = {}

    @staticmethod
    @lru_cache(maxsize=1)
    def of(run_key: UUID | None, stamp: UUID | None) -> "_Opened":
        return _Opened(run_key, stamp)

    def corpus(self, public: bool, made_up: bool) -> Corpus:
        hidden = (public and self._any_restricted, not made_up and self._any_made_up)
        if hidden not in self._corpora:
            texts = [
                each
                for each in self._texts
                if not ((hidden[0] and each.restricted) or (hidden[1] and each.made_up))
            ]
            stamp = f"{self._stamp}/{hidden[0]:d}{hidden[1]:d}"
            self._corpora[hidden] = Corpus(self._index, texts, self._marks, self._corrections, stamp)
        return self._corpora[hidden]


def stored_marks() -> np.ndarray:
    spans = (
        models.Span.objects.filter(kind__in=_FLAGS).order_by().values_list("text_id", "start", "end", "kind")
    )
    return np.array([(text_id, start, end, _FLAGS[kind]) for text_id, start, end, kind in spans], np.int64)


def _corrections() -> list[Correction]:
    rows = models.Correction.objects.values_list("spelling", "text_id", "offset", "lemma", "pos", "root")
    return [Correction(Lemma(*row[3:]), *row[:3]) for row in rows]
