"""Read a text in OpenITI mARkdown."""

import re

from corpus.formats.document import Document, Locator, Metadata, assemble
from corpus.formats.plain import metadata_in_name
from lexicon.formats.markdown import paragraphs, split_header

LICENCE = "CC BY-NC-SA 4.0"
CREDIT = "Maxim Romanov and Masoumeh Seydi, OpenITI, doi:10.5281/zenodo.3082463"

URI = re.compile(r"(\d{4})\.?([A-Z][A-Za-z]+)\.([A-Z][A-Za-z0-9]+)")
# Each of OpenITI's sources has its own header keys.
_TITLE = ("020.BookTITLE", "bk", "Title", "title", "الكتاب", "عنوان الكتاب")
_AUTHOR = ("010.AuthorAKA", "auth", "Author", "author", "010.AuthorNAME", "المؤلف")
_GENRE = ("021.BookSUBJ", "cat", "Tags")
_RECENT_AUTHORS = 1450  # where OpenITI files those whose death it does not know
_SURA_OR_VERSE = re.compile(r"^(?:(\d{1,3}) |\((\d{1,3})\) )", re.MULTILINE)


def read_openiti(text: str, name: str) -> Document:
    header, body, _ = split_header(text)
    document = assemble(paragraphs(body), _metadata(header, name))
    if document.metadata.author_uri == "0001Quran":
        document.locators = _verses(document.body)
    return document


def _metadata(header: dict[str, str], name: str) -> Metadata:
    def first(keys: tuple[str, ...]) -> str:
        return next((header[key].split("::")[0].strip() for key in keys if key in header), "")

    metadata = metadata_in_name(name)
    # The header's own year of death is often 9999 or a slip, so only the URI dates a text.
    if uri := URI.match(name) or URI.search(first(("URI", "000.BookURI"))):
        year = int(uri[1])
        date = f"{year} AH" if 0 < year < _RECENT_AUTHORS else ""
        metadata = Metadata(uri[3], uri[2], uri[1] + uri[2], date, licence=LICENCE, credit=CREDIT)
    metadata.title = first(_TITLE) or metadata.title
    metadata.author = first(_AUTHOR) or metadata.author
    metadata.genre = first(_GENRE)
    return metadata


def _verses(body: str) -> list[Locator]:
    locators, sura = [], 0
    for match in _SURA_OR_VERSE.finditer(body):
        sura = int(match[1] or sura)
        locators.append(Locator(match.start(), "verse", sura, int(match[2] or 0)))
    return locators
