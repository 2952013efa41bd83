"""Import a team's own bilingual word lists, and choose which lexicons proposals draw on."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import PurePath
from typing import Any

from django.core.files.uploadedfile import UploadedFile
from django.db import transaction
from django.utils.translation import gettext_lazy as _

from lexicon.arabic.spelling import clean
from lexicon.bilingual.sources import LEXICONS
from lexicon.bilingual.storing import add_senses
from lexicon.changes import change_kind, record_change
from lexicon.errors import BadInput
from lexicon.formats.archives import MB, File, Limits, walk
from lexicon.formats.word_list import read_word_list
from lexicon.models import BilingualLexicon, Change, User
from lexicon.roles import Role, require
from lexicon.uploads import store_uploads

LARGEST_FILE = 30 * MB
FILES = Limits(file_bytes=LARGEST_FILE, total_bytes=4 * LARGEST_FILE, files=200)
_LONGEST_NAME = 100


@dataclass(frozen=True, slots=True)
class Imported:
    name: str
    added: int
    repeated: int


@transaction.atomic
def import_word_lists(
    actor: User, files: Iterable[File], name: str = "", encoding: str = ""
) -> list[Imported]:
    """Every file or none. A list is called after its file, and one imported again only gains new rows."""
    require(actor, Role.EDITOR)
    imported = [_import(actor, file, name, encoding) for file in files]
    if not imported:
        raise BadInput("There is no file to import.")
    return imported


def uploaded(files: Iterable[UploadedFile]) -> Iterator[File]:
    return walk([store_uploads(files)], limits=FILES)


def _import(actor: User, file: File, name: str, encoding: str) -> Imported:
    senses = read_word_list(file.data, file.name, encoding=encoding)
    lexicon = _own_list(clean(name or PurePath(file.name).stem)[:_LONGEST_NAME] or file.basename)
    last_before = lexicon.translations.values_list("pk", flat=True).last() or 0
    if added := add_senses(lexicon, senses):
        rows = [last_before + 1, lexicon.translations.values_list("pk", flat=True).last()]
        after = {"lexicon": lexicon.name, "file": file.name, "added": added, "rows": rows}
        record_change(actor, "lexicon.import", [f"lexicon:{lexicon.pk}"], after=after)
    return Imported(lexicon.name, added, len(senses) - added)


def _own_list(name: str) -> BilingualLexicon:
    # A file called wiktionary.csv must not slip its rows into the public lexicon.
    name = f"{name} (2)" if name in LEXICONS else name
    return BilingualLexicon.objects.select_for_update().get_or_create(name=name, imported=True)[0]


@change_kind("lexicon.import", _("Imported a word list"))
def _undo_import(actor: User, change: Change) -> None:
    require(actor, Role.EDITOR)
    imported: Any = change.after
    lexicon = _own_list(imported["lexicon"])
    lexicon.size -= lexicon.translations.filter(pk__range=imported["rows"]).delete()[0]
    lexicon.save(update_fields=["size"])


@transaction.atomic
def use_lexicon(actor: User, lexicon: BilingualLexicon, active: bool) -> None:
    require(actor, Role.EDITOR)
    if BilingualLexicon.objects.filter(pk=lexicon.pk).exclude(active=active).update(active=active):
        before, after = ({"lexicon": lexicon.name, "active": state} for state in (not active, active))
        record_change(actor, "lexicon.use", [f"lexicon:{lexicon.pk}"], before=before, after=after)
    lexicon.active = active


@change_kind("lexicon.use", _("Switched a lexicon on or off"))
def _undo_use(actor: User, change: Change) -> None:
    before: Any = change.before
    use_lexicon(actor, BilingualLexicon.objects.get(name=before["lexicon"]), before["active"])


def title_of(name: str) -> str:
    return str(LEXICONS[name].credit.name) if name in LEXICONS else name
