"""Time GraPaVec and the default model beside one epoch of gensim's skip-gram, on the corpus in WARRAQ_HOME.

Each starts from the same tokens and ends with its vectors in memory. gensim gets its fastest
input, a file, and is not charged for writing it or for building its vocabulary.
"""

import os
import resource
import subprocess
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from corpus.vectors.building import Builder, Recipe
from corpus.vectors.counting import ShardCounter
from corpus.vectors.reading import read_stream
from corpus.vectors.stream import Stream
from corpus.vectors.trained import BASELINE, Sentences
from warraq.session import site


class Cost(NamedTuple):
    seconds: float
    processor_seconds: float
    gigabytes: float


def skipgram(stream: Stream, folder: Path) -> Callable[[], object]:
    from gensim.models import Word2Vec

    with (path := folder / "sentences").open("w") as file:
        file.writelines(" ".join(map(str, sentence)) + "\n" for sentence in Sentences(stream.tokens))
    counts = stream.vocabulary.counts.tolist()
    model = Word2Vec(
        sg=1, vector_size=BASELINE.dimensions, window=BASELINE.window, min_count=1, workers=os.cpu_count()
    )
    model.build_vocab_from_freq({str(row): count for row, count in enumerate(counts)})
    return lambda: model.train(corpus_file=str(path), total_words=sum(counts), epochs=1)


def warraq(stream: Stream, folder: Path, model: str) -> Callable[[], object]:
    from corpus.semantics.computing import dictionaries

    def build(stream: Stream, model: str) -> object:
        counter = ShardCounter(stream.tokens, len(stream.vocabulary), folder)
        return Builder(stream, counter, Recipe(model), lambda *_: None).build(dictionaries)

    # Loading compiled code is a cost of starting a process, as importing gensim is.
    build(Stream(stream.tokens[:50_000], stream.vocabulary, 5_000_000, stream.conjuncts[:, :9]), "grapavec")
    return lambda: build(stream, model)


def measure(model: str) -> Cost:
    with site(), TemporaryDirectory() as scratch:
        from corpus.current import current_corpus

        stream, folder = read_stream(current_corpus()), Path(scratch)
        work = skipgram(stream, folder) if model == "skipgram" else warraq(stream, folder, model)
        began, spent = time.perf_counter(), time.process_time()
        work()
        memory = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20
        return Cost(time.perf_counter() - began, time.process_time() - spent, memory)


def main() -> None:
    costs = {}
    with site():
        for model in ("skipgram", "grapavec", "default"):
            with ProcessPoolExecutor(1, get_context("spawn")) as process:
                cost = costs[model] = process.submit(measure, model).result()
            speed = costs["skipgram"].seconds / cost.seconds
            print(
                "{}: {:.1f} s, {:.1f} processor s, {:.1f} GB;".format(model, *cost),
                f"{speed:.1f} ×",
                flush=True,
            )
        began = time.perf_counter()
        subprocess.run([sys.executable, "-m", "warraq", "run", "vectors"], check=True, capture_output=True)
        print(f"warraq run vectors, from its start to the files on disk: {time.perf_counter() - began:.1f} s")


if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "warraq.settings")
    main()
