"""The corpus as it stands now. Each process opens it again only when its stamp has changed."""

from typing import TYPE_CHECKING, Any

from django.db import connection

from corpus.models import Stamp
from lexicon.roles import Role, has_role

if TYPE_CHECKING:
    from corpus.index.corpus import Corpus

RUN_KIND = "index"
# Building this through the ORM would take as long as searching for a rare word.
_STATE = (
    "SELECT (SELECT key FROM workers_run WHERE kind = %s AND is_current), (SELECT value FROM corpus_stamp)"
)


def touch() -> None:
    """Call it last in a transaction that changes a text's metadata, a marked passage or a correction."""
    Stamp.objects.bulk_create(
        [Stamp(pk=1)], update_conflicts=True, update_fields=["value"], unique_fields=["id"]
    )


def current_corpus(public: bool = False, made_up: bool = True) -> "Corpus":
    """The public's corpus has no restricted texts. One for export has no made-up ones."""
    from corpus.opening import open_corpus  # NumPy stays out of the site's start-up

    with connection.cursor() as cursor:
        cursor.execute(_STATE, [RUN_KIND])
        key, stamp = cursor.fetchone()
    return open_corpus(key, stamp, public, made_up)


def corpus_for(user: Any, made_up: bool = True) -> "Corpus":
    return current_corpus(not has_role(user, Role.LEXICOGRAPHER), made_up)
