"""Load the catalogued dictionaries, each book as a shard of its own."""

from collections.abc import Iterable

from django.utils.translation import gettext

from lexicon import catalogue
from lexicon.arabic.spelling import search_key
from lexicon.bulk import analyse
from lexicon.catalogue import Unavailable
from lexicon.datasets import note_missing
from lexicon.dictionaries.modern import load_arramooz, load_wiktionary
from lexicon.dictionaries.storing import store
from lexicon.formats.decoding import decode
from lexicon.formats.dictionaries.books import read_book
from lexicon.formats.dictionaries.records import Article, ParsedGloss
from lexicon.models import Dictionary, DictionaryArticle, DictionaryGloss
from lexicon.morphology import lemmatiser
from workers.context import JobContext
from workers.registry import shard

MODERN = {"arramooz": load_arramooz, "wiktionary": load_wiktionary}


def load_set(name: str, context: JobContext, modern: Iterable[str] = ()) -> dict[str, int]:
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
        return MODERN.get(name, _load_classical)(name).size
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
