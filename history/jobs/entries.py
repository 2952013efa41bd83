"""Import dictionaries and entries, and look for antedatings in new texts."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from history.models import Entry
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


@job(
    "antedatings",
    title=_("Look for antedatings"),
    about=_("Queues the uses in new texts that may be older than a confirmed sense."),
    after=("index",),
    when=lambda: Entry.objects.exists(),
)
def find_antedatings(context: JobContext) -> dict[str, int]:
    from history.timelines.antedatings import watch

    entries, queued = list(Entry.objects.all()), 0
    for done, entry in enumerate(entries):
        context.progress(done, len(entries))
        queued += watch(entry)
    return {gettext("Antedatings queued"): queued}
