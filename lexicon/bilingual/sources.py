"""The public lexicons and parallel texts: their credit, and how each one's files are read."""

import io
import zipfile
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Generic, TypeVar

from django.utils.translation import gettext_lazy as _

from lexicon.datasets import Credit
from lexicon.formats.bilingual import BilingualSense
from lexicon.formats.buckwalter import read_buckwalter
from lexicon.formats.camel_morph import read_camel_morph
from lexicon.formats.freedict import read_freedict
from lexicon.formats.parallel import Aligned, read_columns, read_line_aligned, read_tmx
from lexicon.formats.wiktionary import read_wiktionary, wiktionary_senses
from lexicon.morphology import BUCKWALTER

Row = TypeVar("Row")


@dataclass(frozen=True, slots=True)
class Source(Generic[Row]):
    credit: Credit
    read: Callable[..., Iterable[Row]]  # Given its files' bytes, in the catalogue's order.


def _freedict(from_arabic: bytes, from_english: bytes) -> Iterator[BilingualSense]:
    # The two directions are nearly one list, so they are one witness.
    yield from read_freedict(from_arabic, "ara-eng.tei", from_arabic=True)
    yield from read_freedict(from_english, "eng-ara.tei", from_arabic=False)


def _tico(archive: bytes) -> Iterator[Aligned]:
    with zipfile.ZipFile(io.BytesIO(archive)) as files:
        return read_tmx(files.read(files.namelist()[0]), "all.en-ar.tmx")


LEXICONS: dict[str, Source[BilingualSense]] = {
    "buckwalter": Source(BUCKWALTER, read_buckwalter),
    "camel-morph": Source(
        Credit(
            "Camel Morph", "CC BY 4.0", "CAMeL Lab, NYU Abu Dhabi", "https://github.com/CAMeL-Lab/camel_morph"
        ),
        lambda *files: (sense for file in files for sense in read_camel_morph(file.decode())),
    ),
    "wiktionary": Source(
        Credit(
            _("Wiktionary"),
            "CC BY-SA 3.0",
            "Wiktionary contributors; Wiktextract; Vuizur",
            "https://github.com/Vuizur/Wiktionary-Dictionaries",
        ),
        lambda archive: wiktionary_senses(read_wiktionary(archive)),
    ),
    "freedict": Source(
        Credit("FreeDict", "GPL-2.0-or-later", "Arabeyes.org, FreeDict", "https://freedict.org"), _freedict
    ),
}
PARALLEL: dict[str, Source[Aligned]] = {
    "tatoeba": Source(
        Credit("Tatoeba", "CC BY 2.0 FR", "Tatoeba contributors", "https://tatoeba.org"),
        lambda file: read_columns(file.decode(), arabic=1, english=0),
    ),
    "tico-19": Source(
        Credit("TICO-19", "CC0 1.0", "Translation Initiative for COVID-19", "https://tico-19.github.io"),
        _tico,
    ),
    "ntrex": Source(
        Credit(
            "NTREX-128",
            "CC BY-SA 4.0",
            "Federmann, Kocmi, Xin (Microsoft, 2022)",
            "https://github.com/MicrosoftTranslator/NTREX",
        ),
        lambda arabic, english: read_line_aligned(arabic.decode(), english.decode()),
    ),
    "bible": Source(
        Credit(
            _("The Smith-Van Dyck and World English Bibles"),
            "Public domain",
            "Smith and Van Dyck; Rainbow Missions",
            "https://github.com/gratis-bible/bible",
        ),
        lambda file: read_columns(file.decode(), arabic=1, english=2),
    ),
}
