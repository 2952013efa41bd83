"""Time GraPaVec and the default model beside gensim's skip-gram, on the corpus in WARRAQ_HOME.

The skip-gram model is kept, so `warraq evaluate vectors` scores the very run that was timed.
"""

import os
import resource
import shutil
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

from warraq.session import site


def measure(model: str) -> tuple[float, float]:
    """Seconds from the array of tokens to the saved model, and the process's peak memory in GB."""
    with site():
        from django.conf import settings

        from corpus.current import current_corpus
        from corpus.semantics.computing import dictionaries
        from corpus.vectors.building import Recipe
        from corpus.vectors.reading import read_stream
        from corpus.vectors.shelf import Shelf

        stream = read_stream(current_corpus())
        with TemporaryDirectory(dir=settings.HOME) as scratch:
            shelf = Shelf(Path(scratch), settings.CACHE / "vectors", dictionaries, lambda note: None)
            shutil.rmtree(folder := shelf.folder(stream, Recipe(model)), ignore_errors=True)
            began = time.perf_counter()
            shelf.build(stream, Recipe(model), folder)
            return time.perf_counter() - began, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20


def in_its_own_process(model: str) -> tuple[float, float]:
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        return process.submit(measure, model).result()


def whole_command() -> float:
    began = time.perf_counter()
    subprocess.run([sys.executable, "-m", "warraq", "run", "vectors"], check=True, capture_output=True)
    return time.perf_counter() - began


def main() -> None:
    from corpus.vectors.trained import BASELINE

    with site():
        seconds, memory = in_its_own_process("skipgram")
        epoch = seconds / BASELINE.epochs
        print(f"skip-gram, one epoch of {BASELINE.epochs}: {epoch:.1f} s, {memory:.1f} GB", flush=True)
        for model in ("grapavec", "default"):
            seconds, memory = in_its_own_process(model)
            print(
                f"{model}: {seconds:.1f} s, {memory:.1f} GB, {epoch / seconds:.1f} times as fast", flush=True
            )
        seconds = whole_command()
        print(f"warraq run vectors: {seconds:.1f} s, {epoch / seconds:.1f} times as fast")


if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "warraq.settings")
    main()
