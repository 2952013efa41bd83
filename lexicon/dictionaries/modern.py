"""Load the modern glosses of Arramooz and Wiktionary."""

import re
from collections.abc import Iterator

from lexicon import catalogue
from lexicon.arabic.facts import Sense, defined_words
from lexicon.arabic.spelling import DAMMA, bare
from lexicon.catalogue import Row
from lexicon.dictionaries.storing import store
from lexicon.formats.dictionaries.records import DEFINITION, PHRASE, ParsedGloss
from lexicon.formats.wiktionary import read_wiktionary, wiktionary_senses
from lexicon.models import Dictionary
from lexicon.morphology import lemmatiser

# "Verbal noun of …" and its like give a form, not a meaning.
_FORM_OF = re.compile(r"\b(?:of|for) [\u0600-\u06ff]")
_AFTERWORD = re.compile(r"\. (?:[^.]*\*.*|\(ن\. .*|…)$")  # a line of verse, or "see also"
_OBLIQUE = re.compile("(?:\u064e\u0651?|\u064b\u0627?)$")  # ends as a past verb or an accusative does


def load_arramooz(name: str) -> Dictionary:
    book = Dictionary(name=name, title="الراموز الوسيط", title_en="Arramooz", author="طه زروقي")
    glosses = [
        ParsedGloss(
            headword=sense.headword,
            root=sense.root,
            text=_AFTERWORD.sub("", sense.gloss),
            example="؛ ".join(sense.examples),
            pos="n",
            kind=PHRASE if _paraphrases(sense) or _names_a_compound(sense) else DEFINITION,
        )
        for senses in defined_words()
        for sense in senses
    ]
    store(book, [gloss for gloss in glosses if gloss.text])
    return book


def _paraphrases(sense: Sense) -> bool:
    """A noun is defined by a noun. A gloss that opens with a verb or an adverb explains an idiom."""
    opening = sense.gloss.partition(" ")[0].rstrip("،.:")
    if not sense.examples or bare(opening).startswith("ال") or bare(opening) in ("", "ما", "من", "هو", "هي"):
        return False
    readings = (each for each in lemmatiser().readings(opening) if each.weight > 0.02)
    return bool(_OBLIQUE.search(opening)) or all(each.pos in ("v", "p") for each in readings)


def _names_a_compound(sense: Sense) -> bool:
    """Under "state", the gloss of "minister of state" defines a minister."""
    first, *rest = "".join(sense.examples[:1]).split() or [""]
    if len(rest) != 1 or not first.endswith(DAMMA) or bare(sense.headword) in bare(first):
        return False
    return lemmatiser().readings(first)[0].pos != "v"


def load_wiktionary(name: str) -> Dictionary:
    book = Dictionary(name=name, title="Wiktionary")
    store(
        book,
        list(_wiktionary_glosses(next(row for row in catalogue.rows("lexicons") if name in row["path"]))),
    )
    return book


def _wiktionary_glosses(row: Row) -> Iterator[ParsedGloss]:
    for sense in wiktionary_senses(read_wiktionary(catalogue.fetch(row))):
        if sense.english and not _FORM_OF.search(sense.english):
            yield ParsedGloss(headword=sense.arabic, text=sense.english, pos=sense.pos, language="en")
