"""The corpus as it stands now. Each process opens it again only when its stamp has changed."""

from typing import TYPE_CHECKING, Any

from django.db.models import Subquery

from corpus.models import Stamp
from lexicon.roles import Role, has_role
from workers.runs import current_runs

if TYPE_CHECKING:
    from corpus.index.corpus import Corpus

RUN_KIND = "index"


def touch() -> None:
    """Call it last in a transaction that changes a text's metadata, a marked passage or a correction."""
    Stamp.objects.bulk_create(
        [Stamp(pk=1)], update_conflicts=True, update_fields=["value"], unique_fields=["id"]
    )


def current_corpus(public: bool = False, made_up: bool = True) -> "Corpus":
    """The public's corpus has no restricted texts. One for export has no made-up ones."""
    from corpus.opening import open_corpus  # NumPy stays out of the site's start-up

    run = Subquery(current_runs(RUN_KIND).values("key"))
    stamp, key = Stamp.objects.values_list("value", run).first() or (None, None)
    return open_corpus(key, stamp, public, made_up)


def corpus_for(user: Any, made_up: bool = True) -> "Corpus":
    return current_corpus(not has_role(user, Role.LEXICOGRAPHER), made_up)
