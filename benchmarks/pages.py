"""Follow the site's links, and time every kind of page beside an empty signed-in request.

Needs a home with data. Each address is asked for once, so no cache flatters it.
"""

import argparse
import html
import re
from collections import defaultdict, deque
from collections.abc import Callable, Iterator
from urllib.parse import urljoin, urlsplit

from benchmarks.browsing import Reply, Visitor, percentile, serving

_LINK = re.compile(r'(?:<a [^>]*?href|hx-get)="([/?][^"#]*)')
_DOWNLOAD = re.compile(r"\.(csv|tsv|xlsx|xml|tab|json|txt|zip)$|export|download")


def crawl(get: Callable[[str], Reply], starts: list[str], each: int) -> Iterator[tuple[str, str, Reply]]:
    """(route, address, reply) for up to `each` addresses of every route that links lead to."""
    from django.urls import resolve

    waiting, seen, visits = deque(starts), set(starts), defaultdict(int)
    while waiting:
        address = waiting.popleft()
        route = "/" + resolve(urlsplit(address).path).route
        if visits[route] >= each or _DOWNLOAD.search(urlsplit(address).path):
            continue
        visits[route] += 1
        yield route, address, (reply := get(address))
        links = dict.fromkeys(urljoin(address, html.unescape(link)) for link in _LINK.findall(reply.text))
        waiting.extend(link for link in links if link not in seen)
        seen.update(links)


def plain_api_routes() -> list[str]:
    from drf_spectacular.generators import SchemaGenerator

    paths = SchemaGenerator().get_schema(public=True)["paths"]
    return [path for path, operations in paths.items() if "get" in operations and "{" not in path]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*", default=["قلم", "بحر", "دولة", "شرب", "جميل"])
    options = parser.parse_args()
    with serving() as port:
        visitor, timings = Visitor(port), defaultdict(list)
        empty = visitor.median()
        from django.urls import reverse

        searches = [
            f"{reverse(name)}?q={word}"
            for name in ("corpus:concordance", "synsets:search")
            for word in options.words
        ]
        words = [f"{reverse('synsets:word')}?w={word}" for word in options.words]
        starts = [*searches, *words, "/credits/", *plain_api_routes()]
        for route, address, reply in crawl(visitor.get, starts, each=len(options.words)):
            assert reply.status < 500, address
            timings[route].append(reply.seconds)
        print(f"An empty signed-in request takes {empty * 1000:.1f} ms.")
        for route, seconds in sorted(timings.items(), key=lambda timed: -percentile(timed[1], 49)):
            usual = percentile(seconds, 49)
            print(
                f"{usual / empty:7.1f} x {usual * 1000:7.0f} ms  at worst {max(seconds) * 1000:6.0f}  {route}"
            )


if __name__ == "__main__":
    main()
