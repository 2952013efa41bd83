"""How common lemmas are, and what each spelling usually stands for, by the counts in the packages."""

import gzip
import json
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache

from lexicon.arabic.packages import data_file, database
from lexicon.arabic.spelling import FATHA
from lexicon.arabic.transliteration import to_arabic
from lexicon.arabic.vowelling import headword, letters, plain_alefs

Listed = tuple[
    str, str, float
]  # lemma, part of speech ("" where the list does not say), share of running text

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
    """AlKhalil's list, counted on classical and modern texts. Only its verbs keep their last vowel."""
    for written, share in _map("DATA.MSA-LEMMA.ALL-train.map.jsonl.gz"):
        verb = written.endswith(FATHA)
        yield headword(written, verb=verb), "v" if verb else "", share


def lemmas_by_spelling() -> dict[str, Counter[str]]:
    """For each spelling in AlKhalil's tagged corpus, how often it had each `usage_key`."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    with gzip.open(
        data_file("farahidi", "data/DATA.MSA.ALL.TRAIN.141809.lm.gz"), "rt", encoding="ascii"
    ) as lines:
        for line in lines:
            if line.startswith("B "):
                _, _, spelling, _, *lemmas = line.split()
                for lemma, count in zip(lemmas[1::3], lemmas[2::3], strict=True):
                    counts[to_arabic(spelling)][_tagged_key(lemma)] += int(count)
    return counts


def usage_key(lemma: str) -> str:
    """A lemma's letters and a verb's last vowel: corpora that vowel a word differently agree on these."""
    return plain_alefs(letters(lemma)) + (FATHA if lemma.endswith((FATHA, FATHA + "\u0651")) else "")


@cache
def _tagged_key(latin: str) -> str:
    return usage_key(to_arabic(latin))


def _map(name: str) -> Iterator[tuple[str, float]]:
    lines = gzip.decompress(data_file("farahidi", f"data/{name}").read_bytes()).splitlines()
    return ((row["key"], row["value"]) for row in json.loads(b"[" + b",".join(lines) + b"]"))
