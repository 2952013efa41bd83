"""Every route of the site, read from its URL patterns."""

import inspect
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

from django.contrib.admindocs.views import simplify_regex
from django.urls import URLResolver, get_resolver, resolve


@dataclass(frozen=True, slots=True)
class Route:
    regex: str
    view: Callable[..., Any]

    def __str__(self) -> str:
        return simplify_regex(self.regex).replace("\\", "")

    @property
    def app(self) -> str:
        return self.view.__module__.partition(".")[0]

    @property
    def answers_get(self) -> bool:
        if api_view := getattr(self.view, "cls", None):
            return "get" in getattr(self.view, "actions", ()) or hasattr(api_view, "get")
        if class_view := getattr(self.view, "view_class", None):
            return "get" in class_view.http_method_names
        return "GET" in _required_methods(self.view)


def routes(patterns: list[Any] | None = None, prefix: str = "") -> Iterator[Route]:
    for pattern in get_resolver().url_patterns if patterns is None else patterns:
        regex = prefix + re.sub(r"^\^|(\\Z|\$)$", "", pattern.pattern.regex.pattern)
        if isinstance(pattern, URLResolver):
            yield from routes(pattern.url_patterns, regex)
        else:
            yield Route(regex, pattern.callback)


def route_of(address: str, among: list[Route]) -> Route:
    path = urlsplit(address).path
    view = resolve(path).func
    return next(route for route in among if route.view is view and re.fullmatch(route.regex, path[1:]))


def _required_methods(view: Any) -> list[str]:
    """What `require_POST` and its kin allow, which they keep only in their closure."""
    while view is not None:
        if methods := inspect.getclosurevars(view).nonlocals.get("request_method_list"):
            return methods
        view = getattr(view, "__wrapped__", None)
    return ["GET"]
