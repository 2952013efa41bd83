"""What a logged change did, in a few words."""

from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext

from lexicon.changes import kind_of

_LONGEST_VALUE = 160


@dataclass(frozen=True, slots=True)
class Difference:
    before: str
    after: str


def differences(change: Any) -> list[Difference]:
    """Of a change from `for_listing`."""
    before, after = change.listed_before, change.listed_after
    if in_words := kind_of(change).in_words:
        before, after = in_words(before), in_words(after)
    return [Difference(_brief(old), _brief(new)) for old, new in _pairs(before, after) if old != new]


def _pairs(before: Any, after: Any) -> list[tuple[Any, Any]]:
    if not (isinstance(before, dict) and isinstance(after, dict)):
        return [(before, after)]
    if "summary" in after:
        return [(before.get("summary"), after["summary"])]
    shown = (key for key in before | after if not key.startswith(("_", "revision")))
    return [(before.get(key), after.get(key)) for key in shown]


def _brief(value: Any) -> str:
    text = _words_in(value)
    return text if len(text) <= _LONGEST_VALUE else f"{text[:_LONGEST_VALUE]}…"


def _words_in(value: Any) -> str:
    if isinstance(value, bool):
        return gettext("Yes") if value else gettext("No")
    if not isinstance(value, dict | list):
        return "" if value is None else str(value)
    parts = value.values() if isinstance(value, dict) else value[:20]
    # The ids and flags inside a value mean nothing to a reader.
    return " · ".join(
        filter(None, (_words_in(part) for part in parts if isinstance(part, str | dict | list)))
    )
