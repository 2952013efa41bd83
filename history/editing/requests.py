"""What the requests that are not edits take, from a page or through the API."""

from django.utils.translation import gettext_lazy as _
from rest_framework import serializers

from history.editing.fields import Words, Year, number, optional_words
from history.editing.operations import LONG, EntryEdit
from history.models import State

LONGEST_PASSAGE = 5000


class SetState(EntryEdit):
    state = serializers.ChoiceField(State.values)


class CommentOnEntry(serializers.Serializer):
    word = Words()
    text = serializers.CharField(max_length=LONG, label=_("Comment"))


class UseInText(serializers.Serializer):
    text = number()
    offset = number()


class JudgeUse(UseInText):
    word = Words()
    sense = Words(
        allow_blank=True, help_text='A sense\'s key; "-" rejects the use; nothing withdraws the verdict.'
    )
    seen = Words(allow_blank=True, required=False, help_text="The verdict that you saw.")


class TakeQuotation(UseInText):
    word = optional_words()
    sense = optional_words()


class ChooseUses(serializers.Serializer):
    sense = Words(
        required=False, allow_blank=True, help_text='A sense\'s key, or "-" for the unassigned uses.'
    )
    century = serializers.IntegerField(min_value=0, max_value=30, required=False)
    region = optional_words()
    author = optional_words()


class PastedPassage(serializers.Serializer):
    passage = serializers.CharField(max_length=LONGEST_PASSAGE, label=_("Passage"))
    year_ah = Year(required=False, allow_blank=True)


class WordInPassage(PastedPassage):
    offset = number(help_text="Where the word stands in the passage, in characters.")


class Export(serializers.Serializer):
    kind = serializers.ChoiceField(["tei", "paper", "json"], default="tei")
    drafts = serializers.BooleanField(default=False, help_text="Also unpublished entries, marked as such.")
    word = Words(required=False, help_text="Only this word's entry as it stands, or its draft.")
    entry = number(required=False, help_text="With `edition`: only that edition.")
    edition = number(required=False)
