"""Time importing, exporting and searching Arabic WordNet, beside the `wn` library on the same file.

Usage: python -m benchmarks.wordnet_files, on a home with `pwn` and `awn`. It leaves the home as it was.
"""

import os
import random
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import wn

from warraq.session import site

WORDS = 300


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def measure(folder: Path) -> dict[str, tuple[float, float]]:
    from lexicon.formats.saving import save
    from lexicon.roles import system_user
    from synsets.models import Member
    from synsets.wordnet.exporting import export_wordnet
    from synsets.wordnet.importing import import_files
    from synsets.wordnet.search import search

    file, wn.config.data_directory = folder / "awn.xml", folder
    words = random.Random(1).sample(sorted(Member.objects.values_list("lemma", flat=True)), WORDS)
    ours = [seconds(lambda: save(file, export_wordnet("xml"))), seconds(lambda: list(map(search, words)))]
    Member.objects.all().delete()
    ours.append(seconds(lambda: import_files(system_user(), [file])))

    adding = seconds(lambda: wn.add(file, progress_handler=None))
    peer = wn.Wordnet("warraq")
    theirs = [seconds(lambda: wn.export(peer.lexicons(), folder / "wn.xml", version="1.1"))]
    theirs += [seconds(lambda: list(map(peer.synsets, words))), adding]
    tasks = ("export WN-LMF", f"search for {WORDS} words", "import WN-LMF")
    return dict(zip(tasks, zip(ours, theirs, strict=True), strict=True))


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "warraq.settings")
    with site(), tempfile.TemporaryDirectory() as folder:
        from django.db import transaction

        with transaction.atomic():
            for task, (ours, theirs) in measure(Path(folder)).items():
                print(f"{task:22} Warraq {ours:6.2f} s   wn {theirs:6.2f} s")
            transaction.set_rollback(True)


if __name__ == "__main__":
    main()
