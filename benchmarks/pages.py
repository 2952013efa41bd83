"""Time every page and every GET route of the API beside an empty signed-in request.

Needs a home with data. A route's first reply, which may load code or a model, is given apart.
The others are for different addresses where the route has several, so that no cache flatters it.
"""

import argparse
import os
from collections import defaultdict
from collections.abc import Callable
from statistics import median
from typing import Any

from benchmarks.browsing import EMPTY_REQUEST, Reply, Visitor, serving

WORDS = ["قلم", "بحر", "دولة", "شرب", "جميل", "مدينة"]
Visits = list[tuple[str, Reply]]


def is_download(route: Any) -> bool:
    return any(sign in str(route) for sign in ("<extension>", "/list.", "/sheet/", "/backups/<"))


def measure(
    visitor: Visitor, words: list[str], wanted: Callable[[Any], bool], secrets: dict[str, str]
) -> tuple[dict, float]:
    """Each wanted route's visits, and the seconds of an empty request, taken between them."""
    from benchmarks.crawling import crawl

    def visits(route: Any) -> int:
        if wanted(route):
            return 1 if is_download(route) else len(words)
        return not is_download(route) and not str(route).startswith("/api/")  # only for its links

    visited, empty = defaultdict(list), []
    for route, address, reply in crawl(visitor.get, words, visits, secrets):
        if wanted(route):
            visited[route].append((address, reply))
            empty += [visitor.get(EMPTY_REQUEST).seconds for _ in range(3)]
    for route, replies in visited.items():
        if not is_download(route) and len(good := answered(replies)) == 1:
            replies += [(good[0][0], visitor.get(good[0][0])) for _ in range(3)]
    return visited, median(empty)


def answered(visits: Visits) -> Visits:
    return [(address, reply) for address, reply in visits if reply.status < 400]


def usual(visits: Visits) -> float:
    return median(reply.seconds for _, reply in visits[1:] or visits)


def print_table(timed: dict[Any, Visits], empty: float, addresses: bool) -> None:
    print(f"An empty signed-in request takes {empty * 1000:.1f} ms.")
    print("x empty  median ms   worst   first  queries  route")
    for route, visits in sorted(timed.items(), key=lambda row: -usual(row[1])):
        later = [reply for _, reply in visits[1:] or visits]
        queries = "-".join(
            map(str, sorted({bound(reply.queries for reply in later) for bound in (min, max)}))
        )
        times = (usual(visits), max(reply.seconds for reply in later), visits[0][1].seconds)
        columns = "".join(f"{seconds * 1000:8.0f}" for seconds in times)
        print(
            f"{usual(visits) / empty:7.1f}   {columns} {queries:>8}  {route}{' (file)' * is_download(route)}"
        )
        for address, reply in visits if addresses else ():
            print(f"{reply.seconds * 1000:26.0f} {reply.queries:16}    {address}")
    within = sum(usual(visits) <= 10 * empty for visits in timed.values())
    print(f"{within} of {len(timed)} routes take at most 10 times the empty request.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="*", help="prefixes such as /api/texts/, or apps such as corpus")
    parser.add_argument("--words", nargs="+", default=WORDS)
    parser.add_argument("--furnish", action="store_true", help="first publish an entry, a release and more")
    parser.add_argument("--no-files", action="store_true", help="leave out the downloads")
    parser.add_argument("--addresses", action="store_true", help="list each request under its route")
    options = parser.parse_args()

    def wanted(route: Any) -> bool:
        named = not options.only or route.app in options.only or str(route).startswith(tuple(options.only))
        return named and not (options.no_files and is_download(route))

    os.environ["DJANGO_SETTINGS_MODULE"] = "benchmarks.counting"
    with serving() as port:
        from benchmarks.crawling import get_routes
        from benchmarks.furnishing import furnish

        visitor = Visitor(port)
        secrets = furnish(visitor.user, options.words[0]) if options.furnish else {}
        visited, empty = measure(visitor, options.words, wanted, secrets)
        timed = {route: good for route, visits in visited.items() if (good := answered(visits))}
        print_table(timed, empty, options.addresses)
        for route in filter(wanted, get_routes()):
            if route not in timed:
                tried = [f"{reply.status} for {address}" for address, reply in visited.get(route, [])[:1]]
                print("Not reached:", route, *tried)
    if crashed := [
        address for visits in visited.values() for address, reply in visits if reply.status >= 500
    ]:
        raise SystemExit(f"The server failed on {', '.join(crashed)}")


if __name__ == "__main__":
    main()
