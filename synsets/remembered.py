"""Comparisons of spellings, remembered for the pages that make the same thousands of them each time."""

from functools import lru_cache

from lexicon.arabic.spelling import compatible, search_key

known_key = lru_cache(maxsize=200_000)(search_key)
known_compatible = lru_cache(maxsize=200_000)(compatible)
