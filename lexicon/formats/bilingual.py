"""One row of a bilingual lexicon, whatever file it came from."""

import re
from typing import NamedTuple

_REMARK = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_SEPARATOR = re.compile(r"[;,:؛،]|\.(?: |$)")


class BilingualSense(NamedTuple):
    arabic: str
    english: str  # The whole gloss, which may list several equivalents.
    pos: str = ""  # WordNet's n, v, a or r; empty where the source does not say.
    root: str = ""


def equivalents(gloss: str) -> list[str]:
    """The English words and phrases that a gloss lists, without its remarks in brackets."""
    plain = _REMARK.sub(" ", _REMARK.sub(" ", gloss))  # Twice, for a remark within a remark.
    return [phrase for part in _SEPARATOR.split(plain) if (phrase := " ".join(part.split()))]
