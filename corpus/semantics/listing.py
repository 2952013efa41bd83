"""The computed and imported models, and whether each is behind what it was made from."""

from dataclasses import dataclass
from datetime import datetime

from corpus.current import current_corpus
from corpus.semantics.names import DEFAULT, label
from corpus.semantics.store import MAP, model_runs, open_model
from workers.models import Run
from workers.registry import job_kind
from workers.runs import current_run, current_runs
from workers.settings import checked_settings


@dataclass(frozen=True, slots=True)
class ListedModel:
    name: str
    label: str
    words: int
    dimensions: int
    words_read: int | None  # None for an imported model
    computed_at: datetime | None
    texts_changed: bool
    has_map: bool


def listed_models() -> list[ListedModel]:
    stamp, mapped = current_corpus().stamp, set(current_runs(MAP).values_list("name", flat=True))
    return [
        ListedModel(
            name,
            label(name),
            words=len(space := open_model(name, run).space),
            dimensions=space.matrix.shape[1],
            words_read=run.inputs.get("tokens"),
            computed_at=run.finished_at,
            texts_changed=run.inputs.get("corpus", stamp) != stamp,
            has_map=name in mapped,
        )
        for name, run in model_runs().items()
    ]


def is_stale(map_run: Run) -> bool:
    source = model_runs().get(map_run.name)
    return source is not None and source.pk != map_run.inputs["vectors"]


def map_is_due() -> bool:
    """Whether the default model lacks a current map. One with settings of an admin's own is left alone."""
    if (drawn := current_run(MAP, DEFAULT)) is None:
        return DEFAULT in model_runs()
    return is_stale(drawn) and drawn.settings == checked_settings(job_kind(MAP), {})
