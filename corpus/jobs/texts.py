"""The jobs that import people's own texts, and free the space of removed ones."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

from django import forms
from django.utils import translation
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from corpus.texts.arrivals import Choices
from corpus.texts.emptying import clear_earlier_indexes, empty_removed
from corpus.texts.importing import Report, import_texts
from lexicon.errors import BadInput
from workers.context import JobContext
from workers.registry import job

_PROBLEMS_LOGGED = 500


def import_settings(paths: list[Path], choices: Choices) -> dict[str, Any]:
    language = translation.get_language()
    return {
        "paths": [str(path.absolute()) for path in paths],
        "choices": asdict(choices),
        "language": language,
    }


@job("import-texts", title=_("Import texts"), listed=False)
def import_files(context: JobContext) -> dict[Any, Any]:
    from corpus.indexing import update_index

    with translation.override(context.settings["language"]):
        report = _import(context)
    counts = {
        _("Texts added"): report.added,
        _("Words added"): report.words,
        _("Added with no date"): report.undated,
        _("Already in the corpus"): report.repeated,
        _("Described by a spreadsheet"): report.described,
        _("Problems, named in the log"): len(report.problems),
    }
    return {**counts, **update_index(context)}


def _import(context: JobContext) -> Report:
    report = import_texts(
        context.actor,
        [Path(path) for path in context.settings["paths"]],
        Choices(**context.settings["choices"]),
        tell=context.log,
        advance=lambda count: context.progress(
            0, 0, gettext("Texts read so far: %(count)s") % {"count": count}
        ),
    )
    achieved = report.added or report.repeated or report.described
    for problem in report.problems[0 if achieved else 1 : _PROBLEMS_LOGGED]:
        context.log(problem.sentence(gettext))
    if not achieved and report.problems:
        raise report.problems[0]
    if not report.files:
        raise BadInput("There are no files to import there.")
    return report


class EmptyingSettings(forms.Form):
    days = forms.IntegerField(
        label=_("Days since removal, at least"), min_value=0, max_value=36_500, initial=30
    )


@job(
    "free-space",
    title=_("Free the space of removed texts"),
    about=_("Deletes their words for good, unless a use is judged. Only their files can bring them back."),
    form=EmptyingSettings,
    frees_space=True,
)
def free_space(context: JobContext) -> dict[Any, Any]:
    from corpus.indexing import update_index

    texts = empty_removed(context.actor, context.settings["days"])
    update_index(context)
    clear_earlier_indexes()
    return {_("Texts emptied"): len(texts), _("Words deleted"): sum(text.words for text in texts)}
