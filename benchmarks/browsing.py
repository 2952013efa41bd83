"""Time requests over HTTP against the real web server, on the home that WARRAQ_HOME names."""

import http.client
import os
import socket
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote, urlencode

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "warraq.settings")

EMPTY_REQUEST = "/health/signed-in/"
_CSRF = "a" * 32


@dataclass(frozen=True, slots=True)
class Reply:
    status: int
    text: str
    seconds: float
    location: str = ""
    queries: int = 0  # told only by a server whose settings are `benchmarks.counting`


class Visitor:
    """One signed-in person with one connection. Make it inside `warraq.session.site()`."""

    def __init__(self, port: int, name: str = "benchmark", role: str = "admin") -> None:
        from django.conf import settings
        from django.test import Client

        from lexicon.models import User

        client = Client()
        self.user = User.objects.get_or_create(username=name, defaults={"role": role})[0]
        client.force_login(self.user, "django.contrib.auth.backends.ModelBackend")
        session = client.cookies[settings.SESSION_COOKIE_NAME]
        self._headers = {"Cookie": f"{session.key}={session.value}; csrftoken={_CSRF}", "X-CSRFToken": _CSRF}
        self._connection = http.client.HTTPConnection("127.0.0.1", port, timeout=120)
        self._used_at = 0.0

    def get(self, address: str) -> Reply:
        return self._send("GET", address, None, {})

    def post(self, address: str, fields: Mapping[str, str] | None = None) -> Reply:
        headers = {"Content-Type": "application/x-www-form-urlencoded", "HX-Request": "true"}
        return self._send("POST", address, urlencode(fields or {}), headers)

    def median(self, address: str = EMPTY_REQUEST, times: int = 200) -> float:
        return percentile([self.get(address).seconds for _ in range(times)], 50)

    def _send(self, method: str, address: str, body: str | None, headers: dict[str, str]) -> Reply:
        began = time.perf_counter()
        if began - self._used_at > 1:  # the server closes idle connections
            self._connection.close()
        try:
            self._connection.request(method, quote(address, safe="/?=&%+"), body, self._headers | headers)
            response = self._connection.getresponse()
            content = _content_of(response)
        except (OSError, http.client.HTTPException):
            self._connection.close()
            raise
        self._used_at = time.perf_counter()
        location, queries = response.getheader("Location", ""), int(response.getheader("Queries", "0"))
        return Reply(
            response.status, content.decode(errors="replace"), self._used_at - began, location, queries
        )


def _content_of(response: http.client.HTTPResponse) -> bytes:
    """A backup is read and dropped, since it may be gigabytes."""
    if response.getheader("Content-Type") != "application/zip":
        return response.read()
    while response.read(1 << 20):
        pass
    return b""


def percentile(values: list[float], percent: float) -> float:
    return sorted(values)[min(int(len(values) * percent / 100), len(values) - 1)]


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@contextmanager
def serving() -> Iterator[int]:
    """The services and a web server of this benchmark's own, whose one process warms up once; its port."""
    from warraq.processes import is_listening, web_server
    from warraq.session import site

    with site(), TemporaryDirectory() as records:
        port = free_port()
        web = web_server(Path(records), f"127.0.0.1:{port}", processes=1)
        try:
            web.ensure_running()
            web.daemon.wait_until(lambda: is_listening("127.0.0.1", port))
            yield port
        finally:
            web.stop()
