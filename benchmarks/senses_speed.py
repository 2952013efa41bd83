"""Time the sense methods: against gensim, a first draft, single passages, and with `job` the whole run.

Usage: python -m benchmarks.senses_speed [job], on a home with `library` and `dictionaries`.
"""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Sequence

import numpy as np
import psutil
from gensim.models import KeyedVectors

from history.methods.drafting import Drafter
from history.methods.occurrences import Occurrences
from history.methods.records import Sense, Verdict
from history.methods.telling import assignments
from warraq.session import site

USES = 10_000


def seconds(work: Callable[[], object], repeats: int = 1) -> float:
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return float(np.median(times))


def word_of_size(drafter: Drafter) -> str:
    """The noun whose number of uses is the nearest above USES."""
    lemmas, counts = drafter.corpus.lemmas, drafter.corpus.frequencies()
    larger = (lemmas[int(number)] for number in np.argsort(counts) if counts[number] >= USES)
    return next(lemma.spelling for lemma in larger if lemma.pos == "n")


def against_gensim(drafter: Drafter, word: str, found: Occurrences, senses: Sequence[Sense]) -> None:
    """Both sides start from the same lemmatised windows and vectors, and end with a sense for each use."""
    from history.drafting.store import current_tools

    model, published = drafter.model, current_tools().published("sum")
    vectors = KeyedVectors(model.vectors.shape[1])
    vectors.add_vectors(model.words, model.vectors[:-1])
    contexts = [[model.words[row] for row in window if row >= 0] for window in found.windows]
    rows = (published.rows(" ".join(gloss.text for gloss in sense.glosses)) for sense in senses)
    glosses = [[model.words[row] for row in own if row >= 0] or [model.words[0]] for own in rows]
    peer = seconds(
        lambda: [np.argmax([vectors.n_similarity(each, gloss) for gloss in glosses]) for each in contexts]
    )

    def assign() -> object:
        case = drafter.case(word, found)
        return assignments(case, drafter.weigh(case, senses))

    print(f"gensim, summed vectors, use by use: {peer:.2f} s")
    for name, work in (
        ("sum", lambda: published.scores(found.windows, senses, found.centuries)),
        ("default", assign),
    ):
        own = seconds(work, 5)
        print(f"{name}: {own * 1000:.0f} ms, {peer / own:.0f} times faster")


def interactive() -> None:
    from history.drafting.drafts import draft_word
    from history.drafting.passages import rank_senses
    from history.drafting.store import current_tools, prepare

    prepare()
    print(f"Opening the model and drafting a rare word: {seconds(lambda: draft_word('زرافة')):.2f} s")
    drafter = current_tools().drafter
    word = word_of_size(drafter)
    first = seconds(lambda: draft_word(word))
    draft = draft_word(word)
    senses, uses = [each.sense for each in draft.senses], draft.uses
    print(f"First draft of {word}, {len(uses)} uses, {len(senses)} senses: {first:.2f} s")
    verdicts = [Verdict(uses.text_ids[at], uses.offsets[at], 0) for at in range(0, len(uses), 500)]
    again = seconds(lambda: draft_word(word, senses, verdicts))
    print(f"Reassigning after {len(verdicts)} verdicts: {again:.2f} s")
    ranking = seconds(lambda: rank_senses(word, f"ذكر المؤلف {word} في أول الباب", None, senses), 21)
    print(f"Ranking its senses for one passage: {ranking * 1000:.1f} ms")
    against_gensim(drafter, word, drafter.occurrences(word), senses)


def whole_run() -> None:
    start, peak = time.perf_counter(), 0
    with subprocess.Popen([sys.executable, "-m", "warraq", "run", "senses"]) as command:
        while command.poll() is None:
            peak = max(peak, memory(psutil.Process(command.pid)))
            time.sleep(1)
    print(f"run senses: {time.perf_counter() - start:.0f} s, {peak / 1e9:.2f} GB at most")


def memory(parent: psutil.Process) -> int:
    """With its workers; pages that they share count once."""
    try:
        return sum(each.memory_full_info().pss for each in (parent, *parent.children(recursive=True)))
    except psutil.Error:
        return 0


if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "warraq.settings")
    if sys.argv[1:] == ["job"]:
        whole_run()
    else:
        with site():
            interactive()
