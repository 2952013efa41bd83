"""What a method hands over for review."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True, slots=True)
class Candidate:
    synset: str
    lemma: str
    score: float
    methods: tuple[str, ...]
    evidence: dict[str, Any]
