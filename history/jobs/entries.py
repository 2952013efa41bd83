"""Import dictionaries and entries, and look for antedatings in new texts."""

from pathlib import Path

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from history.models import Entry
from lexicon.errors import BadInput
from lexicon.formats.archives import File, walk
from workers.context import JobContext
from workers.registry import job


def _files(context: JobContext) -> list[File]:
    files = list(walk([Path(path) for path in context.settings["paths"]]))
    if not files:
        raise BadInput("There is no file to read.", file=", ".join(context.settings["paths"]))
    return files


@job("import-dictionary", title=_("Import a dictionary"), listed=False)
def import_dictionary(context: JobContext) -> dict[str, int]:
    from history.formats.glossaries import read_glossary
    from lexicon.dictionaries.importing import import_glosses

    chosen = {name: context.settings[name] for name in ("title", "year", "encoding")}
    books = import_glosses(
        context.actor, [gloss for file in _files(context) for gloss in read_glossary(file, **chosen)]
    )
    return {
        gettext("Dictionaries added"): len(books),
        gettext("Glosses added"): sum(book.size for book in books),
    }


@job("import-history", title=_("Import entries"), listed=False)
def import_history(context: JobContext) -> dict[str, int]:
    from history.editing.exchange import import_entries
    from history.formats.files import read_entries

    documents = [each.document for file in _files(context) for each in read_entries(file).entries]
    return import_entries(context.actor, documents, context.settings["replace"])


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
