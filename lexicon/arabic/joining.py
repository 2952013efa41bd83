"""Which kinds of stem can stand between a prefix and a suffix, and what the word then is."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from lexicon.arabic.context import Cue, Role
from lexicon.arabic.function_words import PRONOUNS


class Frame(NamedTuple):
    odds: float
    role: Role
    cue: Cue
    proclitics: int  # letters
    pronoun: int  # letters


class Grammar:
    def __init__(self, tables: dict[str, Any]) -> None:
        self.prefixes, self.suffixes = tables["prefixes"], tables["suffixes"]
        self._stems_after = {key: set(value) for key, value in tables["stems_after"].items()}
        self._suffixes_after = {key: set(value) for key, value in tables["suffixes_after"].items()}
        self._stems_before = tables["stems_before"]
        self._frames: dict[tuple[str, str], dict[str, Frame]] = {}

    def frames(self, prefix: str, suffix: str) -> dict[str, Frame]:
        """The likeliest frame for each category of stem."""
        if (prefix, suffix) not in self._frames:
            self._frames[prefix, suffix] = dict(
                sorted(self._all_frames(prefix, suffix), key=lambda one: one[1].odds)
            )
        return self._frames[prefix, suffix]

    def _all_frames(self, prefix: str, suffix: str) -> Iterator[tuple[str, Frame]]:
        for before, first_odds, opening in self.prefixes[prefix]:
            for after, last_odds, closing in self.suffixes[suffix]:
                if after in self._suffixes_after.get(before, ()) and _agree(before, opening, closing):
                    for stem, odds in self._stems_before.get(after, {}).items():
                        if stem in self._stems_after.get(before, ()) and not (
                            "i" in opening and "Pass" in stem
                        ):
                            features = opening + closing
                            yield stem, _frame(first_odds * odds * last_odds, stem, prefix, suffix, features)


def _agree(prefix_category: str, opening: str, closing: str) -> bool:
    if "e" in closing:
        return prefix_category.startswith("IV")
    return not ("i" in opening and "m" in closing)  # an imperative has no indicative ending


def _frame(odds: float, category: str, prefix: str, suffix: str, features: str) -> Frame:
    role, cue = _place(category, features)
    proclitics = len(prefix)
    if category.startswith("IV"):
        proclitics = len(prefix.rstrip("اأ")) if "i" in features else proclitics - 1
    pronoun = next((len(one) for one in PRONOUNS if suffix.endswith(one)), 0) if "p" in features else 0
    return Frame(odds, Role.ANY if "c" in features else role, cue, proclitics, pronoun)


def _place(category: str, features: str) -> tuple[Role, Cue]:
    if category[1:2] == "V":
        return Role.PRESENT if category[0] == "I" and "i" not in features else Role.PAST, Cue.ARGUMENT
    if category[0] == "F":
        return Role.PARTICLE, Cue.NONE
    if "d" in features:
        return Role.THE_NOUN, Cue.ATTRIBUTE
    return Role.NOUN, Cue.ATTRIBUTE if "p" in features else Cue.GENITIVE
