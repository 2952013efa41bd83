"""The crawler against a server of the test's own, on the loopback interface."""

import contextlib
import gzip
import random
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from corpus.bodies import body
from corpus.crawling import client
from corpus.models import Page, Site, Text
from corpus.texts.crawl import Crawl
from corpus.texts.sites import queue_site
from workers.errors import Failure

WORDS = "كتاب قلم ورق مدينة سوق شيخ درس علم نهر جبل قرأ كتب نسخ سافر في على من إلى قديم كبير"
HTML = {"Content-Type": "text/html; charset=utf-8"}


def prose(seed):
    return " ".join(random.Random(seed).choices(WORDS.split(), k=150)) + "."


def page(text, links=(), head=""):
    menu = "".join(f'<a href="{link}">قائمة</a>' for link in links)
    html = f"<html><head><title>عنوان</title>{head}</head><body><nav>{menu}</nav>"
    html += f"<article><p>{text}</p></article>"
    return 200, HTML, f"{html}<footer>جميع الحقوق محفوظة</footer></body></html>".encode()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append((self.path, time.monotonic()))
        status, headers, content = self.server.pages.get(self.path, (404, {}, b""))
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        with contextlib.suppress(OSError):
            for chunk in [content] if isinstance(content, bytes) else content:
                self.wfile.write(chunk)

    def log_message(self, *_):
        pass


@pytest.fixture
def server():
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as running:
        running.pages, running.asked, running.url = {}, [], f"http://127.0.0.1:{running.server_port}"
        threading.Thread(target=running.serve_forever, args=[0.01], daemon=True).start()
        yield running
        running.shutdown()


@pytest.fixture
def crawl(server, admin):
    def run(steps=100, **settings):
        queue_site(admin, server.url, {"allow_private": True, "delay": 0, **settings})
        crawling = Crawl(admin, tick=lambda: None)
        for _ in range(steps):
            if not crawling.step():
                break
        return {
            row.url.removeprefix(server.url): row.reason["en"] if row.reason else row.state
            for row in Page.objects.all()
        }

    return run


def test_it_keeps_the_main_arabic_text_and_says_why_it_left_the_rest(server, crawl):
    server.pages = {
        "/robots.txt": (200, {}, b"User-agent: *\nDisallow: /closed"),
        "/copy": page(prose(1) + " شارك المقال"),
        "/english": page("Books and paper in the market of the city. " * 30),
        "/persian": page("این کتاب را برای پدر و چند دوست گرامی نوشتم. " * 30),
        "/book.txt": (200, {"Content-Type": "text/plain; charset=windows-1256"}, prose(2).encode("cp1256")),
        "/to-closed": (302, {"Location": "/closed"}, b""),
        "/loop": (302, {"Location": "/loop"}, b""),
        "/hidden": page(prose(3), head='<meta name="robots" content="noindex">'),
    }
    server.pages["/"] = page(
        prose(1), [*list(server.pages)[1:], "/closed", "/gone", "/#top", "/a.png", "mailto:a"]
    )
    assert crawl(region_id="Misr_RE") == {
        "/": "kept",
        "/copy": "It repeats a text that is already in the corpus.",
        "/english": "It is not in Arabic.",
        "/persian": "It is not in Arabic.",
        "/book.txt": "kept",
        "/to-closed": "robots.txt forbids it.",
        "/loop": "It redirects more than 5 times.",
        "/hidden": "The page asks not to be indexed.",
        "/closed": "robots.txt forbids it.",
        "/gone": "The site answered 404.",
    }
    assert "/closed" not in dict(server.asked)
    texts = Text.objects.filter(region="Misr_RE", restricted=True, year_ah__gt=1440)
    assert [body(text.pk) for text in texts] == [prose(1), prose(2)]


def test_a_stopped_crawl_resumes_without_fetching_a_page_twice(server, crawl):
    server.pages = {f"/{number or ''}": page(prose(number), [f"/{number + 1}"]) for number in range(9)}
    assert list(crawl(steps=2, depth=9, most_pages=4).values()) == ["kept", "kept", "waiting"]
    assert list(crawl(depth=9, most_pages=4).values()) == ["kept"] * 4
    assert [path for path, _ in server.asked if path != "/robots.txt"] == ["/", "/1", "/2", "/3"]


def test_it_waits_as_long_as_robots_txt_asks(server, crawl):
    server.pages = {"/robots.txt": (200, {}, b"User-agent: *\nCrawl-delay: 0.3"), "/": page(prose(1), ["/a"])}
    started = time.monotonic()
    crawl()
    assert len(server.asked) == 3
    assert all(at - started >= 0.3 * turn for turn, (_, at) in enumerate(server.asked))


def test_a_private_site_is_never_asked_without_the_admins_leave(server, crawl):
    assert crawl(allow_private=False) == {"/": "waiting"}
    assert server.asked == []
    assert "private address" in Site.objects.get().problem["en"]


def test_nothing_is_fetched_while_robots_txt_cannot_be_read(server, crawl):
    server.pages = {"/robots.txt": (503, {}, b""), "/": page(prose(1))}
    assert (crawl(), [path for path, _ in server.asked]) == ({"/": "waiting"}, ["/robots.txt"])


def test_leave_for_one_site_does_not_follow_a_redirect_to_another(server, crawl):
    server.pages = {"/": (302, {"Location": f"http://localhost:{server.server_port}/other"}, b"")}
    assert crawl()["/"].startswith("It leads to another site")
    assert "/other" not in dict(server.asked)


def drip():
    for _ in range(40):
        time.sleep(0.05)
        yield b"x"


@pytest.mark.parametrize(
    ("headers", "content", "cause"),
    [
        ({}, b"x" * (2 << 20), "larger than 1 MB"),
        ({"Content-Encoding": "gzip"}, gzip.compress(b"x" * (8 << 20)), "larger than 1 MB"),
        ({}, drip(), "took more than"),
    ],
    ids=["large", "packed", "slow"],
)
def test_size_and_time_are_capped(server, monkeypatch, headers, content, cause):
    monkeypatch.setattr(client, "MOST_BYTES", 1 << 20)
    monkeypatch.setattr(client, "MOST_SECONDS", 0.4 if cause == "took more than" else 10)
    server.pages = {"/": (200, headers, content)}
    with pytest.raises(Failure, match=cause):
        client.get(server.url + "/", lambda _: True)
