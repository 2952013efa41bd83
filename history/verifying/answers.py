"""The questions that only an encoder answers, as the pages, the API and the commands ask them."""

from typing import TYPE_CHECKING, Any

from django.utils.translation import gettext_lazy as _
from rest_framework import serializers

from history.drafting.answers import LONGEST_CONTEXT, LONGEST_GLOSS, WordField
from history.editing.fields import Words, number
from history.editing.operations import LONG
from history.timelines.stored import Opened
from history.verifying.store import required_judge

if TYPE_CHECKING:
    from history.drafting.tools import Tools
    from history.encoder.judge import Usage
    from history.verifying.checks import Similar


class VerifyQuestion(serializers.Serializer[Any]):
    word = WordField()
    context = serializers.CharField(max_length=LONGEST_CONTEXT, label=_("Passage"))  # type: ignore[assignment]
    gloss = serializers.CharField(max_length=LONGEST_GLOSS, label=_("Gloss"))


class EntryQuestion(serializers.Serializer[Any]):
    w = Words(label=_("Word"))


class SimilarQuestion(EntryQuestion):
    text = number(required=False, help_text="With `offset`: a use in the corpus.")
    offset = number(required=False)
    words = Words(LONG, required=False, help_text="Or else any passage that has the word.")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if not ("words" in attrs or {"text", "offset"} <= set(attrs)):
            raise serializers.ValidationError({"words": _("Give a passage, or a text and an offset.")})
        return attrs


class ModelChoice(serializers.Serializer[Any]):
    name = serializers.CharField(max_length=200, allow_blank=True, help_text="Empty for no encoder.")


def verify_answers(_tools: "Tools | None", questions: list[dict[str, Any]]) -> list[dict[str, Any]]:
    from history.drafting.drafts import senses_of
    from history.encoder.judge import Usage

    asked = [(Usage(each["word"], each["context"]), senses_of([each["gloss"]])[0]) for each in questions]
    return [{"score": round(chance, 6)} for chance in required_judge().verify(asked)]


def similar_answer(user: Any, opened: Opened, asked: dict[str, Any]) -> tuple["Usage", list["Similar"]]:
    from corpus.models import Text
    from history.encoder.judge import Usage
    from history.verifying.checks import similar_uses
    from history.verifying.usages import usages_at

    if "words" in asked:
        return (model := Usage(opened.word, asked["words"])), similar_uses(opened, model)
    place = Text.objects.visible_to(user).get(pk=asked["text"]).pk, asked["offset"]
    [model] = usages_at(opened.word, [place])
    return model, similar_uses(opened, model, place)
