"""Places in the corpus, as the encoder is asked about them."""

from collections.abc import Iterable, Sequence

from corpus.bodies import slices
from corpus.current import current_corpus
from history.encoder.judge import Usage

_REACH = 160  # characters
_MOST, _COMMON = 300, 20  # uses at most, of words that have this many


def usages_at(word: str, places: Sequence[tuple[int, int]]) -> list[Usage]:
    """Each place is a text's id and an offset."""
    passages = slices([(text, offset - _REACH, offset + _REACH) for text, offset in places]) if places else []
    return [
        Usage(word, text, min(offset, _REACH)) for text, (_, offset) in zip(passages, places, strict=True)
    ]


def some_uses(words: Iterable[str]) -> list[Usage]:
    """Two of each word, from far apart in the corpus."""
    corpus = current_corpus()
    found: list[Usage] = []
    for word in words:
        if len(found) < _MOST and len(positions := corpus.find(word)) >= _COMMON:
            uses = corpus.uses(positions[[len(positions) // 3, 2 * len(positions) // 3]])
            found += usages_at(word, list(zip(uses.text_ids.tolist(), uses.offsets.tolist(), strict=True)))
    return found
