"""The dictionaries' glosses, as the sense methods take them."""

from collections.abc import Sequence

from history.glosses import glosses_for
from history.methods.records import Gloss
from lexicon.formats.dictionaries.records import PHRASE, DatedGloss


def definitions_of(word: str) -> list[Gloss]:
    return definitions(glosses_for(word))


def definitions(glosses: Sequence[DatedGloss]) -> list[Gloss]:
    """What explains a phrase stands in for the word's own definitions only where those are lacking."""
    own = [gloss for gloss in glosses if gloss.kind != PHRASE]
    return [
        Gloss(gloss.text, gloss.book_title, gloss.year_ah, (gloss.example,) if gloss.example else ())
        for gloss in (own if len(own) > 1 else glosses)
    ]
