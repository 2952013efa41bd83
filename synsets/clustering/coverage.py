"""How much of a map is in the wordnet, and the synsets of a cell's words."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from corpus.semantics.store import MAP, require_map
from synsets.models import Member, Synset
from synsets.remembered import known_compatible, known_key, remembered, wordnet_stamp
from workers.runs import current_run

_MOST_SYNSETS = 25


@dataclass(frozen=True, slots=True)
class Holding:
    synset: Synset
    words: list[str]


def coverage(model: str) -> list[float]:
    """For each cell, the share of its words that some synset has."""
    return remembered(("map coverage", current_run(MAP, model), wordnet_stamp()), lambda: _coverage(model))


def _coverage(model: str) -> list[float]:
    lemmas = defaultdict(list)
    for key, lemma in Member.objects.order_by().values_list("key", "lemma").distinct():
        lemmas[key].append(lemma)

    def is_member(word: str) -> bool:
        return any(known_compatible(word, lemma) for lemma in lemmas.get(known_key(word), ()))

    return [
        round(sum(map(is_member, words)) / max(len(words), 1), 3) for words in require_map(model).contents
    ]


def holdings(words: Sequence[str]) -> tuple[set[str], list[Holding]]:
    """Which of the words are in the wordnet, and the synsets that hold most of them."""
    by_key, held = defaultdict(list), defaultdict[str, dict[str, None]](dict)
    for word in words:
        by_key[known_key(word)].append(word)
    for synset, key, lemma in Member.objects.filter(key__in=list(by_key)).values_list(
        "synset_id", "key", "lemma"
    ):
        for word in by_key[key]:
            if known_compatible(word, lemma):
                held[synset][word] = None
    fullest = sorted(held, key=lambda synset: (-len(held[synset]), synset))[:_MOST_SYNSETS]
    synsets = Synset.objects.prefetch_related("members").in_bulk(fullest)
    return {word for own in held.values() for word in own}, [
        Holding(synsets[s], list(held[s])) for s in fullest
    ]
