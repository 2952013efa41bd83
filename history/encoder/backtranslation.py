"""Paraphrase contexts and glosses by way of English, and keep those that pass the checks."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from history.encoder.configurations import Paraphrases
from history.encoder.locating import locate_surely
from history.encoder.pairs import Headword, plain_gloss
from history.methods.wording import Reader
from lexicon.arabic.tokens import words

RoundTrip = Callable[[Sequence[tuple[str, str]]], list[str]]  # each text comes with its headword
KEPT, NO_DOT, LENGTH, UNCHANGED, TARGET_LOST = "kept", "no final dot", "length", "unchanged", "target lost"
_STRETCH = 1.5  # how many times longer or shorter a text may come back, give or take a word
_AT_ONCE = 32


class BackTranslator:
    def __init__(self, reader: Reader, round_trip: RoundTrip, progress: Callable[[int, int], object]) -> None:
        self._reader, self._round_trip, self._progress = reader, round_trip, progress
        self.outcomes: Counter[str] = Counter()

    def paraphrase(self, headwords: Sequence[Headword]) -> Paraphrases:
        glosses = [(each.word, gloss) for each in headwords for gloss in each.senses]
        contexts = [(each.word, one) for each in headwords for some in each.senses.values() for one in some]
        texts = [*glosses, *((word, context.text) for word, context in contexts)]
        returned, found = list(self._returned(texts)), Paraphrases()
        for (_, gloss), back in zip(glosses, returned, strict=False):
            if self._counted(fault(gloss, back) or KEPT):
                found.glosses[gloss] = plain_gloss(back.rstrip(". "))
        for (word, context), back in zip(contexts, returned[len(glosses) :], strict=True):
            located = locate_surely(self._reader, word, back.rstrip(". "))
            if self._counted(fault(context.text, back) or (KEPT if located else TARGET_LOST)) and located:
                found.contexts[word, context] = located
        return found

    def _returned(self, texts: list[tuple[str, str]]) -> Iterator[str]:
        for start in range(0, len(texts), _AT_ONCE):
            self._progress(start, len(texts))
            batch = texts[start : start + _AT_ONCE]
            yield from self._round_trip([(word, f"{text.rstrip('. ')}.") for word, text in batch])

    def _counted(self, outcome: str) -> bool:
        self.outcomes[outcome] += 1
        return outcome == KEPT


def fault(original: str, returned: str) -> str:
    """A translator that stops half way loses the dot that the text was sent with."""
    before, after = words(original), words(returned)
    shorter, longer = sorted((len(before), len(after)))
    if not returned.rstrip().endswith("."):
        return NO_DOT
    if not after or longer > _STRETCH * shorter + 1:
        return LENGTH
    return UNCHANGED if before == after else ""
