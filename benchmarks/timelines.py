"""Time timelines over HTTP: first drafts, stored ones against an empty request, and their other pages."""

from benchmarks.browsing import EMPTY_REQUEST, Visitor, percentile, serving

WORDS = ("مِيزَان", "سَيْف", "دَوْلَة", "كِتَاب", "قَالَ")
OTHER_PAGES = ("edit", "queue", "uses", "dictionaries")
ROUNDS = 40


def paired(visitor: Visitor, address: str) -> tuple[float, float]:
    """The medians of a page and of an empty request, taken in turn so that both meet the same load."""
    rounds = [(visitor.get(address).seconds, visitor.get(EMPTY_REQUEST).seconds) for _ in range(ROUNDS)]
    page, empty = (percentile(list(times), 50) for times in zip(*rounds, strict=True))
    return page, empty


def report(visitor: Visitor, word: str) -> None:
    from history.models import StoredTimeline
    from history.timelines.stored import open_timeline

    address = f"/history/timeline/?w={word}"
    StoredTimeline.objects.filter(word=word).delete()
    first = visitor.get(address)
    assert first.status == 200, first.text
    (stored, empty), timeline = paired(visitor, address), open_timeline(word).timeline
    others = (
        f"{name} {visitor.median(f'/history/{name}/?w={word}', 9) * 1000:.0f} ms" for name in OTHER_PAGES
    )
    print(
        f"{word}: {timeline.word.count} uses, {len(timeline.senses)} senses; first {first.seconds:.2f} s;",
        f"stored {stored * 1000:.1f} ms = {stored / empty:.1f} x empty ({empty * 1000:.1f} ms);",
        ", ".join(others),
    )


def main() -> None:
    with serving() as port:
        from history.drafting.store import prepare

        prepare()
        visitor = Visitor(port)
        visitor.get("/history/timeline/?w=قَلَم")  # opens the model, as the first request after a start does
        for word in WORDS:
            report(visitor, word)


if __name__ == "__main__":
    main()
