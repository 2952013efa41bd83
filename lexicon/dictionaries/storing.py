"""Write a dictionary to the database, whole or not at all."""

from collections.abc import Iterable, Sequence
from operator import attrgetter

from django.db import transaction

from lexicon.arabic.spelling import search_key
from lexicon.bulk import copy_values
from lexicon.dictionaries.lookup import GLOSS_FIELDS
from lexicon.formats.dictionaries.records import Article, ParsedGloss
from lexicon.models import Dictionary, DictionaryArticle, DictionaryGloss

_values = attrgetter(*GLOSS_FIELDS)


@transaction.atomic
def store(
    dictionary: Dictionary, glosses: Sequence[ParsedGloss], articles: Iterable[tuple[Article, list[str]]] = ()
) -> None:
    """Each article comes with the keys that find it. A gloss with no year of its own takes its book's."""
    dictionary.size = len(glosses)
    dictionary.save()
    copy_values(
        DictionaryGloss,
        ("dictionary_id", "key", "year_ah", *GLOSS_FIELDS),
        (
            (
                dictionary.pk,
                search_key(each.headword),
                getattr(each, "year_ah", dictionary.year_ah),
                *_values(each),
            )
            for each in glosses
        ),
    )
    copy_values(
        DictionaryArticle,
        ("dictionary_id", "heading", "keys", "text"),
        ((dictionary.pk, article.heading, keys, "\n".join(article.paragraphs)) for article, keys in articles),
    )
