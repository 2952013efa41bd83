"""The proposed new synsets that nobody has decided yet."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from lexicon.arabic.spelling import search_key
from synsets.models import Cluster, ClusterDecision
from synsets.remembered import known_compatible, known_key

RUN_KIND = "new-synsets"


class Decided:
    """A decision settles a cluster if it covered most of its words, however they are vowelled by now."""

    def __init__(self, decisions: Iterable[Sequence[str]]) -> None:
        self._by_key: dict[str, list[tuple[str, int]]] = defaultdict(list)
        for number, words in enumerate(decisions):
            for word in words:
                self._by_key[known_key(word)].append((word, number))

    @classmethod
    def so_far(cls) -> "Decided":
        return cls(ClusterDecision.objects.values_list("words", flat=True))

    def settles(self, words: Sequence[str]) -> bool:
        if not self._by_key:
            return False
        covered = Counter(number for word in words for number in self._covering(word))
        return 2 * max(covered.values(), default=0) > len(words)

    def _covering(self, word: str) -> set[int]:
        return {
            number for other, number in self._by_key.get(known_key(word), ()) if known_compatible(word, other)
        }


def open_clusters(pos: str = "", word: str = "") -> list[int]:
    """Their ids, the most promising first."""
    clusters = Cluster.objects.filter(run__is_current=True, **({"pos": pos} if pos else {}))
    decided, key = Decided.so_far(), search_key(word)
    return [
        pk
        for pk, words in clusters.values_list("pk", "words")
        if (not key or key in map(known_key, words)) and not decided.settles(words)
    ]
