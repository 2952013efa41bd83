"""The paper's 13 sets of training pairs, D1 to D13."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from history.encoder.pairs import FUNCTION_WORD, NOUN, VERB, Context, Headword, Pair, pairs_of


@dataclass(frozen=True, slots=True)
class Paraphrases:
    """The back-translations that passed their checks. A context is known by its word too."""

    contexts: dict[tuple[str, Context], Context] = field(default_factory=dict)
    glosses: dict[str, str] = field(default_factory=dict)


class Configurations:
    def __init__(self, headwords: Sequence[Headword], paraphrases: Paraphrases) -> None:
        self._headwords, self._paraphrases, self._pairs = headwords, paraphrases, pairs_of(headwords)

    def pairs(self, name: str) -> list[Pair]:
        return [pair for part in _PARTS[name] for pair in part(self)]

    def original(self) -> list[Pair]:
        return self._pairs

    def replaced(self) -> list[Pair]:
        """A context whose back-translation failed its checks stays as it was."""
        return [self._with_new_context(pair) or pair for pair in self._pairs]

    def new_contexts(self) -> list[Pair]:
        return list(filter(None, map(self._with_new_context, self._pairs)))

    def true_new_contexts(self) -> list[Pair]:
        return [pair for pair in self.new_contexts() if pair.true]

    def true_new_glosses(self) -> list[Pair]:
        new = self._paraphrases.glosses
        return [
            pair._replace(gloss=new[pair.gloss]) for pair in self._pairs if pair.true and pair.gloss in new
        ]

    def glosses_with_their_own(self) -> list[Pair]:
        new = self._paraphrases.glosses
        return [
            Pair(Context(gloss), new[gloss], True, each.word, each.pos, each.source)
            for each in self._headwords
            for gloss in each.senses
            if gloss in new
        ]

    def glosses_with_their_rivals(self) -> list[Pair]:
        new = self._paraphrases.glosses
        return [
            Pair(Context(gloss), wording, False, each.word, each.pos, each.source)
            for each in self._headwords
            for gloss in each.senses
            for rival in each.senses
            if rival != gloss
            for wording in filter(None, (rival, new.get(rival)))
        ]

    def _with_new_context(self, pair: Pair) -> Pair | None:
        context = self._paraphrases.contexts.get((pair.word, pair.context))
        return pair._replace(context=context) if context else None


def _without(*kinds: str) -> Callable[[Configurations], list[Pair]]:
    return lambda sets: [pair for pair in sets.original() if pair.pos not in kinds]


_D1, _GLOSSES = Configurations.original, Configurations.glosses_with_their_own
_PARTS: dict[str, tuple[Callable[[Configurations], list[Pair]], ...]] = {
    "D1": (_D1,),
    "D2": (_D1,),
    "D3": (Configurations.replaced,),
    "D4": (_D1, Configurations.true_new_contexts),
    "D5": (_D1, Configurations.new_contexts),
    "D6": (_D1, _GLOSSES),
    "D7": (_D1, Configurations.true_new_contexts, _GLOSSES),
    "D8": (_D1, Configurations.new_contexts, _GLOSSES),
    "D9": (_D1, Configurations.true_new_glosses),
    "D10": (_D1, _GLOSSES, Configurations.glosses_with_their_rivals),
    "D11": (_without(FUNCTION_WORD),),
    "D12": (_without(FUNCTION_WORD, VERB),),
    "D13": (_without(FUNCTION_WORD, NOUN),),
}
MARKED = "D2"  # the one with the target signal
AUGMENTED = tuple(f"D{number}" for number in range(3, 11))
