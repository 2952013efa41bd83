"""The jobs that apps declare in their `jobs` modules."""

import pkgutil
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any, TypeVar

from django import forms
from django.apps import apps

from workers.errors import Failure

if TYPE_CHECKING:
    from workers.context import JobContext

Work = Callable[["JobContext"], Mapping[Any, Any] | None]
Function = TypeVar("Function", bound=Callable[..., Any])


@dataclass(frozen=True, slots=True)
class JobKind:
    name: str
    work: Work
    title: Any
    about: Any = ""
    form: type[forms.Form] | None = None
    after: tuple[str, ...] = ()  # it follows these jobs, each as `name` or `name:subject`…
    when: Callable[[], bool] = lambda: True  # …if this holds
    unhurried: bool = False  # when it follows a command, it is left for a worker and not waited for
    listed: bool = True  # admins can launch it from the jobs page
    frees_space: bool = False  # so it may run when the disk is down to its reserve
    leads_to: str = ""  # the name of the page that shows its result
    subject: str = ""  # the setting that tells one such job from another


_kinds: dict[str, JobKind] = {}
_shard_functions: dict[str, Callable[[Any], Any]] = {}


def job(name: str, **description: Any) -> Callable[[Function], Function]:
    def declare(work: Function) -> Function:
        _kinds[name] = JobKind(name, work, **description)
        return work

    return declare


def shard(function: Function) -> Function:
    """Let `JobContext.map` run this function on other workers. It must be safe to run twice."""
    _shard_functions[shard_name(function)] = function
    return function


def shard_name(function: Callable[..., Any]) -> str:
    return f"{function.__module__}:{function.__name__}"


def shard_function(name: str) -> Callable[[Any], Any]:
    import_module(name.partition(":")[0])
    return _shard_functions[name]


def job_kinds() -> dict[str, JobKind]:
    discover("jobs")
    return _kinds


def listed_kinds() -> list[JobKind]:
    """From the lowest app up, and not in the order that their modules happened to be imported."""
    app_names = [config.name for config in apps.get_app_configs()]

    def place(kind: JobKind) -> tuple[int, str]:
        app = kind.work.__module__.partition(".")[0]
        return -app_names.index(app) if app in app_names else 0, kind.work.__module__

    return sorted((kind for kind in job_kinds().values() if kind.listed), key=place)


def job_kind(name: str) -> JobKind:
    if name not in job_kinds():
        names = ", ".join(sorted(kind.name for kind in listed_kinds()))
        raise Failure("There is no job called %(name)s; choose from %(names)s.", name=name, names=names)
    return _kinds[name]


@cache
def discover(module_name: str) -> None:
    """Import each app's module of this name, or all the modules in its package of this name."""
    for config in reversed(list(apps.get_app_configs())):
        if find_spec(f"{config.name}.{module_name}"):
            module = import_module(f"{config.name}.{module_name}")
            for child in pkgutil.iter_modules(getattr(module, "__path__", [])):
                import_module(f"{module.__name__}.{child.name}")
