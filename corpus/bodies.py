"""Read the bodies of texts: whole, or many short slices in one query."""

import json
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from operator import itemgetter
from typing import Any

from django.db import connection

from corpus.formats.document import Locator
from corpus.models import Block

_TEXTS_AT_ONCE = 50
_LAST_OFFSET = 2**31 - 1


def body(text_id: int) -> str:
    return dict(bodies([text_id])).get(text_id, "")


def bodies(text_ids: Iterable[int]) -> Iterator[tuple[int, str]]:
    """Each text's id and body, in the order given."""
    ids = [int(text_id) for text_id in text_ids]
    for start in range(0, len(ids), _TEXTS_AT_ONCE):
        batch = ids[start : start + _TEXTS_AT_ONCE]
        blocks = Block.objects.filter(text_id__in=batch).order_by("text_id", "number")
        found = {
            text_id: "".join(content for _, content in rows)
            for text_id, rows in groupby(blocks.values_list("text_id", "content"), itemgetter(0))
        }
        yield from ((text_id, found[text_id]) for text_id in batch if text_id in found)


def slices(places: Sequence[tuple[int, int, int]]) -> list[str]:
    """`body[start:end]` for each (text id, start, end); a slice stops at the ends of its text."""
    wanted = [(int(text), _clamp(start), _clamp(end)) for text, start, end in places]
    ranges = [(text, start // Block.SIZE, (end - 1) // Block.SIZE) for text, start, end in wanted]
    found = [""] * len(wanted)
    for position, content in _blocks("content", ranges):
        found[position] += content
    return [
        content[start % Block.SIZE :][: max(end - start, 0)]
        for content, (_, start, end) in zip(found, wanted, strict=True)
    ]


def locate(places: Sequence[tuple[int, int]]) -> list[Locator | None]:
    """The page, or the sura and verse, of each (text id, offset)."""
    ranges = [(int(text), number := _clamp(offset) // Block.SIZE, number) for text, offset in places]
    found: list[Locator | None] = [None] * len(places)
    for position, stored in _blocks("locators", ranges):
        begun = [row for row in json.loads(stored or "[]") if row[0] <= places[position][1]]
        if begun and (locator := Locator(*begun[-1])).minor:
            found[position] = locator
    return found


def _clamp(offset: int) -> int:
    return min(max(int(offset), 0), _LAST_OFFSET)


def _blocks(column: str, ranges: list[tuple[int, int, int]]) -> list[tuple[int, Any]]:
    """A column of the blocks in each (text id, first, last), with the range's position in the list."""
    if not ranges:
        return []
    with connection.cursor() as cursor:
        # OFFSET 0 keeps the planner to one index look-up a range, whatever its statistics say.
        cursor.execute(
            "SELECT position - 1, value FROM unnest(%s::bigint[], %s::int[], %s::int[])"
            " WITH ORDINALITY AS wanted(text, first, last, position),"
            f" LATERAL (SELECT number, {column} AS value FROM corpus_block"
            " WHERE text_id = wanted.text AND number BETWEEN first AND last OFFSET 0) AS block"
            " ORDER BY position, number",
            [list(values) for values in zip(*ranges, strict=True)],
        )
        return cursor.fetchall()
