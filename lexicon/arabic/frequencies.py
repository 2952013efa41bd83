"""How common lemmas are, and what each spelling usually stands for, by the counts in the packages."""

import gzip
import json
import unicodedata
from collections import Counter
from collections.abc import Iterator
from functools import cache
from typing import Any

from lexicon.arabic.packages import data_file, database
from lexicon.arabic.spelling import FATHA
from lexicon.arabic.transliteration import to_arabic
from lexicon.arabic.vowelling import headword, outline

Listed = tuple[str, str, float]  # lemma, part of speech, share of running text

_NEWS_POS = {"noun": "n", "adj": "a", "adj_comp": "a", "verb": "v", "noun_prop": "name", "adv": "r"}


def news_lemmas() -> list[Listed]:
    """Arramooz's frequency list, counted on newspapers."""
    rows = database("arramooz", "data/wordfreq.sqlite").execute(
        "SELECT vocalized, word_type, freq FROM wordfreq"
    )
    listed = [(headword(word, verb=kind == "verb"), _NEWS_POS.get(kind, "p"), n) for word, kind, n in rows]
    total = sum(count for _, _, count in listed)
    return [(lemma, pos, count / total) for lemma, pos, count in listed]


def mixed_lemmas() -> Iterator[Listed]:
    """AlKhalil's list, counted on classical and modern texts."""
    return ((*_alkhalil(written), share) for written, share in _map("DATA.MSA-LEMMA.ALL-train.map.jsonl.gz"))


def classical_forms() -> Counter[str]:
    """How often each vowelled form, less its clitics, stands in AlKhalil's classical texts, by `outline`."""
    counts: Counter[str] = Counter()
    for written, count in _map("DATA.MSA.SHA.STEM.map.jsonl.gz"):
        counts[outline(unicodedata.normalize("NFC", written))] += int(count)
    return counts


def names() -> list[str]:
    rows = _rows("DATA.NonDerived.Propernoun.Voweled.list.jsonl.gz")
    return list(map(headword, dict.fromkeys(row["lemma"] for row in rows)))


def tagged_spellings() -> Iterator[tuple[str, str, str, int]]:
    """Each spelling of AlKhalil's tagged corpus with a lemma it had, the part of speech, and how often."""
    with gzip.open(
        data_file("farahidi", "data/DATA.MSA.ALL.TRAIN.141809.lm.gz"), "rt", encoding="ascii"
    ) as lines:
        for line in lines:
            if line.startswith("B "):
                _, _, spelling, _, *lemmas = line.split()
                for lemma, count in zip(lemmas[1::3], lemmas[2::3], strict=True):
                    yield to_arabic(spelling), *_alkhalil(to_arabic(lemma)), int(count)


@cache
def _alkhalil(written: str) -> tuple[str, str]:
    """Its lemmas have no part of speech, but a last fatha or alef allows a verb."""
    return headword(written), "v?" if written.endswith((FATHA, "ا", "ى")) else ""


def _map(name: str) -> Iterator[tuple[str, float]]:
    return ((row["key"], row["value"]) for row in _rows(name))


def _rows(name: str) -> list[dict[str, Any]]:
    lines = gzip.decompress(data_file("farahidi", f"data/{name}").read_bytes()).splitlines()
    return json.loads(b"[" + b",".join(lines) + b"]")
