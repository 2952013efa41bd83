"""Reach every route that answers GET: by the pages' links, the API's lists, and `unlinked.txt`."""

import html
import json
import re
from collections import Counter, deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import urljoin, urlsplit

from django.urls import Resolver404

from benchmarks.browsing import Reply
from benchmarks.routes import Route, route_of, routes

Get = Callable[[str], Reply]

_LINK = re.compile(r'(?:<a [^>]*?href|hx-get)="([/?][^"#]*)')
_UNLINKED = Path(__file__).with_name("unlinked.txt")


def get_routes() -> list[Route]:
    return [route for route in routes() if route.answers_get]


def crawl(
    get: Get, words: list[str], visits: Callable[[Route], int], secrets: dict[str, str]
) -> Iterator[tuple[Route, str, Reply]]:
    """Up to `visits(route)` different addresses of each route that answer, and those that failed to."""
    known, answered, failed = get_routes(), Counter[Route](), Counter[Route]()
    waiting = deque(dict.fromkeys(_starts([_values_about(word, get) | secrets for word in words], known)))
    seen = set(waiting)
    while waiting:
        try:
            route = route_of(address := waiting.popleft(), known)
        except (Resolver404, StopIteration):  # a static file, or a list whose rows have no address
            continue
        if max(answered[route], failed[route] // 3) >= visits(route):
            continue
        yield route, address, (reply := get(address))
        (answered if reply.status < 400 else failed)[route] += 1
        links = [link for link in dict.fromkeys(_links(address, reply)) if link not in seen]
        waiting.extend(links)
        seen.update(links)


def _starts(samples: list[dict[str, Any]], known: list[Route]) -> Iterator[str]:
    lines = [line for line in _UNLINKED.read_text().splitlines() if line.startswith("/")]
    for values in samples:
        for line in lines:
            with suppress(KeyError):
                yield line.format_map(values)
    listed = {urlsplit(line).path for line in lines}
    yield from (str(route) for route in known if _needs_no_link(route) and str(route) not in listed)


def _needs_no_link(route: Route) -> bool:
    return str(route) == "/" or (str(route).startswith("/api/") and "<" not in str(route))


def _values_about(word: str, get: Get) -> dict[str, Any]:
    """What `unlinked.txt` may name. A value that this home lacks is left out."""

    def first(address: str, *keys: str | int) -> Any:
        with suppress(LookupError, TypeError, ValueError):
            found = json.loads(get(address).text)
            for key in keys:
                found = found[key]
            return found

    use = first(f"/api/concordance/?q={word}&page_size=1", "results", 0) or {}
    edition = first("/api/history/editions/", "results", 0) or {}
    values = {
        "word": word,
        "letters": len(word),
        "synset": first(f"/api/synsets/?q={word}&page_size=1", "results", 0, "id"),
        "sense": first(f"/api/history/timeline/?word={word}", "document", "senses", 0, "key"),
        "model": first("/api/vectors/", "results", 0, "name"),
        "release": first("/api/releases/", "results", 0, "number"),
        "backup": first("/api/backups/", "results", 0, "name"),
        "run": first("/api/proposals/runs/", "results", 0, "id"),
        "root": first(f"/api/concordance/summary/?q={word}", "lemmas", 0, "root"),
        "text": use.get("text"),
        "offset": use.get("offset"),
        "entry": edition.get("entry"),
        "edition": edition.get("number"),
    }
    return {name: value for name, value in values.items() if value not in (None, "")}


def _links(address: str, reply: Reply) -> list[str]:
    if reply.location:
        return [urljoin(address, reply.location).partition("#")[0]]
    if not reply.text.startswith('{"count"'):
        return [urljoin(address, html.unescape(link)) for link in _LINK.findall(reply.text)]
    rows = json.loads(reply.text)["results"]
    keys = [row.get("id") or row.get("number") or row.get("key") for row in rows]
    return [f"{urlsplit(address).path}{key}/" for key in keys if key]
