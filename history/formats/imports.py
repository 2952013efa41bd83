"""Read all the files of one import, within its limits."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TypeVar

from history.documents.entry import Document
from history.formats.files import MOST_ENTRIES, read_entries
from history.formats.glossaries import MOST_GLOSSES, read_glossary
from lexicon.errors import BadInput
from lexicon.formats.archives import MB, File, Limits, walk
from lexicon.formats.dictionaries.records import DatedGloss

LIMITS = Limits(file_bytes=128 * MB, total_bytes=512 * MB, files=50_000)
MOST_BOOKS = 100

Item = TypeVar("Item")


def entries_under(paths: Sequence[str]) -> list[Document]:
    return _gathered(paths, lambda file: (each.document for each in read_entries(file).entries), MOST_ENTRIES)


def glosses_under(
    paths: Sequence[str], title: str = "", year: int | None = None, encoding: str = ""
) -> list[DatedGloss]:
    glosses = _gathered(paths, lambda file: read_glossary(file, title, year, encoding), MOST_GLOSSES)
    if len({gloss.book_title for gloss in glosses}) > MOST_BOOKS:
        raise BadInput(
            "One import adds at most %(most)s dictionaries. Give one title, or check the column book.",
            most=MOST_BOOKS,
        )
    return glosses


def _gathered(paths: Sequence[str], read: Callable[[File], Iterable[Item]], most: int) -> list[Item]:
    found: list[Item] = []
    for file in walk(map(Path, paths), limits=LIMITS):
        found += read(file)
        if len(found) > most:
            raise BadInput("One import takes at most %(most)s items. Split it.", file=file.name, most=most)
    if not found:
        raise BadInput("There is no file to read.", file=", ".join(Path(path).name for path in paths))
    return found
