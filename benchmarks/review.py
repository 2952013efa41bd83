"""What a decision and its next card cost, beside an empty signed-in request.

Needs a home with proposals. Its decisions are undone at the end.
"""

import argparse
import html
import json
import re
from collections import deque

from benchmarks.browsing import EMPTY_REQUEST, Visitor, percentile, serving


class Unanswered(Exception):
    """The server did not say that it had done it."""


class Reviewer:
    """Does what the review page's script does, accepting one card in three."""

    def __init__(self, visitor: Visitor) -> None:
        self.visitor, self.changes = visitor, []
        self.hand: deque[str] = deque()

    def next_card(self) -> float:
        """Seconds spent dealing, which happens for several cards at a time."""
        if self.hand:
            return 0
        reply = self.visitor.post("/review/cards/")
        if reply.status != 200:
            raise Unanswered(reply)
        self.hand.extend(map(html.unescape, re.findall(r'data-card="([^"]+)"', reply.text)))
        return reply.seconds

    def decide(self) -> float:
        verdict = "rejected" if len(self.changes) % 3 else "accepted"
        reply = self.visitor.post(
            "/review/decide/?reply=json", {"pair": self.hand.popleft(), "verdict": verdict}
        )
        if reply.status != 200:
            raise Unanswered(reply)
        self.changes.append(json.loads(reply.text)["change"])
        return reply.seconds

    def undo_all(self) -> None:
        for change in reversed(self.changes):
            assert self.visitor.post(f"/review/undo/{change}/").status == 200
        self.visitor.get("/review/?word=-")  # hands the cards back


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cards", type=int, default=300)
    options = parser.parse_args()
    with serving() as port:
        from synsets.review.slices import open_proposals

        reviewer, rows = Reviewer(Visitor(port)), []
        for _ in range(options.cards + 30):
            dealing = reviewer.next_card()
            word = reviewer.hand[0].partition(" ")[2]
            empty = reviewer.visitor.get(EMPTY_REQUEST).seconds
            rows.append(
                (empty, dealing + reviewer.decide(), reviewer.visitor.get(f"/review/usage/?w={word}").seconds)
            )
        reviewer.undo_all()
        print(f"{open_proposals().count():,} open proposals, {options.cards} decisions")
        columns = [list(column) for column in zip(*rows[30:], strict=True)]
        for name, seconds in zip(
            ("empty request", "decision and next card", "its quotations"), columns, strict=True
        ):
            mean, slow, ratio = (
                sum(seconds) / len(seconds),
                percentile(seconds, 95),
                sum(seconds) / sum(columns[0]),
            )
            print(f"{name:24} mean {mean * 1000:5.1f} ms  p95 {slow * 1000:5.1f} ms  {ratio:4.1f} x empty")


if __name__ == "__main__":
    main()
