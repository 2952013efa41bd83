"""A word's nearest words, in one model or in each period, and what two words share."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from corpus.models import Period
from corpus.semantics.names import CORPUS, DEFAULT, years_name
from corpus.semantics.store import open_model
from workers.models import Run

if TYPE_CHECKING:
    from corpus.vectors.model import Model
    from corpus.vectors.table import Shared


@dataclass(frozen=True, slots=True)
class Neighbour:
    word: str
    similarity: float
    uses: int
    translations: list[str] | None  # those it shares with the word; None if the model knows none of either


@dataclass(frozen=True, slots=True)
class Neighbourhood:
    word: str  # as the model spells it; empty if the model lacks it
    uses: int
    homographs: list[str]
    neighbours: list[Neighbour]


@dataclass(frozen=True, slots=True)
class Comparison:
    words: Sequence[str]
    similarity: float | None
    coordinated: int  # uses joined by "and" or "or"
    patterns: "list[Shared]"
    contexts: "list[Shared]"
    translations: "list[Shared]"


def model_word(model: "Model", query: str) -> str:
    """The word that a search for this spelling means, or nothing."""
    row = model.space.row(query)
    found = model.space.find(query) if row is None else [row]
    return model.space.words[found[0]] if found else ""


def neighbourhood(model: "Model", query: str, count: int) -> Neighbourhood:
    space, word = model.space, model_word(model, query)
    if not word:
        return Neighbourhood("", 0, [], [])
    homographs = [space.words[row] for row in space.find(query) if space.words[row] != word]
    neighbours = [
        Neighbour(other, similarity, model.uses(other), model.shared_translations(word, other))
        for other, similarity in space.nearest(word, count)
    ]
    return Neighbourhood(word, model.uses(word), homographs, neighbours)


def by_period(
    runs: Mapping[str, Run], name: str, word: str, count: int
) -> list[tuple[Period, Neighbourhood]]:
    """The periods that have this model. Dictionaries are the same in every period, so they are left out."""
    found = []
    for period in Period.objects.all():
        wanted = (CORPUS, DEFAULT) if name in (CORPUS, DEFAULT) else (name,)
        names = (years_name(model, period.first_year, period.last_year) for model in wanted)
        if own := next((each for each in names if each in runs), None):
            found.append((period, neighbourhood(open_model(own, runs[own]), word, count)))
    return found


def compare(model: "Model", first: str, second: str) -> Comparison:
    from corpus.vectors.space import cosine

    words = [model_word(model, query) or query for query in (first, second)]
    similarity = cosine(*map(model.space.vector, words))
    shared = (model.shared(table, words, 10) for table in ("patterns", "contexts", "translations"))
    return Comparison(words, similarity, model.coordinated(*words), *shared)
