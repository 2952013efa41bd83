"""What each dictionary says of a word, oldest first."""

from dataclasses import dataclass, field

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from history.glosses import WORDNET, glosses_for
from history.models import Entry
from history.timelines.words import headword_of, typed_word
from lexicon.arabic.spelling import search_key
from lexicon.dictionaries.lookup import articles_under
from lexicon.formats.dictionaries.records import DatedGloss
from lexicon.formats.dictionaries.roots import spell_root
from lexicon.models import Dictionary, DictionaryArticle
from lexicon.morphology import lemmatiser
from lexicon.roles import Role, allow


@dataclass(slots=True)
class Shelf:
    """One book's say. The wordnet has no `book`."""

    book: Dictionary | None
    glosses: list[DatedGloss] = field(default_factory=list)
    articles: list[DictionaryArticle] = field(default_factory=list)


@allow(Role.READER)
def dictionaries(request: HttpRequest) -> HttpResponse:
    word = typed_word(request.GET.get("w", ""))
    glosses = glosses_for(word) or glosses_for(word := headword_of(word))
    roots = _roots(word, glosses)
    shelves = {book.name: Shelf(book) for book in Dictionary.objects.filter(active=True)} | {
        WORDNET: Shelf(None)
    }
    for gloss in glosses:
        shelves[gloss.book].glosses.append(gloss)
    for article in articles_under([*roots, search_key(word)]):
        shelves[article.dictionary.name].articles.append(article)
    page = {
        "word": word,
        "roots": roots,
        "shelves": [shelf for shelf in shelves.values() if shelf.glosses or shelf.articles],
        "loaded": len(shelves) > 1,
        "revision": Entry.objects.filter(word=word).values_list("revision", flat=True).first() or 0,
    }
    return render(request, "history/dictionaries.html", page)


def _roots(word: str, glosses: list[DatedGloss]) -> list[str]:
    written = [lemma.root for lemma in lemmatiser().lemmas(word)] + [
        gloss.root for gloss in glosses if gloss.year_ah
    ]
    return list(dict.fromkeys(spell_root(root) for root in written if root))
