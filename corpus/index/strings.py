"""Lists of strings that are read and looked up in place, so that opening a vocabulary costs nothing."""

import re
from collections.abc import Iterable
from functools import cached_property
from hashlib import blake2b
from itertools import islice

import numpy as np

from corpus.index.arrays import Arrays, ranges, stable_order


def pack(strings: Iterable[str]) -> np.ndarray:
    return np.frombuffer("".join(f"{string}\n" for string in strings).encode(), np.uint8)


def unpack(packed: np.ndarray) -> list[str]:
    return packed.tobytes().decode().split("\n")[:-1]


def hashes(strings: Iterable[str]) -> np.ndarray:
    """64 bits each: among ten million strings, two collide once in 370,000 vocabularies."""
    digests = (blake2b(string.encode(errors="replace"), digest_size=8).digest() for string in strings)
    return np.frombuffer(b"".join(digests), np.int64)


class Strings:
    """Packed strings, by number."""

    def __init__(self, arrays: Arrays, name: str) -> None:
        self._packed, self._starts = arrays[name], arrays[f"{name}.starts"]

    @staticmethod
    def arrays(name: str, packed: np.ndarray) -> Arrays:
        ends = np.flatnonzero(packed == ord("\n")) + 1
        return {name: packed, f"{name}.starts": np.r_[0, ends]}

    def __len__(self) -> int:
        return len(self._starts) - 1

    def __getitem__(self, number: int) -> str:
        return self._packed[self._starts[number] : self._starts[number + 1] - 1].tobytes().decode()

    @cached_property
    def _lines(self) -> tuple[str, np.ndarray]:
        """Every string, each between two newlines, and where each ends."""
        letters = self._packed[self._packed & 0xC0 != 0x80]  # UTF-8 has one such byte for each letter
        return "\n" + self._packed.tobytes().decode(), np.flatnonzero(letters == ord("\n")) + 1

    def matching(self, pattern: str, most: int) -> np.ndarray:
        """The numbers of the first strings in which a regular expression matches up to the end."""
        lines, ends = self._lines
        found = islice(re.finditer(f"{pattern}(?=\n)", lines), most)
        return np.searchsorted(ends, np.fromiter((match.end() for match in found), np.int64))

    def joined(self, numbers: np.ndarray) -> str:
        """These strings, a line each."""
        return self._packed.take(ranges(self._starts[numbers], self._starts[numbers + 1])).tobytes().decode()

    def all(self) -> list[str]:
        return unpack(self._packed)


class Lookup:
    """From a key to the numbers of all that have it."""

    def __init__(self, arrays: Arrays, name: str) -> None:
        self.sorted, self.numbers = arrays[f"{name}.sorted"], arrays[f"{name}.numbers"]

    def extended(self, name: str, keys: np.ndarray) -> Arrays:
        """The arrays of this look-up with more keys, numbered on from its last. Only those are sorted."""
        order = stable_order(keys)
        places = np.searchsorted(self.sorted, keys[order], "right")
        return {
            f"{name}.sorted": np.insert(self.sorted, places, keys[order]),
            f"{name}.numbers": np.insert(self.numbers, places, order + len(self.numbers)),
        }

    def pairs(self, keys: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """For each match, which of the keys it was, and its number."""
        first, last = np.searchsorted(self.sorted, keys), np.searchsorted(self.sorted, keys, "right")
        return np.repeat(np.arange(len(keys)), last - first), self.numbers[ranges(first, last)]

    def find(self, keys: Iterable[str]) -> np.ndarray:
        return self.pairs(hashes(keys))[1]
