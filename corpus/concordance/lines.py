"""A hit with the text around it, as written."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from django.urls import reverse

from corpus.bodies import locate, slices
from corpus.formats.document import Locator
from corpus.index.hits import Hit, Hits
from corpus.index.texts import TextFacts
from corpus.models import Text
from corpus.opening import text_facts

WIDTH = 70  # characters on each side
_BATCH = 2000
_CUT_WORD = re.compile(r"\S*\s*")


@dataclass(frozen=True)
class Line:
    """`before + match + after` is a stretch of the text."""

    hit: Hit
    before: str
    match: str
    after: str
    locator: Locator | None = None

    @property
    def text(self) -> TextFacts:
        return self.hit.text

    @property
    def offset(self) -> int:
        return self.hit.start

    @cached_property
    def url(self) -> str:
        return f"{_reader_of(self.text.id)}?at={self.hit.start}&to={self.hit.end}#here"

    def as_hit(self) -> dict[str, object]:
        text, hit = self.text, self.hit
        return {
            **{"title": text.title, "author": text.author, "year_ah": text.year},
            **{"before": self.before, "match": self.match, "after": self.after},
            **{"text": text.id, "offset": hit.start, "quotation": hit.quoted, "addition": hit.added},
            **{"made_up": text.made_up, "likelier_lemma": hit.other_reading},
        }


def lines_of(hits: Sequence[Hit], width: int = WIDTH, located: bool = False) -> list[Line]:
    """One query for all the lines, and one more if their pages are wanted."""
    bounds = [_bounds(hit, width) for hit in hits]
    passages = slices([(hit.text.id, *each) for hit, each in zip(hits, bounds, strict=True)])
    locators = locate([(hit.text.id, hit.start) for hit in hits]) if located else [None] * len(hits)
    return [_line(*each) for each in zip(hits, bounds, passages, locators, strict=True)]


def batches(hits: Hits, limit: int | None = None, located: bool = False) -> Iterator[list[Line]]:
    """Any number of lines, with few in memory at once."""
    count = len(hits) if limit is None else min(limit, len(hits))
    for start in range(0, count, _BATCH):
        yield lines_of(hits[start : min(start + _BATCH, count)], located=located)


def lines_at(places: Iterable[tuple[int, int, int]], width: int = WIDTH, located: bool = False) -> list[Line]:
    """From the text, offset and length of each match."""
    wanted = [(int(text_id), int(offset), int(length)) for text_id, offset, length in places]
    texts = {
        text.id: text for text in text_facts(Text.everything.filter(pk__in={each[0] for each in wanted}))
    }
    return lines_of(
        [Hit(texts[each], offset, offset + length) for each, offset, length in wanted], width, located
    )


@lru_cache(maxsize=10_000)
def _reader_of(text_id: int) -> str:
    return reverse("corpus:read", args=[text_id])


def _bounds(hit: Hit, width: int) -> tuple[int, int]:
    near = hit.near or (hit.start, hit.end)
    return max(min(hit.start - width, near[0] - 10), 0), max(hit.end + width, near[1] + 10)


def _line(hit: Hit, bounds: tuple[int, int], passage: str, locator: Locator | None) -> Line:
    start, end = hit.start - bounds[0], hit.end - bounds[0]
    before, after = passage[:start], passage[end:]
    if bounds[0] > 0:
        before = _CUT_WORD.sub("", before, count=1)
    if len(passage) == bounds[1] - bounds[0]:
        after = _CUT_WORD.sub("", after[::-1], count=1)[::-1]
    return Line(hit, before, passage[start:end], after, locator)
