"""The current sense model: finding it, telling when it is out of date, and having it built."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from corpus.current import current_corpus
from lexicon.dictionaries.lookup import dictionaries_stamp
from lexicon.errors import Refused
from lexicon.roles import system_user
from workers.launch import launch, run_here
from workers.models import Job, Run
from workers.runs import current_run

if TYPE_CHECKING:
    from history.drafting.tools import Tools

MODEL_JOB, MODEL_RUN = "sense-model", "senses"
_DRIFT = 0.2  # the corpus may grow or shrink by this share before the model is built again


def model_inputs() -> dict[str, Any]:
    from lexicon.arabic.lemmatiser import VERSION

    return {"words": current_corpus().words, "dictionaries": dictionaries_stamp(), "lemmatiser": VERSION}


def model_run() -> Run | None:
    """A run whose files are gone, as after a restore, is no model."""
    run = current_run(MODEL_RUN)
    return run if run and (run.folder / "lines.npy").exists() else None


def is_fresh(run: Run | None) -> bool:
    now = model_inputs()
    if run is None or abs(now["words"] - run.inputs["words"]) > _DRIFT * run.inputs["words"]:
        return False
    return all(run.inputs[name] == now[name] for name in ("dictionaries", "lemmatiser"))


def require_material() -> None:
    if not current_corpus().words and not dictionaries_stamp():
        raise Refused("Senses are learnt from texts and dictionaries, and none are loaded yet.")


def prepare() -> None:
    """For commands: build the model here and now if it is missing or out of date."""
    if not is_fresh(model_run()):
        require_material()
        run_here(MODEL_JOB, system_user())


def current_tools() -> "Tools":
    """An outdated model serves while the workers build the next."""
    from history.drafting.tools import tools_for

    return tools_for(_model_folder(), current_corpus())


def _model_folder() -> Path:
    run = model_run()
    if not is_fresh(run):
        require_material()
        if not Job.objects.filter(name=MODEL_JOB, state=Job.State.RUNNING).exists():
            launch(MODEL_JOB, system_user())
    if run is None:
        raise Refused("Warraq is learning the senses of words from the texts. Try again in a minute.")
    return run.folder
