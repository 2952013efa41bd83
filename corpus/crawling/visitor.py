"""Visit one site as its robots.txt asks, and no faster than its rate."""

import time
from collections.abc import Callable

from protego import Protego

from corpus.crawling import client
from corpus.crawling.addresses import host_of, web_address
from corpus.crawling.client import AGENT, Answer, Unreachable
from lexicon.errors import Refused
from workers.errors import Failure

_LONGEST_ROBOTS = 512 * 1024
_LONGEST_DELAY = 600
_GONE = (404, 410)
_BUSY = (429, 503)


class Closed(Refused):
    """The site as a whole cannot be crawled now. Its pages go on waiting."""


class Visitor:
    def __init__(self, start: str, allow_private: bool, delay: float, wait: Callable[[float], None]) -> None:
        self.host, self.allow_private, self.delay, self._wait = host_of(start), allow_private, delay, wait
        self._robots: dict[str, Protego] = {}
        self._asked_at = float("-inf")

    @property
    def ready_at(self) -> float:
        return self._asked_at + self.delay

    def get(self, url: str) -> Answer:
        answer = client.get(url, self._before_page)
        if answer.status in _BUSY:
            raise Closed("The site asks to be left alone for now (%(status)s).", status=answer.status)
        if answer.status != 200:
            failure = Refused if answer.status in _GONE else Unreachable
            raise failure("The site answered %(status)s.", status=answer.status)
        return answer

    def _before_page(self, url: str) -> bool:
        if host_of(url) != self.host:
            raise Refused("It leads to another site, %(host)s.", host=host_of(url))
        if not self._rules(url).can_fetch(url, AGENT):
            raise Refused("robots.txt forbids it.")
        return self._take_turn(url)

    def _take_turn(self, url: str) -> bool:
        self._wait(max(self.ready_at - time.monotonic(), 0))
        self._asked_at = time.monotonic()
        return self.allow_private and host_of(url) == self.host

    def _rules(self, url: str) -> Protego:
        address = web_address("/robots.txt", url)
        if address not in self._robots:
            rules = self._robots[address] = Protego.parse(self._read_robots(address))
            rate = rules.request_rate(AGENT)
            self.delay = max(
                self.delay, rules.crawl_delay(AGENT) or 0, rate.seconds / max(rate.requests, 1) if rate else 0
            )
        if self.delay > _LONGEST_DELAY:
            raise Closed("robots.txt asks for more than ten minutes between requests.")
        return self._robots[address]

    def _read_robots(self, address: str) -> str:
        """RFC 9309: a missing file allows everything, and one that cannot be had allows nothing."""
        try:
            answer = client.get(address, self._take_turn)
        except Failure as failure:
            raise Closed(failure.message, **failure.values) from None
        if answer.status >= 500 or answer.status in (401, 403, 429):
            raise Closed("robots.txt could not be read (%(status)s).", status=answer.status)
        return answer.content[:_LONGEST_ROBOTS].decode("utf-8-sig", errors="ignore")
