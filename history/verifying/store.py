"""The trained models, and the one in use."""

import copy
import shutil
from functools import lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from django.db import transaction
from django.db.models import QuerySet

from history.encoder.extra import installed, require_extra
from history.glosses import glosses_for
from history.models import EncoderInUse
from lexicon.errors import Refused
from lexicon.models import User
from lexicon.roles import Role, require
from workers.models import Run
from workers.runs import current_runs

if TYPE_CHECKING:
    from history.drafting.tools import Tools
    from history.encoder.comparing import Scale
    from history.encoder.joining import Weights
    from history.encoder.judge import Judge
    from history.encoder.reading import Encoder

ENCODER_RUN, WEIGHTS_FILE = "encoder", "weights.json"


def trained_models() -> QuerySet[Run]:
    return current_runs(ENCODER_RUN)


def model_in_use() -> Run | None:
    """Without the extra there is none, and everything goes on with the fast methods."""
    return (
        trained_models().filter(name__in=EncoderInUse.objects.values("name")).first() if installed() else None
    )


@transaction.atomic
def use_model(actor: User, name: str) -> None:
    """With no name, the fast methods work alone."""
    require(actor, Role.ADMIN)
    if name:
        require_extra()
        _named(name)
    EncoderInUse.choose(name)


@transaction.atomic
def remove_model(actor: User, name: str) -> None:
    """With the earlier trainings under its name."""
    require(actor, Role.ADMIN)
    _named(name)
    EncoderInUse.objects.filter(name=name).delete()
    for run in Run.objects.filter(kind=ENCODER_RUN, name=name).exclude(finished_at=None):
        transaction.on_commit(partial(shutil.rmtree, run.folder, ignore_errors=True))
        run.delete()


def current_judge(tools: "Tools") -> "Judge | None":
    run = model_in_use()
    return _judge(run.folder, tools) if run else None


def required_judge(name: str = "") -> "Judge":
    """Of the named model, or of the one in use."""
    from history.drafting.store import current_tools

    require_extra()
    if (run := _named(name) if name else model_in_use()) is None:
        raise Refused("No encoder is in use. An admin can train one with the job “train-senses”.")
    return _judge(run.folder, current_tools())


def joined(tools: "Tools") -> "Tools":
    """The same tools, with the encoder in use joined to their scorer and their comparer."""
    if judge := current_judge(tools):
        tools = copy.copy(tools)
        vars(tools).update(scorer=judge, comparer=judge)
    return tools


def judge_of(encoder: "Encoder", weights: "Weights", scale: "Scale", tools: "Tools") -> "Judge":
    from history.encoder.judge import Judge

    return Judge(encoder, weights, scale, tools.reader, tools.scorer, _modern_glosses)


def _modern_glosses(word: str) -> list[str]:
    return [gloss.text for gloss in glosses_for(word) if gloss.year_ah is None]


def _named(name: str) -> Run:
    if run := trained_models().filter(name=name).first():
        return run
    raise Refused("No trained model is called %(name)s.", name=name)


def _judge(folder: Path, tools: "Tools") -> "Judge":
    import msgspec

    from history.encoder.comparing import Scale
    from history.encoder.joining import Weights

    fitted = msgspec.json.decode((folder / WEIGHTS_FILE).read_bytes(), type=tuple[Weights, Scale])
    return judge_of(_encoder(folder), *fitted, tools)


@lru_cache(maxsize=1)
def _encoder(folder: Path) -> "Encoder":
    from history.encoder.reading import Encoder

    return Encoder.open(folder)
