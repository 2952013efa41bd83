"""Write a dictionary to the database, whole or not at all."""

from collections.abc import Iterable, Sequence
from operator import attrgetter

from django.db import connection, transaction
from django.db.models import Model

from lexicon.arabic.spelling import search_key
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
    _copy(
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
    _copy(
        DictionaryArticle,
        ("dictionary_id", "heading", "keys", "text"),
        ((dictionary.pk, article.heading, keys, "\n".join(article.paragraphs)) for article, keys in articles),
    )


def _copy(model: type[Model], columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    with (
        connection.cursor() as cursor,
        cursor.copy(f"COPY {model._meta.db_table} ({', '.join(columns)}) FROM STDIN") as copy,
    ):
        for row in rows:
            copy.write_row(row)
