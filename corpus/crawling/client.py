"""The one HTTP client of the crawler: it checks each address as it connects, and caps size and time."""

import socket
import time
import zlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from ssl import SSLContext
from typing import Any

import httpcore
import httpx

from corpus.crawling.addresses import may_connect, web_address
from lexicon.errors import Refused
from workers.errors import Failure

AGENT = "Warraq"
MOST_BYTES = 20 << 20
MOST_SECONDS = 30.0
MOST_REDIRECTS = 5

_HEADERS = {
    "User-Agent": f"{AGENT} (Arabic corpus builder)",
    "Accept-Language": "ar",
    "Accept-Encoding": "gzip",
}
_NETWORK_ERRORS = (OSError, UnicodeError, httpcore.NetworkError, httpcore.ProtocolError)


class Unreachable(Failure):
    """The site did not answer; it may do so later."""


@dataclass(frozen=True, slots=True)
class Answer:
    url: str
    status: int
    headers: httpx.Headers
    content: bytes

    @property
    def media_type(self) -> str:
        return self.headers.get("content-type", "").partition(";")[0].strip().lower()


def get(url: str, before_each: Callable[[str], bool]) -> Answer:
    """Follow redirects. `before_each` may refuse an address, or wait; it tells if it may be private."""
    for _ in range(MOST_REDIRECTS + 1):
        answer = _request(url, allow_private=before_each(url))
        if answer.status not in (301, 302, 303, 307, 308) or "location" not in answer.headers:
            return answer
        url = web_address(answer.headers["location"], url)
    raise Refused("It redirects more than %(count)s times.", count=MOST_REDIRECTS)


def _request(url: str, allow_private: bool) -> Answer:
    # No proxy is taken from the environment: it would connect to addresses that were never checked.
    backend = _GuardedBackend(allow_private, time.monotonic() + MOST_SECONDS)
    parts = httpx.URL(url)
    target = httpcore.URL(
        scheme=parts.raw_scheme, host=parts.raw_host, port=parts.port, target=parts.raw_path
    )
    try:
        with (
            httpcore.ConnectionPool(ssl_context=_certificates(), network_backend=backend) as pool,
            pool.stream("GET", target, headers=[(b"Host", parts.netloc), *_HEADERS.items()]) as response,
        ):
            headers = httpx.Headers(response.headers)
            content = _capped(response.iter_stream(), headers) if response.status == 200 else b""
            return Answer(url, response.status, headers, content)
    except httpcore.TimeoutException:
        raise Unreachable("It took more than %(seconds)s seconds.", seconds=round(MOST_SECONDS)) from None
    except (*_NETWORK_ERRORS, zlib.error) as error:
        raise Unreachable("The connection failed: %(cause)s", cause=error) from None


@cache
def _certificates() -> SSLContext:
    return httpx.create_ssl_context()


def _capped(chunks: Iterable[bytes], headers: httpx.Headers) -> bytes:
    unpack = zlib.decompressobj(zlib.MAX_WBITS | 16) if headers.get("content-encoding") == "gzip" else None
    content, received = bytearray(), 0
    for chunk in chunks:
        received += len(chunk)
        content += unpack.decompress(chunk, MOST_BYTES + 1 - len(content)) if unpack else chunk
        if max(received, len(content)) > MOST_BYTES:
            raise Refused("It is larger than %(size)s MB.", size=MOST_BYTES >> 20)
    return bytes(content)


def _left(deadline: float) -> float:
    if (seconds := deadline - time.monotonic()) <= 0:
        raise httpcore.ReadTimeout
    return seconds


class _GuardedBackend(httpcore.SyncBackend):
    def __init__(self, allow_private: bool, deadline: float) -> None:
        self.allow_private, self.deadline = allow_private, deadline

    def connect_tcp(self, host: str, port: int, *_: Any, **__: Any) -> httpcore.NetworkStream:
        addresses = [str(found[4][0]) for found in socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)]
        if not all(may_connect(address, self.allow_private) for address in addresses):
            raise Refused("%(host)s is a private address, which is not allowed.", host=host)
        # It connects to the address that was checked, since a second look-up could give another.
        address = min(addresses, key=lambda address: ":" in address)
        return _TimedStream(super().connect_tcp(address, port, _left(self.deadline)), self.deadline)


class _TimedStream(httpcore.NetworkStream):
    """One deadline for the whole exchange, so that a server cannot drip its answer."""

    def __init__(self, stream: httpcore.NetworkStream, deadline: float) -> None:
        self.stream, self.deadline = stream, deadline

    def read(self, max_bytes: int, timeout: float | None = None) -> bytes:
        return self.stream.read(max_bytes, _left(self.deadline))

    def write(self, buffer: bytes, timeout: float | None = None) -> None:
        self.stream.write(buffer, _left(self.deadline))

    def close(self) -> None:
        self.stream.close()

    def start_tls(
        self, ssl_context: SSLContext, server_hostname: str | None = None, timeout: float | None = None
    ) -> httpcore.NetworkStream:
        return _TimedStream(
            self.stream.start_tls(ssl_context, server_hostname, _left(self.deadline)), self.deadline
        )
