"""The hidden-word test: hide some words from every synset, and see which senses come back."""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from lexicon.arabic.spelling import alef_key, is_vowelled
from synsets.methods.inputs import Membership
from synsets.methods.sparse import Array

HIDDEN_PERCENT = 15
_BANDS = 10


@dataclass(frozen=True, slots=True)
class Quality:
    candidates: int
    reach: float
    average_precision: float
    recall_at_71: float
    recall_at_90: float
    calibration_error: float


class HiddenWords:
    """Gold is the single words with a vowel mark. Words are compared by their letters, alefs made plain."""

    def __init__(self, members: Sequence[Membership], salt: str) -> None:
        keyed = [(member, alef_key(member.lemma)) for member in members]
        gold = {(member.synset, key) for member, key in keyed if " " not in key and is_vowelled(member.lemma)}
        self.keys = {key for _, key in gold if _percentile(salt + key) < HIDDEN_PERCENT}
        self.senses = {sense for sense in gold if sense[1] in self.keys}
        self._unmarked = {(member.synset, key) for member, key in keyed if key in self.keys} - gold
        self.synsets = {member.synset for member in members}
        self.remaining = [member for member, key in keyed if key not in self.keys]

    def judge(self, proposals: Iterable[tuple[str, str, float]], *, lenient: bool = False) -> Quality:
        """Proposals are a synset, a word's key and a score.

        A pair that the wordnet holds without a vowel mark is wrong or, if `lenient`, is not counted.
        """
        best: dict[tuple[str, str], float] = {}
        for synset, key, score in proposals:
            if (
                key in self.keys
                and synset in self.synsets
                and not (lenient and (synset, key) in self._unmarked)
            ):
                best[synset, key] = max(score, best.get((synset, key), 0))
        right = np.array([pair in self.senses for pair in best], bool)
        return quality(np.array(list(best.values())), right, len(self.senses))


def quality(scores: Array, right: Array, wanted: int) -> Quality:
    """Recall counts all the wanted senses, proposed or not. Equal scores stand or fall together."""
    if not len(scores) or not wanted:
        return Quality(len(scores), 0, 0, 0, 0, 0)
    level = np.unique(-scores, return_inverse=True)[1]
    found = np.bincount(level, right).cumsum()
    precision, recall = found / np.bincount(level).cumsum(), found / wanted
    band = np.minimum(scores * _BANDS, _BANDS - 1).astype(int)
    return Quality(
        candidates=len(scores),
        reach=recall[-1],
        average_precision=precision @ np.diff(recall, prepend=0),
        recall_at_71=recall[precision >= 0.71].max(initial=0),
        recall_at_90=recall[precision >= 0.9].max(initial=0),
        calibration_error=np.abs(np.bincount(band, scores - right)).sum() / len(scores),
    )


def _percentile(text: str) -> int:
    return int.from_bytes(hashlib.sha256(text.encode()).digest()[:8]) % 100
