"""Load the catalogued dictionaries, each book as a shard of its own."""

import re
from collections.abc import Iterator

from django.utils.translation import gettext

from lexicon import catalogue
from lexicon.arabic.facts import Sense, defined_words
from lexicon.arabic.spelling import bare, search_key
from lexicon.bulk import analyse
from lexicon.catalogue import Row, Unavailable
from lexicon.datasets import note_missing
from lexicon.dictionaries.storing import store
from lexicon.formats.decoding import decode
from lexicon.formats.dictionaries.books import read_book
from lexicon.formats.dictionaries.records import DEFINITION, PHRASE, Article, ParsedGloss
from lexicon.formats.wiktionary import read_wiktionary, wiktionary_senses
from lexicon.models import Dictionary, DictionaryArticle, DictionaryGloss
from lexicon.morphology import lemmatiser
from workers.context import JobContext
from workers.registry import shard

MODERN = ("arramooz", "wiktionary")
# "Verbal noun of …" and its like give a form, not a meaning.
_FORM_OF = re.compile(r"\b(?:of|for) [\u0600-\u06ff]")
_OBLIQUE = re.compile("(?:\u064e\u0651?|\u064b\u0627?)$")  # ends as a past verb or an accusative does


def load_set(name: str, context: JobContext, modern: tuple[str, ...] = ()) -> dict[str, int]:
    loaded = set(Dictionary.objects.values_list("name", flat=True))
    books = [row["name"] for row in catalogue.rows("dictionaries") if row["set"] == name]
    lemmatiser()  # Its tables are built once here, not by each shard in turn.
    sizes = context.map(
        load_book,
        [[name, book] for book in (*modern, *books) if book not in loaded],
        gettext("Reading the dictionaries"),
    )
    if any(sizes):
        analyse(DictionaryGloss, DictionaryArticle)
    return {gettext("Dictionaries added"): sum(map(bool, sizes)), gettext("Glosses added"): sum(sizes)}


@shard
def load_book(names: list[str]) -> int:
    set_name, name = names
    if Dictionary.objects.filter(name=name).exists():
        return 0
    try:
        return {"arramooz": _load_arramooz, "wiktionary": _load_wiktionary}.get(name, _load_classical)(
            name
        ).size
    except Unavailable as error:
        note_missing(set_name, name, error)
        return 0


def _load_classical(name: str) -> Dictionary:
    row = next(row for row in catalogue.rows("dictionaries") if row["name"] == name)
    read = list(read_book(decode(catalogue.fetch(row), row["path"]), row["layout"], lemmatiser()))
    book = Dictionary(
        name=name,
        title=row["title"],
        title_en=row["title_en"],
        author=row["author"],
        year_ah=int(row["year_ah"]),
    )
    store(
        book, [gloss for _, glosses in read for gloss in glosses], [(each[0], _keys(*each)) for each in read]
    )
    return book


def _keys(article: Article, glosses: list[ParsedGloss]) -> list[str]:
    if len(article.roots) == 1:
        return list(article.roots)
    # Of all the orders of its letters, a heading stands for those that its article uses.
    return sorted({gloss.root or search_key(gloss.headword) for gloss in glosses})


def _load_arramooz(name: str) -> Dictionary:
    book = Dictionary(name=name, title="الراموز الوسيط", title_en="Arramooz", author="طه زروقي")
    glosses = [
        ParsedGloss(
            headword=sense.headword,
            root=sense.root,
            text=sense.gloss,
            example="؛ ".join(sense.examples),
            pos="n",
            kind=PHRASE if _paraphrases(sense) else DEFINITION,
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


def _load_wiktionary(name: str) -> Dictionary:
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
