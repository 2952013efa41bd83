"""Merge the glosses that say the same thing, and keep the handful of senses with the most support."""

from collections.abc import Sequence

import numpy as np

from history.methods.records import Gloss, Sense
from history.methods.wording import Bag, Reader

SAME = 0.42
MOST_SENSES = 7
_MOST_GLOSSES = 150


def similarities(reader: Reader, word: str, texts: Sequence[str]) -> np.ndarray:
    """Each gloss against each, from 0 to 1: by their topics, and by how their words pair off."""
    bags, model = [reader.definition(word, text) for text in texts], reader.model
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


def merge(reader: Reader, word: str, glosses: Sequence[Gloss]) -> list[Sense]:
    """The best supported first."""
    readable = [gloss for gloss in glosses if len(reader.definition(word, gloss.text))][:_MOST_GLOSSES]
    alike = similarities(reader, word, [gloss.text for gloss in readable])
    terms = [reader.definition(word, gloss.text) for gloss in readable]
    senses = [
        Sense(
            tuple(
                readable[at]
                for at in sorted(group, key=lambda at: -_merit(readable[at], terms[at], alike[at, group]))
            )
        )
        for group in _groups(alike)
    ]
    return sorted(senses, key=lambda sense: -support(sense))


def support(sense: Sense) -> float:
    """The number of books that give it. Modern ones list senses one by one, and so count for more."""
    books = {(gloss.source, gloss.year_ah) for gloss in sense.glosses}
    return sum(1.5 if year is None else 1 for _, year in books) + 0.1 * len(sense.glosses)


def _groups(alike: np.ndarray) -> list[list[int]]:
    """Agglomerative clustering, halfway between single and average linkage."""
    groups = {at: [at] for at in range(len(alike))}
    links = alike - 2 * np.eye(len(alike))
    while len(groups) > 1 and links.max() >= SAME:
        kept, gone = divmod(int(links.argmax()), len(links))
        mean = np.average(links[[kept, gone]], axis=0, weights=[len(groups[kept]), len(groups[gone])])
        links[kept] = links[:, kept] = 0.75 * mean + 0.25 * links[[kept, gone]].max(axis=0)
        links[gone] = links[:, gone] = links[kept, kept] = -1
        groups[kept] += groups.pop(gone)
    return list(groups.values())


def _merit(gloss: Gloss, terms: Bag, alike: np.ndarray) -> float:
    """A sense is headed by an Arabic gloss that is central to it, of a few words, and plain to a modern reader."""
    arabic, length = not gloss.text[:12].isascii(), len(gloss.text.split())
    return (
        arabic
        + float(alike.mean())
        + 0.1 * (gloss.year_ah is None)
        - 0.02 * abs(length - 6)
        + 0.02 * min(len(terms), 3)
    )
