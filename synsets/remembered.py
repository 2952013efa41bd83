"""What is slow to work out and often asked for, remembered for as long as it holds."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Any, TypeVar

from django.db import connection

from lexicon.arabic.spelling import compatible, search_key

Result = TypeVar("Result")
_MOST_KEPT = 128
_kept: dict[Hashable, Any] = {}
# Edits take turns, and each sets `revised_at`. The log's end moves even if the clock was put back,
# and the last two tell of rows that were loaded in bulk.
_STAMP = """
    SELECT (SELECT max(revised_at) FROM synsets_synset), (SELECT max(id) FROM lexicon_change),
        (SELECT max(id) FROM synsets_member), (SELECT max(id) FROM synsets_englishword)
"""

known_key = lru_cache(maxsize=200_000)(search_key)
known_compatible = lru_cache(maxsize=200_000)(compatible)


def wordnet_stamp() -> Hashable:
    """It differs after every edit of the wordnet, whichever process made it."""
    with connection.cursor() as cursor:
        cursor.execute(_STAMP)
        return cursor.fetchone()


def remembered(key: Hashable, compute: Callable[[], Result]) -> Result:
    """`key` must name all that the result depends on. Callers share the result, so none may change it."""
    if (found := _kept.get(key)) is None:
        if len(_kept) >= _MOST_KEPT:
            _kept.clear()
        found = _kept[key] = compute()
    return found
