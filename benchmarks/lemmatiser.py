"""Time the lemmatiser beside farahidi and Buckwalter's plain tables, on the words of the Quran."""

import os
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from lexicon.arabic.derivation import family
from lexicon.arabic.evaluation.baselines import PlainBuckwalter, farahidi_in_context
from lexicon.arabic.evaluation.scoring import in_context
from lexicon.arabic.facts import describe
from lexicon.arabic.lemmatiser import Lemmatiser
from lexicon.arabic.tables import open_tables
from warraq.session import site

_FOR_FARAHIDI = 60  # verses


def seconds(work: Callable[[], object]) -> float:
    started = time.process_time()
    work()
    return time.process_time() - started


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "warraq.settings")
    with site():
        from lexicon.morphology import gold_texts

        verses = [[word.spelling for word in verse.words] for verse in gold_texts()["Quran"]]
    with tempfile.TemporaryDirectory() as folder:
        print(f"Building the tables: {seconds(partial(open_tables, Path(folder))):.1f} s")
        print(f"Opening them: {seconds(partial(Lemmatiser.open, Path(folder))):.2f} s")
        compare(Lemmatiser.open(Path(folder)), verses)


def compare(lemmatiser: Lemmatiser, verses: list[list[str]]) -> None:
    spellings, few = (
        sorted({word for verse in verses for word in verse}),
        verses[:: len(verses) // _FOR_FARAHIDI],
    )
    farahidi_in_context(verses[:5])  # it loads its tables on first use
    rates = {
        "Warraq, new spellings": (len(spellings), lambda: list(map(lemmatiser.readings, spellings))),
        "Buckwalter's tables, new spellings": (len(spellings), partial(PlainBuckwalter(), [spellings])),
        "Warraq, words in context": (sum(map(len, verses)), partial(in_context(lemmatiser), verses)),
        "farahidi, words in context": (sum(map(len, few)), partial(farahidi_in_context, few)),
    }
    for name, (count, work) in rates.items():
        print(f"{name}: {count / seconds(work):,.0f} a second")
    lemmas = sorted({(reading.lemma, reading.pos) for reading, *_ in map(lemmatiser.readings, spellings)})
    verbs = [lemma for lemma, pos in lemmas if pos == "v"]
    print(
        f"A word's facts: {seconds(lambda: [describe(*one) for one in lemmas]) / len(lemmas) * 1000:.2f} ms"
    )
    print(f"A verb's family: {seconds(lambda: list(map(family, verbs))) / len(verbs) * 1000:.2f} ms")


if __name__ == "__main__":
    main()
