"""Read either direction of FreeDict's Arabic and English dictionary."""

from collections.abc import Iterator

from lexicon.arabic.spelling import clean
from lexicon.formats.bilingual import BilingualSense
from lexicon.formats.xml import stream

_TEI = "{http://www.tei-c.org/ns/1.0}"


def read_freedict(tei: bytes, file: str, *, from_arabic: bool) -> Iterator[BilingualSense]:
    for entry in stream(tei, file, "entry"):
        for headword in entry.iter(f"{_TEI}orth"):
            for quote in entry.iter(f"{_TEI}quote"):
                arabic, english = (headword.text, quote.text) if from_arabic else (quote.text, headword.text)
                if arabic and english:
                    yield BilingualSense(clean(arabic), english.strip())
