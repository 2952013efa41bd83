"""A passage that is like a dictionary's example probably means what that example's gloss says."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from history.methods.records import Gloss
from history.methods.wording import Passage, Reader, Word

_SHARPNESS, _FORM = 7, 0.7
_UNLIKE = 0.35  # the cosine of a made-up precedent that says nothing, and takes the weight if none is nearer
_MOST = 200


class _Precedent(NamedTuple):
    head: Word | None
    context: np.ndarray
    gloss: np.ndarray


class Precedents:
    def __init__(self, reader: Reader, glosses_of: Callable[[str], Sequence[Gloss]]) -> None:
        self._reader, self._glosses_of = reader, glosses_of
        self._known = lru_cache(maxsize=256)(self._read)

    def direction(self, word: str, passage: Passage) -> np.ndarray:
        """From the mean gloss of the word's examples towards the glosses of those like this passage."""
        model, head = self._reader.model, passage.at(0)
        known = self._known(word) + (self._known(head.lemma) if head and head.lemma != word else [])
        if not known:
            return np.zeros(model.vectors.shape[1])
        heads, contexts, glosses = zip(*known, strict=True)
        forms = np.array([head.agreement(each) if head and each else 0 for each in heads])
        cosines = np.array(contexts) @ self._reader.context(passage).direction(model)
        odds = np.exp(_SHARPNESS * (cosines - _UNLIKE) + _FORM * forms)
        return (odds - odds.mean()) / (odds.sum() + 1) @ np.array(glosses)

    def _read(self, word: str) -> list[_Precedent]:
        reader, found = self._reader, []
        shown = [(gloss, example) for gloss in self._glosses_of(word) for example in gloss.examples]
        for gloss, example in shown[-_MOST:]:
            passage = reader.passage(word, example)
            context, terms = reader.context(passage), reader.terms(word, Gloss(gloss.text))
            if len(context) and len(terms):
                found.append(
                    _Precedent(passage.at(0), context.direction(reader.model), terms.direction(reader.model))
                )
        return found
