"""The three questions that the commands and the API share: their limits, and their answers as JSON."""

from typing import TYPE_CHECKING, Any

from django.utils.translation import gettext as _
from rest_framework import serializers

from history.documents.entry import LONGEST_WORD
from history.methods.names import DEFAULT, METHODS
from history.verifying.store import joined
from lexicon.arabic.spelling import clean
from lexicon.arabic.tokens import words

if TYPE_CHECKING:
    from history.drafting.tools import Tools
    from history.methods.records import Trace, Use

LONGEST_GLOSS, LONGEST_CONTEXT, MOST_GLOSSES = 2000, 20_000, 50


class WordField(serializers.CharField):
    def __init__(self) -> None:
        super().__init__(max_length=LONGEST_WORD)

    def to_internal_value(self, data: Any) -> str:
        if not words(word := clean(super().to_internal_value(data))):
            raise serializers.ValidationError(_("This is not an Arabic word."))
        return word


def _context() -> serializers.CharField:
    return serializers.CharField(max_length=LONGEST_CONTEXT, allow_blank=True)


def _glosses(**options: Any) -> serializers.ListField:
    gloss = serializers.CharField(max_length=LONGEST_GLOSS, allow_blank=True)
    return serializers.ListField(child=gloss, max_length=MOST_GLOSSES, **options)


class HistoryQuestion(serializers.Serializer[Any]):
    word = WordField()
    gloss = _glosses(required=False, help_text="Trace just these senses, in this order.")
    method = serializers.ChoiceField(METHODS, default=DEFAULT)


class GlossQuestion(serializers.Serializer[Any]):
    word = WordField()
    context = _context()  # type: ignore[assignment]
    glosses = _glosses(allow_empty=False)
    year_ah = serializers.IntegerField(min_value=-1000, max_value=2000, default=None, allow_null=True)
    method = serializers.ChoiceField(METHODS, default=DEFAULT)


class PairQuestion(serializers.Serializer[Any]):
    word = WordField()
    context1 = _context()
    context2 = _context()


def scores_answer(tools: "Tools", asked: dict[str, Any]) -> dict[str, Any]:
    from history.drafting.drafts import senses_of
    from history.drafting.passages import gloss_scores

    senses = senses_of(asked["glosses"])
    tools = joined(tools) if asked["method"] == DEFAULT else tools
    scores = gloss_scores(tools, asked["word"], asked["context"], senses, asked["year_ah"], asked["method"])
    return {"scores": [round(float(score), 6) for score in scores]}


def pair_answer(tools: "Tools", asked: dict[str, Any]) -> dict[str, Any]:
    chance = joined(tools).comparer.probability(asked["word"], asked["context1"], asked["context2"])
    return {"score": round(chance, 6)}


def history_answer(asked: dict[str, Any]) -> dict[str, Any]:
    from history.drafting.drafts import draft_word, senses_of

    draft = draft_word(asked["word"], senses_of(asked.get("gloss", ())) or None, method=asked["method"])
    senses = [{"gloss": each.sense.text, **_trace(each.trace)} for each in draft.senses]
    novel = [
        {"keywords": each.keywords, "typical": _hits(each.typical), **_trace(each.trace)}
        for each in draft.clusters
    ]
    return {
        "word": asked["word"],
        **_trace(draft.word),
        "senses": senses,
        "unassigned": draft.unassigned,
        "uses_read": len(draft.uses),
        "new_senses": novel,
    }


def _trace(trace: "Trace") -> dict[str, Any]:
    first = [trace.first] if trace.first else []
    hits = _hits((*first, *trace.antedatings))
    return {
        "first": hits[0] if first else None,
        "uses": trace.count,
        "by_century": {str(century): count for century, count in trace.by_century.items()},
        "antedatings": hits[len(first) :],
        "authors": [author.name for author in trace.authors],
        "first_places": [place.name for place in trace.first_places],
        "spread": [place.name for place in trace.spread],
    }


def _hits(uses: "tuple[Use, ...]") -> list[dict[str, Any]]:
    from corpus.concordance.lines import lines_at

    lines = lines_at((use.text_id, use.offset, use.length) for use in uses) if uses else []
    return [
        line.as_hit()
        | {"confidence": use.confidence, "doubt": use.doubt}
        | {"quotation": use.doubt == "quotation", "addition": use.doubt == "addition"}
        for line, use in zip(lines, uses, strict=True)
    ]
