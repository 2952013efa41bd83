"""Read the verb and adjective lexicons of Camel Morph."""

import csv
import io
import re
from collections.abc import Iterator

from lexicon.arabic.tokens import WORD
from lexicon.arabic.transliteration import to_arabic
from lexicon.arabic.vowelling import headword, root_key
from lexicon.formats.bilingual import BilingualSense

_NO_ROOT = "NTWS"
_SUFFIX = re.compile("[-_].*")  # The imperfect's vowel, or the homograph's number.


def read_camel_morph(text: str) -> Iterator[BilingualSense]:
    """A sense for each stem, so a lemma with several stems repeats."""
    for row in csv.DictReader(io.StringIO(text)):
        verb = "pos:verb" in row["FEAT"]
        arabic = headword(to_arabic(_SUFFIX.sub("", row["LEMMA"])), verb=verb)
        if row["DEFINE"] == "LEXICON" and row["GLOSS"] and WORD.fullmatch(arabic):
            root = "" if row["ROOT"] == _NO_ROOT else root_key(to_arabic(row["ROOT"].replace(".", "")))
            gloss = row["GLOSS"].replace("_", " ").replace(";", "; ")
            yield BilingualSense(arabic, gloss, "v" if verb else "a", root)
