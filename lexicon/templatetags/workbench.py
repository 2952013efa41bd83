"""Tags and filters that pages of every app use."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from django import template
from django.utils.translation import get_language, gettext

from lexicon.changes import changes_about, kind_of
from lexicon.models import Change
from lexicon.roles import Role, has_role

register = template.Library()
_SHOWN_CHANGES = 10
_LONGEST_VALUE = 160


@dataclass(frozen=True, slots=True)
class Difference:
    before: str
    after: str


@register.inclusion_tag("lexicon/_changes.html", takes_context=True)
def change_history(context: template.Context, *subjects: str) -> dict[str, Any]:
    """The latest changes about any of the subjects. Who did what is for the team alone."""
    shown = has_role(context["request"].user, Role.LEXICOGRAPHER)
    changes = list(changes_about(*subjects)[: _SHOWN_CHANGES + 1]) if shown else []
    return {
        **{name: context.get(name) for name in ("request", "can", "csrf_token")},
        "shown": shown,
        "changes": changes[:_SHOWN_CHANGES],
        "more": subjects if len(changes) > _SHOWN_CHANGES else (),
    }


register.filter("change_kind", kind_of)


@register.filter
def differences(change: Change) -> Iterator[Difference]:
    before, after = change.before, change.after
    if isinstance(before, dict) and isinstance(after, dict) and "summary" in after:
        pairs = [(before.get("summary"), after["summary"])]
    elif isinstance(before, dict) and isinstance(after, dict):
        pairs = [
            (before.get(key), after.get(key))
            for key in {**before, **after}
            if not key.startswith(("_", "revision"))
        ]
    else:
        pairs = [(before, after)]
    return (Difference(_brief(old), _brief(new)) for old, new in pairs if old != new)


def _brief(value: Any) -> str:
    """The words in a logged value; its ids and flags mean nothing to a reader."""
    if isinstance(value, dict | list):
        parts = value.values() if isinstance(value, dict) else value[:20]
        value = " · ".join(
            text for part in parts if isinstance(part, str | dict | list) and (text := _brief(part))
        )
    text = (
        ""
        if value is None
        else gettext("Yes")
        if value is True
        else gettext("No")
        if value is False
        else str(value)
    )
    return text if len(text) <= _LONGEST_VALUE else f"{text[:_LONGEST_VALUE]}…"


@register.filter
def translated(stored: Any) -> Any:
    """Show stored interface text in the reader's language: an English label, or a text by language."""
    if isinstance(stored, dict) and "en" in stored:
        return stored.get(get_language(), stored["en"])
    return gettext(stored) if isinstance(stored, str) and stored else stored


@register.filter
def percent(share: float | None) -> str:
    return "—" if share is None else f"{share:.0%}"


@register.filter
def thousands(number: Any) -> Any:
    return f"{number:,}" if isinstance(number, int) and not isinstance(number, bool) else number
