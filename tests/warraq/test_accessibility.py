"""Reach every kind of page, and check it with axe and for sideways scrolling."""

import pytest
from axe_playwright_python.sync_playwright import Axe

from benchmarks.browsing import Reply
from benchmarks.crawling import crawl, get_routes
from benchmarks.furnishing import furnish

# Preloading injects style sheets, which the site's CSP refuses.
_OPTIONS = {"resultTypes": ["violations"], "preload": False}
_SCREENS = (("ar", 375, "dark"), ("en", 1280, "light"))


@pytest.fixture
def replies(furnished, train_tiny, admin, client_for):
    """(route, address, reply) for one address of every route outside the API."""
    train_tiny(epochs=1)
    client = client_for(admin)

    def get(address):
        response = client.get(address)
        text = "" if response.streaming else response.content.decode(errors="replace")
        return Reply(response.status_code, text, 0, response.get("Location", ""))

    return list(crawl(get, ["قطار"], is_page, furnish(admin, "قطار")))


def is_page(route):
    return not str(route).startswith("/api/")


def faults_of(page, address):
    page.goto(address)
    for violation in Axe().run(page, options=_OPTIONS).response["violations"]:
        yield violation["id"], violation["nodes"][0]["html"][:120]
    if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
        yield "scrolls sideways", ""


def test_every_page_is_reached_passes_axe_and_fits_the_screen(replies, admin, page_for):
    reached = {route for route, _, reply in replies if reply.status < 400}
    left_out = [str(route) for route in get_routes() if is_page(route) and route not in reached]
    assert left_out == [], "link to these, or name them in benchmarks/unlinked.txt"
    faults = [(address, reply.status) for _, address, reply in replies if reply.status >= 404]
    pages = [address for _, address, reply in replies if 'class="frame' in reply.text] + ["/no-such-page/"]
    for language, width, colours in _SCREENS:
        page = page_for(admin, language)
        page.set_viewport_size({"width": width, "height": 800})
        page.emulate_media(color_scheme=colours)
        faults += [(language, address, *fault) for address in pages for fault in faults_of(page, address)]
    assert not faults, "\n".join(map(str, faults))
