"""Set a text's metadata from what a file, a spreadsheet or a person says."""

import re
from collections.abc import Mapping
from typing import Any

from corpus.dates import this_year
from corpus.gazetteer import find_region
from corpus.models import Text
from lexicon.arabic.spelling import search_key
from lexicon.errors import BadInput
from lexicon.formats.xml import writable

EDITABLE = ("title", "author", "date", "date_kind", "region", "genre", "licence", "credit", "restricted")
_OPEN_LICENCE = re.compile(
    r"^cc[ -]?(?:0|by)|creative commons|public domain|gpl|ملك عام|ملكية عامة|المشاع الإبداعي", re.IGNORECASE
)
_COPYRIGHT_YEARS = 73  # seventy solar years


def describe(text: Text, values: Mapping[str, Any]) -> None:
    """Set these of the editable fields. A value that a person changes is no longer the model's."""
    for name, given in values.items():
        before = value_of(text, name)
        value = " ".join(writable(given).split()) if isinstance(given, str) else given
        if name == "date":
            text.set_date(value[:100])
        elif name == "region":
            text.region_id = _region_key(value)
        elif name == "restricted":
            text.restricted = bool(value)
        elif value or name not in ("title", "date_kind"):
            setattr(text, name, value[: Text._meta.get_field(name).max_length])  # type: ignore[union-attr]
        if name in ("date", "region", "genre") and value_of(text, name) != before:
            setattr(text, f"{name}_by_model", False)


def value_of(text: Text, name: str) -> Any:
    return text.region_id if name == "region" else getattr(text, name)


def fold_names(text: Text) -> Text:
    text.key = search_key(f"{text.title} {text.author}")
    return text


def needs_restricting(text: Text) -> bool:
    """Whether its licence is not an open one, or it has none and may still be in copyright."""
    if text.licence:
        return _OPEN_LICENCE.search(text.licence) is None
    return text.year_ah is None or text.year_ah > this_year() - _COPYRIGHT_YEARS


def _region_key(name: str | None) -> str | None:
    if name and not find_region(name):
        raise BadInput("“%(name)s” is not a region of the gazetteer.", name=name[:60])
    return find_region(name) if name else None
