"""Model-written modern sentences for the main senses of common words.

Dictionaries' examples are a few words long. These are whole sentences, and there are several for each sense.
"""

from functools import cache
from pathlib import Path

from history.encoder.pairs import WRITTEN, Context, Headword
from lexicon.arabic.spelling import bare

# A sense on each line: word, part of speech, gloss, and sentences with the target between asterisks.
_FILE = Path(__file__).with_suffix(".tsv")


def written_headwords() -> list[Headword]:
    return [each for homographs in _by_word().values() for each in homographs]


def written_senses(word: str) -> list[list[Context]]:
    """The sentences of each sense, of the noun and the verb alike."""
    return [contexts for each in _by_word().get(bare(word), []) for contexts in each.senses.values()]


@cache
def _by_word() -> dict[str, list[Headword]]:
    senses: dict[tuple[str, str], dict[str, list[Context]]] = {}
    for line in _FILE.read_text(encoding="utf-8").splitlines():
        word, pos, gloss, *sentences = line.split("\t")
        contexts = [Context(*map(str.strip, sentence.split("*"))) for sentence in sentences]
        senses.setdefault((word, pos), {})[gloss] = contexts
    found: dict[str, list[Headword]] = {}
    for (word, pos), glosses in senses.items():
        found.setdefault(word, []).append(Headword(word, pos, glosses, WRITTEN, f"{WRITTEN} {pos}"))
    return found
