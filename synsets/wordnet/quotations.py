"""Find sentences of the corpus in which a word stands near the other words of its synset."""

import re
from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from corpus.concordance.lines import Line, lines_at
from corpus.current import current_corpus
from corpus.index.corpus import Corpus
from corpus.index.flags import SENTENCE
from corpus.statistics.examples import good_examples
from lexicon.arabic.spelling import bare

_SAMPLE, _WINDOW, _EACH = 4000, 8, 3
_LOOSE_ENDS = ' "،؛:,-'
_SENTENCE_END = re.compile(r"[.!?؟\n]")


def quotations(lemmas: Sequence[str], clues: Mapping[str, int]) -> Iterator[tuple[str, str, str]]:
    """The word, a sentence and its source. Examples are exported, so restricted texts give none."""
    corpus = current_corpus(public=True, made_up=False)
    if not corpus.words:
        return
    weights = np.zeros(len(corpus.lemmas) + 1)  # the last is for -1, past the sentence's end
    for clue, weight in clues.items():
        weights[corpus.lemmas.find(bare(clue))] = weight  # unvowelled text may be read as any homograph
    for lemma in lemmas:
        uses = corpus.uses(_telling(corpus, lemma, weights))
        for line in lines_at(zip(uses.text_ids, uses.offsets, uses.lengths, strict=True), width=90):
            yield lemma, _sentence(line), "، ".join(filter(None, (line.text.author, line.text.title)))


def _telling(corpus: Corpus, lemma: str, weights: np.ndarray) -> np.ndarray:
    """The uses with most clues around them, among those that read well."""
    positions = corpus.find(lemma) if " " not in lemma else np.array([], np.int64)
    if not len(positions):
        return positions
    positions, weights = positions[:: len(positions) // _SAMPLE + 1], weights.copy()
    weights[corpus.lemmas.find(bare(lemma))] = 0
    support = weights[corpus.windows(positions, _WINDOW, stop=SENTENCE)].max(axis=1)
    return good_examples(corpus, positions[support == support.max()], _EACH)


def _sentence(line: Line) -> str:
    before, after = _SENTENCE_END.split(line.before)[-1], _SENTENCE_END.split(line.after)[0]
    before, after = " ".join(before.split(" ")[-_WINDOW - 1 :]), " ".join(after.split(" ")[: _WINDOW + 1])
    return " ".join(f"{before}{line.match}{after}".split()).strip(_LOOSE_ENDS)
