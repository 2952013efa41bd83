"""Follow the links to every kind of page, and check it with axe and for sideways scrolling."""

import pytest
from axe_playwright_python.sync_playwright import Axe

from benchmarks.browsing import Reply
from benchmarks.pages import crawl

# Preloading injects style sheets, which the site's CSP refuses.
_OPTIONS = {"resultTypes": ["violations"], "preload": False}


@pytest.mark.parametrize(("language", "width", "colours"), [("ar", 375, "dark"), ("en", 1280, "light")])
def test_every_page_passes_axe_and_fits_the_screen(
    furnished, admin, client_for, page_for, language, width, colours
):
    client, page, faults = client_for(admin), page_for(admin, language), []
    page.set_viewport_size({"width": width, "height": 800})
    page.emulate_media(color_scheme=colours)

    def get(address):
        response = client.get(address, follow=True)
        return Reply(response.status_code, "" if response.streaming else response.text, 0)

    starts = ["/review/", "/wordnet/word/?w=قطار", "/concordance/?q=قطار"]
    pages = [(address, reply) for _, address, reply in crawl(get, starts, each=1)]
    for address, reply in pages:
        if reply.status == 404 or reply.status >= 500:
            faults.append((address, reply.status))
        elif reply.status == 200 and 'class="frame' in reply.text:
            page.goto(address)
            faults += [
                (address, violation["id"], violation["nodes"][0]["html"][:120])
                for violation in Axe().run(page, options=_OPTIONS).response["violations"]
            ]
            if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
                faults.append((address, "scrolls sideways"))
    assert len(pages) > 40
    assert not faults, "\n".join(map(str, faults))
