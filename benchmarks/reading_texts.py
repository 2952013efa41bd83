"""Time the mARkdown reader beside OpenITI's own parser, and the other readers alone.

Usage: python benchmarks/reading_texts.py MIRROR
"""

import sys
import time
from collections.abc import Callable
from pathlib import Path

import oimdp

from corpus.formats.reading import read_file
from lexicon.formats.archives import File, walk

EVERY = 8  # one OpenITI file in so many


def seconds(read: Callable[[File], object], files: list[File]) -> float:
    started = time.process_time()
    for file in files:
        read(file)
    return time.process_time() - started


def with_oimdp(file: File) -> str:
    return oimdp.parse(file.data.decode("utf-8-sig")).get_clean_text()


def oimdp_reads(file: File) -> bool:
    try:
        with_oimdp(file)
    except Exception:  # it raises the base class
        return False
    return True


def report(name: str, read: Callable[[File], object], files: list[File]) -> None:
    taken, megabytes = seconds(read, files), sum(len(file.data) for file in files) / 1e6
    print(f"{name:22}{len(files):6} files {megabytes:6.1f} MB {taken:6.2f} s {megabytes / taken:6.1f} MB/s")


def main(corpus: Path) -> None:
    sample = list(walk(sorted((corpus / "openiti/texts").iterdir())[::EVERY]))
    both_read = [file for file in sample if oimdp_reads(file)]
    print(f"oimdp fails on {len(sample) - len(both_read)} of {len(sample)} files, which are left out")
    report("mARkdown, oimdp", with_oimdp, both_read)
    report("mARkdown, Warraq", read_file, both_read)
    report("TEI, Warraq", read_file, list(walk([corpus / "modern/muqtabas"])))
    report("WikiExtractor, Warraq", read_file, list(walk(corpus.glob("modern/wikipedia*"))))


if __name__ == "__main__":
    main(Path(sys.argv[1]) / "corpus")
