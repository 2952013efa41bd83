"""The data sets that apps declare in their `datasets` modules, and loading them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from django.utils import timezone
from django.utils.translation import gettext

from lexicon.models import DataSet
from workers.context import JobContext
from workers.errors import Failure
from workers.models import Job
from workers.registry import Function, Work, discover
from workers.sentences import in_each_language


@dataclass(frozen=True, slots=True)
class Credit:
    name: Any
    licence: str
    credit: str
    url: str = ""


@dataclass(frozen=True, slots=True)
class DataSetKind:
    name: str
    load: Work
    title: Any
    credits: Sequence[Credit] = ()
    needs: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Holding:
    kind: DataSetKind
    state: DataSet
    loading: Job | None


_kinds: dict[str, DataSetKind] = {}


def dataset(name: str, **description: Any) -> Callable[[Function], Function]:
    def declare(loader: Function) -> Function:
        _kinds[name] = DataSetKind(name, loader, **description)
        return loader

    return declare


def dataset_kinds() -> dict[str, DataSetKind]:
    discover("datasets")
    return _kinds


def dataset_kind(name: str) -> DataSetKind:
    if name not in dataset_kinds():
        raise Failure(
            "There is no data set called %(name)s; choose from %(names)s.", name=name, names=", ".join(_kinds)
        )
    return _kinds[name]


def data_sets() -> list[Holding]:
    states = DataSet.objects.in_bulk()
    loading = {job.subject: job for job in Job.objects.filter(name="load", state__in=Job.UNFINISHED)}
    return [
        Holding(kind, states.get(name, DataSet()), loading.get(name))
        for name, kind in dataset_kinds().items()
    ]


def is_loaded(name: str) -> bool:
    return DataSet.objects.filter(name=name, loaded_at__isnull=False).exists()


def load(name: str, context: JobContext) -> Mapping[Any, Any] | None:
    kind = dataset_kind(name)
    DataSet.objects.update_or_create(name=name, defaults={"missing": []})
    try:
        for needed in kind.needs:
            if not is_loaded(needed):
                load(needed, context)
        summary = kind.load(context)
    except Failure as failure:
        note_missing(name, kind.title, failure)
        raise
    DataSet.objects.filter(name=name).update(loaded_at=timezone.now())
    for part in DataSet.objects.get(name=name).missing:
        context.log(f"{part['what']['en']}: {part['how']['en']}")
    return summary


def note_missing(name: str, what: object, how: object) -> None:
    """Name a part that could not be had on the admin's page. `how` may be the `Unavailable` itself."""
    part = {"what": _translated(what), "how": _translated(how)}
    row = DataSet.objects.get_or_create(name=name)[0]
    row.missing.append(part)
    row.save(update_fields=["missing"])


def _translated(text: object) -> dict[str, str]:
    return in_each_language(text.sentence if isinstance(text, Failure) else lambda _: gettext(str(text)))
