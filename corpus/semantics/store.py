"""Open the current models and maps. Each process opens a run once."""

from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from corpus.semantics.names import CORPUS, DEFAULT, MODELS
from lexicon.errors import Refused
from workers.models import Run
from workers.runs import current_run, current_runs

if TYPE_CHECKING:
    from corpus.som.word_map import WordMap
    from corpus.vectors.model import Model
    from corpus.vectors.space import Space

VECTORS, MAP = "vectors", "map"


def model_runs() -> dict[str, Run]:
    """By name, the standard ones first. `corpus` is part of the default's run, unless its own is newer."""
    runs = {run.name: run for run in current_runs(VECTORS).order_by("name")}
    if DEFAULT in runs and (CORPUS not in runs or runs[CORPUS].pk < runs[DEFAULT].pk):
        runs[CORPUS] = runs[DEFAULT]
    return {name: runs[name] for name in (*MODELS, *runs) if name in runs}


def open_model(name: str, run: Run) -> "Model":
    return _model(run.folder, "vectors" if name == run.name else name)


def current_model(name: str = DEFAULT) -> "Model | None":
    run = model_runs().get(name)
    return open_model(name, run) if run else None


def current_space(name: str = DEFAULT) -> "Space | None":
    model = current_model(name)
    return model.space if model else None


def require_run(name: str) -> Run:
    runs = model_runs()
    if not runs:
        raise Refused("There are no word vectors yet. Run the job vectors first.")
    if name not in runs:
        raise Refused(
            "There is no model called %(name)s; choose from %(names)s.", name=name, names=", ".join(runs)
        )
    return runs[name]


def require_model(name: str) -> "Model":
    return open_model(name, require_run(name))


def current_map(name: str = DEFAULT) -> "WordMap | None":
    run = current_run(MAP, name)
    return _map(run.folder) if run else None


def require_map(name: str) -> "WordMap":
    if (word_map := current_map(name)) is None:
        raise Refused("The model %(name)s has no map yet. Run the job map first.", name=name)
    return word_map


@lru_cache(maxsize=16)
def _model(folder: Path, part: str) -> "Model":
    from corpus.vectors.model import Model

    return Model(folder, part)


@lru_cache(maxsize=4)
def _map(folder: Path) -> "WordMap":
    from corpus.som.word_map import WordMap

    return WordMap.open(folder)
