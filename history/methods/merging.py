"""Merge the glosses that say the same thing into senses."""

from collections.abc import Sequence

import numpy as np

from history.methods.records import Gloss, Sense
from history.methods.wording import Bag, Reader

SAME = 0.4
AKIN, HANDFUL = 0.31, 5  # while there are more senses than a handful, the merely akin are merged too
LISTED_APART = 0.18  # a modern dictionary that numbers two senses apart means them to differ
_MOST_GLOSSES = 150
# They point elsewhere and define nothing: "well known", "a noun from it", "the verb", "the verbal noun".
_POINTERS = frozenset(("معروف", "عربي", "اسم", "فعل", "مصدر", "جمع", "واحد", "واحدة", "لغة", "مثل", "معنى"))


def readable(reader: Reader, word: str, glosses: Sequence[Gloss]) -> list[Gloss]:
    """The glosses that have something to compare with a context."""

    def says_something(gloss: Gloss) -> bool:
        terms = reader.terms(word, Gloss(gloss.text))
        return any(reader.model.words[row] not in _POINTERS for row in terms.rows[terms.weights > 0.12])

    return list(filter(says_something, glosses[-_MOST_GLOSSES:]))


def similarities(reader: Reader, word: str, glosses: Sequence[Gloss]) -> np.ndarray:
    """Each gloss against each, from 0 to 1: by their topics, and by how their words pair off."""
    bags, model = [reader.terms(word, gloss) for gloss in glosses], reader.model
    rows = np.unique(np.concatenate([bag.rows for bag in bags] + [np.empty(0, np.intp)]))
    alike = np.maximum(model.vectors[rows] @ model.vectors[rows].T, 0)
    weights, nearest = np.zeros((2, len(bags), len(rows)), np.float32)
    for at, bag in enumerate(bags):
        places = np.searchsorted(rows, bag.rows)
        weights[at, places] = bag.weights**2 / (bag.weights**2).sum()
        nearest[at] = alike[places].max(axis=0, initial=0)
    covered = weights @ nearest.T
    directions = np.array([bag.direction(model) for bag in bags]).reshape(len(bags), model.vectors.shape[1])
    # A short gloss that a long one contains says the same as it.
    paired = 0.7 * np.maximum(covered, covered.T) + 0.3 * np.minimum(covered, covered.T)
    return (np.maximum(directions @ directions.T, 0) + paired) / 2


def merge(
    reader: Reader, word: str, glosses: Sequence[Gloss], in_use: np.ndarray, apart: np.ndarray
) -> list[Sense]:
    """`in_use` is how alike the uses of two glosses are, from -1 to 1; those marked `apart` never merge."""
    alike = 0.65 * similarities(reader, word, glosses) + 0.35 * in_use
    books = np.array([gloss.source if gloss.year_ah is None else "" for gloss in glosses], str)
    links = alike - LISTED_APART * ((books[:, None] == books) & (books != ""))
    terms = [reader.terms(word, gloss) for gloss in glosses]

    def as_sense(group: list[int]) -> Sense:
        merits = {at: _merit(glosses[at], terms[at], alike[at, group]) for at in group}
        return Sense(tuple(glosses[at] for at in sorted(group, key=lambda at: -merits[at])))

    return list(map(as_sense, _groups(np.where(apart, -np.inf, links))))


def support(sense: Sense) -> float:
    """The number of books that give it. Modern ones list senses one by one, and so count for more."""
    books = {(gloss.source, gloss.year_ah) for gloss in sense.glosses}
    return sum(1.5 if year is None else 1 for _, year in books) + 0.1 * len(sense.glosses)


def _groups(alike: np.ndarray) -> list[list[int]]:
    """Agglomerative clustering by average linkage."""
    groups = {at: [at] for at in range(len(alike))}
    links = np.where(np.eye(len(alike), dtype=bool), -np.inf, alike)
    while len(groups) > 1 and links.max() >= (AKIN if len(groups) > HANDFUL else SAME):
        kept, gone = divmod(int(links.argmax()), len(links))
        ours, theirs = len(groups[kept]), len(groups[gone])
        links[kept] = links[:, kept] = (ours * links[kept] + theirs * links[gone]) / (ours + theirs)
        links[gone] = links[:, gone] = -np.inf
        groups[kept] += groups.pop(gone)
    return list(groups.values())


def _merit(gloss: Gloss, terms: Bag, alike: np.ndarray) -> float:
    """A sense is headed by a short Arabic gloss that is central to it, a modern one if it may be."""
    arabic, excess = max(gloss.text) > "ء" and not gloss.text[:6].isascii(), abs(len(gloss.text.split()) - 6)
    return (
        arabic + float(alike.mean()) + 0.05 * (gloss.year_ah is None) + 0.02 * (min(len(terms), 3) - excess)
    )
