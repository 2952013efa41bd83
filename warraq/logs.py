"""One line in the log for each request that changes something, fails or is slow."""

import logging
import re
import time
from collections.abc import Callable
from string import punctuation
from urllib.parse import quote

from django.http import HttpRequest, HttpResponse
from django.utils.encoding import escape_uri_path, uri_to_iri
from django.utils.functional import SimpleLazyObject

from workers.errors import Failure

logger = logging.getLogger("warraq.requests")

_SLOW = 1  # seconds
_LONGEST = 300  # characters of an address or of a cause
_SECRETS = re.compile(r"((?:/|%2F)join(?:/|%2F))[\w-]+|(://[^/\s:@]*:)[^/\s@]+(?=@)", re.IGNORECASE)


class Formatter(logging.Formatter):
    """Blanks one-time links and the passwords in addresses, whichever library wrote them."""

    def __init__(self) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s", "%Y-%m-%dT%H:%M:%S%z")

    def format(self, record: logging.LogRecord) -> str:
        return _SECRETS.sub(r"\1\2…", super().format(record))


def log_requests(respond: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    def logged(request: HttpRequest) -> HttpResponse:
        began = time.monotonic()
        response = respond(request)
        seconds = time.monotonic() - began
        if request.method not in ("GET", "HEAD") or response.status_code >= 400 or seconds > _SLOW:
            _log(request, response.status_code, seconds)
        return response

    return logged


def note_cause(request: HttpRequest, error: BaseException | None) -> None:
    """Give the request's line in the log the error that it ended with."""
    vars(request)["cause"] = error


def _log(request: HttpRequest, status: int, seconds: float) -> None:
    level = logging.ERROR if status >= 500 else logging.WARNING if status >= 400 else logging.INFO
    address, cause = _address(request)[:_LONGEST], vars(request).get("cause")
    line = f"{request.method} {address} {status} user={_user(request)} {seconds * 1000:.0f} ms"
    if cause is not None:
        kind = "" if isinstance(cause, Failure) else f"{type(cause).__name__}: "
        line += f" {kind}{' '.join(str(cause).split())[:_LONGEST]}"
    logger.log(level, "%s", line, exc_info=cause if status == 500 else None)


def _address(request: HttpRequest) -> str:
    """A client such as curl may send Arabic unescaped, which WSGI hands over as Latin-1."""
    query = quote(request.META.get("QUERY_STRING", ""), punctuation, "latin-1")
    return uri_to_iri(f"{escape_uri_path(request.path)}?{query}".removesuffix("?"))


def _user(request: HttpRequest) -> str:
    """Only if the request has looked the user up already, since the database may be what failed."""
    user = getattr(request, "user", None)
    if type(user) is SimpleLazyObject:
        user = getattr(request, "_cached_user", None)
    return getattr(user, "username", "") or "-"
