"""What every page's frame needs: the menu, and what the visitor may do."""

from functools import cache
from typing import Any

from django.http import HttpRequest
from django.urls import resolve, reverse
from django.utils.translation import gettext_lazy as _

from lexicon.roles import Role, has_role, outranks

_MENU = (
    (
        _("Wordnet"),
        (
            ("synsets:review", _("Review")),
            ("synsets:proposals", _("Proposals")),
            ("synsets:new_synsets", _("New synsets")),
            ("synsets:audits", _("Audits")),
            ("synsets:search", _("Search")),
            ("synsets:tree", _("Hierarchy")),
            ("synsets:team", _("Teamwork")),
            ("synsets:dashboard", _("Dashboard")),
            ("synsets:releases", _("Releases")),
            ("synsets:exchange", _("Import and export")),
        ),
    ),
    (
        _("Corpus"),
        (
            ("corpus:concordance", _("Concordance")),
            ("corpus:texts", _("Texts")),
            ("corpus:trends", _("Trends")),
            ("corpus:map", _("Map of words")),
            ("corpus:models", _("Word vectors")),
        ),
    ),
    (
        _("Historical dictionary"),
        (
            ("history:home", _("Entries")),
            ("history:queue", _("Uses to confirm")),
            ("history:tasks", _("Test a sense")),
        ),
    ),
    (
        _("Administration"),
        (
            ("workers:jobs", _("Jobs")),
            ("data", _("Data")),
            ("people", _("People")),
            ("upkeep", _("Health and backups")),
            ("corpus:crawler", _("Crawler")),
            ("corpus:periods", _("Periods")),
            ("corpus:markers", _("Markers")),
        ),
    ),
)


def page_frame(request: HttpRequest) -> dict[str, Any]:
    user = request.user
    roles = {"read": Role.READER, "review": Role.LEXICOGRAPHER, "edit": Role.EDITOR, "admin": Role.ADMIN}
    can = {ability: has_role(user, role) for ability, role in roles.items()}
    menu = _menu_for(getattr(user, "role", Role.READER)) if can["read"] else []
    here = max((url for _title, links in menu for url in links if request.path.startswith(url)), default="")
    return {"can": can, "menu": menu, "menu_here": here}


@cache
def _menu_for(role: str) -> list[tuple[Any, dict[str, Any]]]:
    """Each section's title, and its labels by address, without the pages that the role may not open."""
    sections = [
        (title, {reverse(name): label for name, label in items if _opens(role, name)})
        for title, items in _MENU
    ]
    return [(title, links) for title, links in sections if links]


def _opens(role: str, name: str) -> bool:
    return outranks(role, vars(resolve(reverse(name)).func)["required_role"])
