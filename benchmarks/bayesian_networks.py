"""The noisy-or engine against pgmpy's variable elimination, on the networks of real verbs.

Usage: python -m benchmarks.bayesian_networks
It needs a home with `pwn`, `awn` and `lexicons`. Both engines give every synset's posterior.
"""

import multiprocessing
import os
import resource
import time
import timeit
from multiprocessing.connection import Connection

import numpy as np
import psutil

from lexicon.arabic.spelling import clean
from synsets.garbage import uncollected
from synsets.methods.exact import exact_posteriors
from synsets.methods.graph import ENGLISH, SYNSET, Graph, Layers
from synsets.methods.knowledge import Knowledge
from synsets.methods.noisy_or import Network, posteriors
from warraq.session import site

PAPERS_VERBS = clean("عَامَلَ أَعْقَبَ صَقَلَ رَتَّبَ أَخَّرَ أَخْبَرَ رَشَّحَ غَامَرَ أَشْبَعَ أَخْرَجَ دَرَسَ").split()
OTHER_VERBS = 10
SECONDS, MEMORY = 5, 2 << 30  # What pgmpy may spend on one network.


def within_limits(network: Network, nodes: np.ndarray, results: Connection) -> None:
    room = psutil.Process().memory_info().vms + MEMORY
    resource.setrlimit(resource.RLIMIT_AS, (room, room))
    start = time.perf_counter()
    try:
        results.send((exact_posteriors(network, nodes), time.perf_counter() - start))
    except (MemoryError, ValueError):
        results.send(None)


def from_pgmpy(network: Network, nodes: np.ndarray) -> tuple[np.ndarray, float] | None:
    receiver, sender = multiprocessing.Pipe(duplex=False)
    process = multiprocessing.get_context("fork").Process(target=within_limits, args=(network, nodes, sender))
    process.start()
    result = receiver.recv() if receiver.poll(SECONDS) else None
    process.kill()
    process.join()
    return result


def compare(verb: str, graph: Graph) -> tuple[float, float] | None:
    """Print a row, and give the largest error and the speed-up if pgmpy finished."""
    synsets = np.flatnonzero(graph.layers == SYNSET)
    ours = min(timeit.repeat(lambda: posteriors(graph.network), number=1, repeat=5))
    row = f"{len(graph.keys):5} {(graph.layers == ENGLISH).sum():7} {len(synsets):7} {ours * 1000:9.2f}"
    if (exact := from_pgmpy(graph.network, synsets)) is None:
        print(f"{row} {'unfinished':>10} {'':9} {verb}")
        return None
    error = np.abs(posteriors(graph.network)[synsets] - exact[0]).max()
    print(f"{row} {exact[1] * 1000:10.0f} {error:9.1e} {verb}")
    return error, exact[1] / ours


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "warraq.settings")
    with site(), uncollected():
        from synsets.proposal_inputs import gather

        knowledge = Knowledge(gather(with_corpus=False))
    layers, vocabulary = Layers(knowledge.translations, knowledge.concepts), knowledge.translations.vocabulary
    translated = np.flatnonzero(knowledge.is_verb & (np.diff(layers.english.indptr) > 0))
    others = np.random.default_rng(1).choice(translated, OTHER_VERBS, replace=False)
    print("nodes English synsets   ours ms   pgmpy ms     error verb")
    results = [
        compare(
            knowledge.words[verb].lemma, layers.graph(np.flatnonzero(layers.family == layers.family[verb]))
        )
        for verb in [*(vocabulary.find(verb, True)[0] for verb in PAPERS_VERBS), *others]
    ]
    errors, ratios = zip(*filter(None, results), strict=True)
    print(f"pgmpy finished {len(errors)} of {len(results)}; largest error {max(errors):.1e}")
    print(f"times faster: median {np.median(ratios):.0f}, least {min(ratios):.0f}")
    start = time.perf_counter()
    layers.scores()
    print(f"all {layers.family.max() + 1} networks, built and solved: {time.perf_counter() - start:.1f} s")


if __name__ == "__main__":
    main()
