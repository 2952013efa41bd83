"""Time the mARkdown reader beside OpenITI's own parser, and the other readers alone.

Usage: python -m benchmarks.reading_texts [MIRROR]; by default, WARRAQ_MIRROR
"""

import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import oimdp

from corpus.formats.reading import read_file
from lexicon.errors import BadInput
from lexicon.formats.archives import File, walk

EVERY = 8  # one OpenITI file in so many


def seconds(read: Callable[[File], object], files: list[File]) -> float:
    started = time.process_time()
    for file in files:
        with suppress(BadInput):  # a few articles hold no Arabic
            read(file)
    return time.process_time() - started


def with_oimdp(file: File) -> str:
    return oimdp.parse(file.data.decode("utf-8-sig")).get_clean_text()


def report(name: str, read: Callable[[File], object], files: list[File]) -> None:
    taken, megabytes = seconds(read, files), sum(len(file.data) for file in files) / 1e6
    print(f"{name:22}{len(files):6} files {megabytes:6.1f} MB {taken:6.2f} s {megabytes / taken:6.1f} MB/s")


def main(corpus: Path) -> None:
    sample = list(walk(sorted((corpus / "openiti/texts").iterdir())[::EVERY]))
    report("mARkdown, oimdp", with_oimdp, sample)
    report("mARkdown, Warraq", read_file, sample)
    report("TEI, Warraq", read_file, list(walk([corpus / "modern/muqtabas"])))
    report("WikiExtractor, Warraq", read_file, list(walk(corpus.glob("modern/wikipedia*"))))


if __name__ == "__main__":
    main(Path(sys.argv[1] if sys.argv[1:] else os.environ["WARRAQ_MIRROR"]) / "corpus")
