"""Tags and filters that pages of every app use."""

from typing import Any

from django import template
from django.utils.translation import get_language, gettext

from lexicon.changes import changes_about, for_listing, kind_of
from lexicon.differences import differences
from lexicon.roles import Role, has_role

register = template.Library()
_SHOWN_CHANGES = 10


@register.inclusion_tag("lexicon/_changes.html", takes_context=True)
def change_history(context: template.Context, *subjects: str) -> dict[str, Any]:
    """The latest changes about any of the subjects. Who did what is for the team alone."""
    shown = has_role(context["request"].user, Role.LEXICOGRAPHER)
    changes = list(for_listing(changes_about(*subjects))[: _SHOWN_CHANGES + 1]) if shown else []
    return {
        **{name: context.get(name) for name in ("request", "can", "csrf_token")},
        "shown": shown,
        "changes": changes[:_SHOWN_CHANGES],
        "more": subjects if len(changes) > _SHOWN_CHANGES else (),
    }


register.filter("change_kind", kind_of)
register.filter("differences", differences)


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
