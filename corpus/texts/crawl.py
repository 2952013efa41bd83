"""Work through the queued pages. Each is stored with its links at once, so a stop loses nothing."""

import datetime
import time
from collections import Counter
from collections.abc import Callable

from django.db import transaction

from corpus.crawling.addresses import host_of, is_within
from corpus.crawling.client import Unreachable
from corpus.crawling.pages import FEWEST_WORDS, Found, is_arabic, is_repeat, read_answer, sketch
from corpus.crawling.visitor import Closed, Visitor
from corpus.models import Page, Site
from corpus.texts.arrivals import arrival_of
from corpus.texts.describing import describe, needs_restricting
from corpus.texts.storing import Arrival, add_texts
from lexicon.errors import Refused
from lexicon.models import User
from workers.errors import Failure
from workers.sentences import in_each_language

_FAILURES_IN_A_ROW = 10


class Crawl:
    """`tick` is called often, and may raise to stop the crawl."""

    def __init__(self, actor: User, tick: Callable[[], None]) -> None:
        self.actor, self.tick = actor, tick
        self.outcomes: Counter[str] = Counter()
        self.closed: dict[Site, Failure] = {}
        self._visitors: dict[str, Visitor] = {}
        self._failures: Counter[int] = Counter()

    def step(self) -> bool:
        """Visit one page, of the site whose turn comes first. False when none is left."""
        self.tick()
        waiting = Page.objects.filter(state=Page.State.WAITING)
        sites = Site.objects.filter(removed=False, pk__in=waiting.values("site")).order_by("pk")
        if not (open_sites := [site for site in sites if site not in self.closed]):
            return False
        site = min(open_sites, key=lambda site: self._visitor(site).ready_at)
        try:
            self._visit(site.pages.filter(state=Page.State.WAITING)[0])
        except Closed as failure:
            self.closed[site] = failure
        problem = self.closed.get(site)
        Site.objects.filter(pk=site.pk).update(problem=problem and in_each_language(problem.sentence))
        return True

    def _visitor(self, site: Site) -> Visitor:
        # Sites on one host share a visitor, and so its rate.
        fresh = Visitor(site.url, site.allow_private, site.delay, self._wait)
        visitor = self._visitors.setdefault(host_of(site.url), fresh)
        visitor.allow_private, visitor.delay = site.allow_private, max(visitor.delay, site.delay)
        return visitor

    def _wait(self, seconds: float) -> None:
        until = time.monotonic() + seconds
        while (left := until - time.monotonic()) > 0:
            time.sleep(min(left, 0.5))
            self.tick()

    def _visit(self, page: Page) -> None:
        found, failure = Found(), None
        try:
            found = read_answer(self._visitor(page.site).get(page.url))
        except Closed:
            raise
        except Failure as error:
            failure = error
        with transaction.atomic():
            _queue(page, found.links)
            self._settle(page, failure or self._keep(page, found))
        self._failures[page.site_id] = self._failures[page.site_id] + 1 if page.state == "failed" else 0
        if self._failures[page.site_id] >= _FAILURES_IN_A_ROW:
            raise Closed("%(count)s pages failed in a row.", count=_FAILURES_IN_A_ROW)

    def _settle(self, page: Page, failure: Failure | None) -> None:
        page.state = Page.State.KEPT
        if failure:
            page.state = Page.State.FAILED if isinstance(failure, Unreachable) else Page.State.DROPPED
            page.reason = in_each_language(failure.sentence)
        page.save()
        self.outcomes[page.state] += 1

    def _keep(self, page: Page, found: Found) -> Failure | None:
        """Store the page's text, or give the reason for leaving it out."""
        if found.forbidden:
            return Refused("The page asks not to be indexed.")
        if found.document and found.document.body and not is_arabic(found.document.body):
            return Refused("It is not in Arabic.")
        if found.document is None or (arrival := _arrival(page, found)).text.words < FEWEST_WORDS:
            return Refused("It has too little text.")
        own = sketch(found.document.body)
        others = Page.objects.filter(sketch__overlap=own[:4]).values_list("sketch", flat=True)
        if any(is_repeat(own, other) for other in others) or not add_texts(self.actor, [arrival]):
            return Refused("It repeats a text that is already in the corpus.")
        page.text, page.sketch = arrival.text, own
        return None


def _arrival(page: Page, found: Found) -> Arrival:
    assert found.document is not None
    found.document.metadata.url, site = page.url, page.site
    arrival = arrival_of(found.document, page.address, "crawl")
    given = {"region": site.region_id, "genre": site.genre, "licence": site.licence}
    if not arrival.text.date:
        # Whenever it was written, it was there today.
        given |= {"date": f"{datetime.date.today()} CE", "date_kind": "work"}
    describe(arrival.text, {name: value for name, value in given.items() if value})
    arrival.text.restricted = needs_restricting(arrival.text)
    return arrival


def _queue(page: Page, links: list[str]) -> None:
    site = page.site
    if page.depth >= site.depth:
        return
    inside = [link for link in links if is_within(link, site.url)]
    known = set(site.pages.filter(url__in=inside).values_list("url", flat=True))
    new = [link for link in inside if link not in known][: max(site.most_pages - site.pages.count(), 0)]
    Page.objects.bulk_create(Page(site=site, url=link, depth=page.depth + 1) for link in new)
