"""What the dictionaries say of a word, oldest first."""

from collections.abc import Iterable, Iterator
from dataclasses import fields

from django.contrib.postgres.search import SearchQuery
from django.db.models import F, QuerySet
from django.db.models.functions import Length

from lexicon.arabic.spelling import alef_key, bare, compatible, search_key
from lexicon.formats.dictionaries.records import DatedGloss, ParsedGloss
from lexicon.models import Dictionary, DictionaryArticle, DictionaryGloss
from lexicon.models.dictionaries import GLOSS_WORDS

GLOSS_FIELDS = tuple(field.name for field in fields(ParsedGloss))
_MOST_GLOSSED = 24


def glosses_for_many(words: Iterable[str]) -> dict[str, list[DatedGloss]]:
    keys = {word: search_key(word) for word in words}
    found: dict[str, list[DatedGloss]] = {key: [] for key in keys.values()}
    for key, gloss in _dated(DictionaryGloss.objects.filter(key__in=found)):
        found[key].append(gloss)
    return {word: _of_word(word, found[key]) for word, key in keys.items()}


def all_glosses() -> Iterator[DatedGloss]:
    return (gloss for _, gloss in _dated(DictionaryGloss.objects.all()))


def dictionaries_stamp() -> str:
    """Changes whenever a look-up could."""
    return ".".join(map(str, Dictionary.objects.filter(active=True).values_list("pk", flat=True)))


def _dated(glosses: QuerySet[DictionaryGloss]) -> Iterator[tuple[str, DatedGloss]]:
    # Books load in parallel, so their names and not their ids settle ties.
    ordered = glosses.filter(dictionary__active=True).order_by(
        F("year_ah").asc(nulls_last=True), "dictionary__name", "pk"
    )
    rows = ordered.values(
        "key", "year_ah", *GLOSS_FIELDS, book=F("dictionary__name"), book_title=F("dictionary__title")
    )
    for row in rows:
        yield row.pop("key"), DatedGloss(**row)


def _of_word(word: str, glosses: list[DatedGloss]) -> list[DatedGloss]:
    """The glosses of these very letters. Only a word typed loosely takes those of similar ones."""
    if any(bare(gloss.headword) == bare(word) for gloss in glosses) or word != alef_key(word):
        return [gloss for gloss in glosses if compatible(gloss.headword, word)]
    return glosses


def articles_under(keys: Iterable[str]) -> list[DictionaryArticle]:
    """The whole articles on these roots or terms, oldest book first."""
    articles = DictionaryArticle.objects.filter(keys__overlap=list(keys), dictionary__active=True)
    return list(articles.select_related("dictionary").order_by("dictionary__year_ah", "pk"))


def headwords_glossed(english: str) -> list[tuple[str, str]]:
    """The words whose English glosses hold a phrase, the briefest gloss first."""
    phrase = SearchQuery(english, config="simple", search_type="phrase")
    found = DictionaryGloss.objects.alias(words=GLOSS_WORDS).filter(words=phrase, language="en")
    briefest = found.filter(dictionary__active=True).order_by(Length("text"), "pk")
    return list(briefest.values_list("headword", "text")[:_MOST_GLOSSED])
