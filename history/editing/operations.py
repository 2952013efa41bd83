"""Every edit to an entry, with what it takes. The editor's page and the API both go through `perform`."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext_lazy as _
from rest_framework import serializers

from history.documents import edits
from history.documents.entry import Document
from history.editing import linking, quoting
from history.editing.entries import edit_entry, undo_edit
from history.editing.fields import Names, Place, Words, Year, number, optional_words
from history.models import Entry
from lexicon.changes import change_kind
from lexicon.models import User

LONG = 4000
PARTS_OF_SPEECH = {
    "n": _("noun"),
    "v": _("verb"),
    "a": _("adjective"),
    "r": _("adverb"),
    "name": _("proper name"),
    "p": _("particle"),
}


class EntryEdit(serializers.Serializer):
    word = Words()
    revision = number(help_text="The revision that you saw; 0 for a word that has no entry yet.")


class SenseEdit(EntryEdit):
    sense = Words()


class QuotationEdit(EntryEdit):
    quotation = Words()


class DescribeWord(EntryEdit):
    root = optional_words()  # type: ignore[assignment]
    pos = optional_words(20)
    plurals = Names()
    pattern = optional_words()
    transitivity = optional_words()
    etymology = optional_words(LONG)


class AddSense(EntryEdit):
    gloss = Words(LONG, label=_("Definition"))
    parent = optional_words()  # type: ignore[assignment]
    idiom = optional_words()
    labels = Names()
    uses = serializers.ListField(child=Place(), required=False, max_length=10)


class ChangeSense(SenseEdit):
    gloss = Words(LONG, required=False, label=_("Definition"))
    parent = optional_words()  # type: ignore[assignment]
    idiom = optional_words()
    labels = Names()


class MoveSense(SenseEdit):
    by = serializers.IntegerField(min_value=-200, max_value=200)


class MergeSenses(SenseEdit):
    into = Words()


class SplitSense(SenseEdit):
    gloss = Words(LONG, label=_("Definition"))
    sources = serializers.ListField(child=number(), required=False, max_length=1000)
    quotations = serializers.ListField(child=Words(), required=False, max_length=1000)


class LinkSense(SenseEdit):
    synset = Words(allow_blank=True)


class QuoteUse(SenseEdit):
    text = number()
    offset = number()


class TypeQuotation(SenseEdit):
    words = Words(LONG, label=_("Quotation"))
    author = optional_words()
    title = optional_words()
    year_ah = Year(required=False, allow_blank=True)
    place = optional_words()
    page = optional_words()


class TrimQuotation(QuotationEdit):
    words = Words(LONG, label=_("Quotation"))


class MoveQuotation(QuotationEdit):
    sense = Words()


@dataclass(frozen=True, slots=True)
class Operation:
    form: type[EntryEdit]
    edit: Callable[..., Document]
    label: Any
    takes_actor: bool = False


OPERATIONS = {
    "describe-word": Operation(DescribeWord, edits.describe_word, _("Changed grammar or etymology")),
    "forget-dates": Operation(EntryEdit, edits.forget_imported_dates, _("Dropped the imported dates")),
    "add-sense": Operation(AddSense, quoting.add_sense_with_uses, _("Added a sense")),
    "change-sense": Operation(ChangeSense, edits.change_sense, _("Confirmed or changed a sense")),
    "move-sense": Operation(MoveSense, edits.move_sense, _("Reordered senses")),
    "merge-senses": Operation(MergeSenses, edits.merge_senses, _("Merged two senses")),
    "split-sense": Operation(SplitSense, edits.split_sense, _("Split a sense")),
    "remove-sense": Operation(SenseEdit, edits.remove_sense, _("Removed a sense")),
    "link-sense": Operation(LinkSense, linking.link_sense, _("Changed a sense's synset"), takes_actor=True),
    "quote-use": Operation(QuoteUse, quoting.quote_use, _("Took a quotation")),
    "type-quotation": Operation(TypeQuotation, edits.type_quotation, _("Typed in a quotation")),
    "trim-quotation": Operation(TrimQuotation, quoting.trim, _("Trimmed a quotation")),
    "move-quotation": Operation(MoveQuotation, edits.move_quotation, _("Moved a quotation")),
    "remove-quotation": Operation(QuotationEdit, edits.remove_quotation, _("Removed a quotation")),
}
for _name, _operation in OPERATIONS.items():
    change_kind(f"entry.{_name}", _operation.label)(undo_edit)


def perform(actor: User, name: str, word: str, revision: int | None, **values: Any) -> Entry:
    operation = OPERATIONS[name]
    if operation.takes_actor:
        values["actor"] = actor
    return edit_entry(
        actor, word, revision, f"entry.{name}", lambda document: operation.edit(document, **values)
    )
