"""The modern publisher's card with which al-Maktaba al-Shamila opens a book."""

import re

from corpus.formats.document import Document, Span

_LABELS = "الكتاب|المؤلف|المحقق|تحقيق|تقديم|دراسة وت\\w+|الناشر|الطبعة|عام النشر|عدد الأجزاء|مصدر الكتاب"
_CARD = re.compile(rf"(?:(?:(?:{_LABELS}) ?: .*|\[.*\])\n)+")
_DEATH = re.compile(r"\((?:المتوفى|ت) ?:? ?(?:نحو )?(\d{1,4}) ?هـ?\)")


def read_card(document: Document) -> None:
    """Mark the card as not the author's, and take from it what the file's name did not say."""
    card = _CARD.match(document.body, 0, 3000)
    lines = (line.partition(":") for line in (card[0].splitlines() if card else ()))
    stated = {label.strip(): value.strip() for label, _, value in lines}
    if card is None or "المؤلف" not in stated:
        return
    document.spans.insert(0, Span(0, card.end() - 1, "addition"))
    metadata, death = document.metadata, _DEATH.search(stated["المؤلف"])
    metadata.title = stated.get("الكتاب") or metadata.title
    metadata.author = metadata.author or _DEATH.sub("", stated["المؤلف"]).strip()
    if death and not metadata.date:
        metadata.date, metadata.date_kind = f"{death[1]} AH", "death"
