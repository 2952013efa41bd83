"""One row of a bilingual lexicon, whatever file it came from."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class BilingualSense:
    arabic: str
    english: str  # The whole gloss, which may list several equivalents.
    pos: str = ""  # WordNet's n, v, a or r; empty where the source does not say.
    root: str = ""
