"""The guard on addresses. Nothing here opens a connection."""

import pytest

from corpus.crawling import client
from corpus.crawling.addresses import is_within, may_connect, web_address
from lexicon.errors import BadInput, Refused

PRIVATE = ["127.0.0.1", "10.1.2.3", "192.168.0.9", "100.64.0.1", "0.0.0.0", "224.0.0.1", "::1", "fd00::1"]
WRAPPED = ["::ffff:127.0.0.1", "64:ff9b::a00:1", "2002:a00:1::"]


@pytest.mark.parametrize("address", PRIVATE + WRAPPED)
def test_a_private_address_needs_the_admins_leave(address):
    assert (may_connect(address, allow_private=False), may_connect(address, allow_private=True)) == (
        False,
        True,
    )


def test_public_addresses_are_allowed_and_link_local_ones_never():
    assert may_connect("93.184.216.34", allow_private=False)
    assert not any(may_connect(address, allow_private=True) for address in ("169.254.1.1", "fe80::1"))


@pytest.fixture
def connections(monkeypatch):
    """Names resolve to `answers`, and each attempt to connect is only noted."""
    answers, attempts = [], []

    def connect(self, host, *_):
        attempts.append(host)
        raise OSError("not connected")

    monkeypatch.setattr("socket.getaddrinfo", lambda *_, **__: [(0, 0, 0, "", (ip, 80)) for ip in answers])
    monkeypatch.setattr("httpcore.SyncBackend.connect_tcp", connect)
    return answers, attempts


def test_the_address_that_was_checked_is_the_one_connected_to(connections):
    answers, attempts = connections
    answers.append("93.184.216.34")
    with pytest.raises(client.Unreachable):
        client.get("http://site.test/", lambda _: False)
    answers.append("10.0.0.1")
    with pytest.raises(Refused, match="private"):
        client.get("http://site.test/", lambda _: False)
    assert attempts == ["93.184.216.34"]


@pytest.mark.parametrize(
    "written", ["file:///a", "ftp://a.test/", "http://u:p@a.test/", "http://", "http://a:99999"]
)
def test_only_plain_web_addresses_are_taken(written):
    with pytest.raises(BadInput):
        web_address(written)


def test_an_address_has_one_spelling_and_a_site_is_a_folder():
    assert web_address("../ب?utm_source=x&p=2#top", "HTTP://A.test:80/x/y/z") == "http://a.test/x/%D8%A8?p=2"
    assert is_within("https://www.a.test/ar/b", "http://a.test/ar/index.html")
    assert not is_within("http://a.test/en/b", "http://a.test/ar/index.html")
