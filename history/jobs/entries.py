"""Import dictionaries and entries, and look for antedatings in new texts."""

from django.db.models import QuerySet
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from history.drafting.store import MODEL_JOB
from history.models import Entry
from history.timelines.words import newest_text
from workers.context import JobContext
from workers.registry import job


@job("import-dictionary", title=_("Import a dictionary"), listed=False)
def import_dictionary(context: JobContext) -> dict[str, int]:
    from history.formats.imports import glosses_under
    from lexicon.dictionaries.importing import import_glosses

    books = import_glosses(context.actor, glosses_under(**context.settings))
    return {
        gettext("Dictionaries added"): len(books),
        gettext("Glosses added"): sum(book.size for book in books),
    }


@job("import-history", title=_("Import entries"), listed=False)
def import_history(context: JobContext) -> dict[str, int]:
    from history.editing.importing import import_entries
    from history.formats.imports import entries_under

    documents = entries_under(context.settings["paths"])
    return import_entries(context.actor, documents, context.settings["replace"], context.progress)


def _unwatched() -> QuerySet[Entry]:
    return Entry.objects.filter(last_text__lt=newest_text())


@job(
    "antedatings",
    title=_("Look for antedatings"),
    about=_("Queues the uses in new texts that may be older than a confirmed sense."),
    after=("index", MODEL_JOB),
    when=lambda: _unwatched().exists(),
)
def find_antedatings(context: JobContext) -> dict[str, int]:
    from history.timelines.antedatings import watch

    entries, queued = list(_unwatched().order_by("pk")), 0
    for done, entry in enumerate(entries):
        context.progress(done, len(entries))
        queued += watch(entry)
    return {gettext("Antedatings queued"): queued}
