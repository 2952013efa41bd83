"""Add a user's own dictionary, and take it out again."""

import hashlib
from collections.abc import Sequence

from django.db import transaction
from django.utils.translation import gettext_lazy as _

from lexicon.changes import change_kind, record_change
from lexicon.dictionaries.storing import store
from lexicon.formats.dictionaries.records import DatedGloss
from lexicon.models import Change, Dictionary, User
from lexicon.roles import Role, require


@transaction.atomic
def import_glosses(actor: User, glosses: Sequence[DatedGloss]) -> list[Dictionary]:
    """One dictionary for each book that the glosses name. Gives those that were not there already."""
    require(actor, Role.EDITOR)
    books: dict[str, dict[DatedGloss, None]] = {}
    for gloss in glosses:
        books.setdefault(gloss.book_title, {})[gloss] = None
    return [book for title, own in books.items() if (book := _import_book(actor, title, list(own)))]


def _import_book(actor: User, title: str, glosses: list[DatedGloss]) -> Dictionary | None:
    name = "own-" + hashlib.sha256(repr(glosses).encode()).hexdigest()[:32]
    book = Dictionary.objects.filter(name=name).first()
    if book is None:
        years = [gloss.year_ah for gloss in glosses if gloss.year_ah]
        book = Dictionary(
            name=name, title=title, year_ah=max(years, default=None), imported=True, active=False
        )
        store(book, glosses)
    elif book.active:
        return None
    return set_active(actor, name, True)


@transaction.atomic
def set_active(actor: User, name: str, active: bool) -> Dictionary:
    require(actor, Role.EDITOR)
    book = Dictionary.objects.select_for_update().get(name=name)
    if book.active != active:
        book.active = active
        book.save(update_fields=["active"])
        titles = (None, book.title) if active else (book.title, None)
        record_change(
            actor, "dictionary.add" if active else "dictionary.remove", [f"dictionary:{name}"], *titles
        )
    return book


@change_kind("dictionary.add", _("Added a dictionary"))
@change_kind("dictionary.remove", _("Set a dictionary aside"))
def _undo(actor: User, change: Change) -> None:
    set_active(actor, change.subjects[0].partition(":")[2], change.after is None)
