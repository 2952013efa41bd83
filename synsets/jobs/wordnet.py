"""The wordnet's jobs."""

from pathlib import Path
from typing import Any

from django.utils.translation import gettext_lazy as _
from django.utils.translation import gettext_noop

from lexicon.datasets import load
from synsets.wordnet.importing import import_files
from synsets.wordnet.loading import has_pwn
from synsets.wordnet.releases import make_release
from workers.context import JobContext
from workers.registry import job
from workers.sentences import in_each_language

_NOTES_SHOWN, _NOTES_LOGGED = 20, 10_000


@job("import-wordnet", title=_("Import a wordnet"), listed=False, leads_to="synsets:search")
def import_wordnets(context: JobContext) -> dict[str, Any]:
    if not has_pwn():
        load("pwn", context)
    context.progress(0, 1, gettext_noop("Importing"))
    report = import_files(
        context.actor, map(Path, context.settings["paths"]), context.settings["any_language"]
    )
    summary: dict[str, Any] = dict(report.summary())
    if report.notes:
        summary[gettext_noop("Notes")] = len(report.notes)
        context.log("\n".join(map(str, report.notes[:_NOTES_LOGGED])))
    shown = enumerate(report.notes[:_NOTES_SHOWN], 1)
    return summary | {f"{number}.": in_each_language(note.sentence) for number, note in shown}


@job("release", title=_("Make a release"), listed=False, leads_to="synsets:releases")
def release(context: JobContext) -> dict[str, Any]:
    context.progress(0, 1, gettext_noop("Validating and comparing with the last release"))
    made = make_release(context.actor, context.settings.get("notes", ""))
    return {
        gettext_noop("Release"): made.number,
        gettext_noop("Added"): made.counts.get("added", 0),
        gettext_noop("Changed"): made.counts.get("changed", 0),
        gettext_noop("Removed"): made.counts.get("removed", 0),
    }
