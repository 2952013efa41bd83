"""Draw by lot. A number's lot depends on it and the seed alone, so the split of the work changes nothing."""

from collections.abc import Iterable

import numpy as np

from corpus.index.arrays import joined


def lots(numbers: np.ndarray, seed: int = 0) -> np.ndarray:
    """SplitMix64, which gives no two numbers the same lot."""
    mixed = numbers.astype(np.uint64) + np.uint64((seed + 1) * 0x9E3779B97F4A7C15 % 2**64)
    for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB)):
        mixed ^= mixed >> np.uint64(shift)
        mixed *= np.uint64(factor)
    return mixed ^ mixed >> np.uint64(31)


def draw(parts: Iterable[np.ndarray], most: int, seed: int = 0) -> np.ndarray:
    """At most so many of the positions, in their order. Twice as many, and one part, are held at a time."""
    kept: list[np.ndarray] = []
    bar = None
    for part in parts:
        kept.append(part if bar is None else part[lots(part, seed) < bar])
        if sum(map(len, kept)) > 2 * most:
            kept = [_lowest(joined(kept), most, seed)]
            bar = lots(kept[0], seed).max()
    return _lowest(kept[0] if len(kept) == 1 else joined(kept), most, seed)


def _lowest(positions: np.ndarray, most: int, seed: int) -> np.ndarray:
    if len(positions) <= most:
        return positions
    drawn = lots(positions, seed)
    return positions[drawn < np.partition(drawn, most)[most]]
