"""The questions that only an encoder answers, as the pages, the API and the commands ask them."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from django.utils.translation import gettext_lazy as _
from rest_framework import serializers

from history.drafting.answers import LONGEST_CONTEXT, LONGEST_GLOSS, WordField
from history.editing.fields import Words, number
from history.editing.operations import LONG
from history.methods.names import DEFAULT
from history.timelines.stored import Opened
from history.verifying.store import current_judge, required_judge

if TYPE_CHECKING:
    from history.drafting.tools import Tools
    from history.encoder.judge import Usage
    from history.verifying.checks import Similar

_AHEAD = 100  # questions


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


def verify_answer(_tools: "Tools | None", asked: dict[str, Any]) -> dict[str, Any]:
    from history.drafting.drafts import senses_of

    [sense] = senses_of([asked["gloss"]])
    return {"score": round(required_judge().verify(asked["word"], asked["context"], sense), 6)}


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


def read_ahead(tools: "Tools", asked: list[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    """The same questions. An encoder in use reads them first in batches, which is faster, and remembers."""
    from history.drafting.drafts import senses_of
    from history.encoder.judge import Usage

    judge = current_judge(tools)
    for start in range(0, len(asked), _AHEAD):
        some = asked[start : start + _AHEAD]
        if judge and "context1" in some[0]:
            judge.compare(
                [(Usage(it["word"], it["context1"]), Usage(it["word"], it["context2"])) for it in some]
            )
        elif judge and some[0].get("method", DEFAULT) == DEFAULT:
            judge.sense_logits(
                [
                    (Usage(it["word"], it["context"]), senses_of(it.get("glosses") or [it["gloss"]]))
                    for it in some
                ]
            )
        yield from some
