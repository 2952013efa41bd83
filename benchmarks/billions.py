"""Open and search an index of 7.6 billion words, made by mapping the home's own segments again and again.

Usage, on a home with texts: python -m benchmarks.billions
Positions, open files, texts and marks are as many as at that size. The vocabulary is the home's, and no page
has to be read from disk. Times are processor seconds.
"""

import json
import os
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

import numpy as np

from corpus.index.corpus import Corpus
from corpus.index.hits import Hits
from corpus.index.query import Filter, Query
from corpus.index.search import search
from corpus.index.store import MANIFEST, Index
from corpus.statistics.profile import profile
from warraq.session import site

WORDS = 7_600_000_000
QUERIES = {
    "a rare word": Query("إسطرلاب"),
    "a common word": Query("بحر"),
    "a very common word": Query("كان"),
    "the same in one text": Query("كان", texts=Filter(text_ids=[100])),
    "a phrase": Query("بيت المال"),
}

T = TypeVar("T")


def timed(label: str, work: Callable[[], T]) -> T:
    started, result = time.process_time(), work()
    private = int(Path("/proc/self/status").read_text().split("RssAnon:")[1].split()[0]) >> 10
    print(f"{label:34}{time.process_time() - started:7.2f} s, then {private:,} MB held", flush=True)
    return result


def repeated_index(real: Index, copies: int, step: int, folder: Path) -> Index:
    assert real.folder
    for path in real.folder.iterdir():
        if path.name != MANIFEST:
            (folder / path.name).symlink_to(path)
    (folder / MANIFEST).write_text(json.dumps({"segments": real.names * copies}))
    index = Index(folder)
    index.text_ids = (np.arange(copies)[:, None] * step + real.text_ids).ravel()
    return index


def repeated_corpus(real: Corpus, folder: Path) -> Corpus:
    from corpus.opening import stored_marks

    copies, step = -(-WORDS // int(real.index.bases[-1])), int(real.texts.ids.max()) + 1
    index = timed("mapping the index", lambda: repeated_index(real.index, copies, step, folder))
    facts = [text._replace(id=text.id + copy * step) for copy in range(copies) for text in real.texts.facts]
    marks = (np.arange(copies)[:, None, None] * [step, 0, 0, 0] + stored_marks()).reshape(-1, 4)
    print(
        f"{index.bases[-1]:,} words, {len(index.names)} segments, {len(facts):,} texts, {len(marks):,} marks"
    )
    return timed("laying texts and marks over it", lambda: Corpus(index, facts, marks))


def first_page(corpus: Corpus, query: Query) -> int:
    from corpus.concordance.summary import summarise

    result = search(corpus, query)
    Hits(result)[:50]
    return summarise(result).total


def main() -> None:
    with site(), TemporaryDirectory() as folder:
        from corpus.current import current_corpus

        corpus = repeated_corpus(current_corpus(), Path(folder))
    for label, query in QUERIES.items():
        print(f"  {timed(label, lambda query=query: first_page(corpus, query)):,} uses")
    timed("counting for trends", lambda: profile(corpus, corpus.texts.live))


if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "warraq.settings")
    main()
