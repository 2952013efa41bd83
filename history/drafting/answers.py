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
    from history.methods.records import Draft, Trace, Use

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


def scores_answers(tools: "Tools", questions: list[dict[str, Any]]) -> list[dict[str, Any]]:
    from history.drafting.drafts import senses_of
    from history.drafting.passages import gloss_scores
    from history.encoder.judge import Judge, Usage

    listed = [(each, senses_of(each["glosses"])) for each in questions]
    usual = [(it, senses) for it, senses in listed if it["method"] == DEFAULT]
    tools = joined(tools) if usual else tools
    if usual and isinstance(judge := tools.scorer, Judge):  # it reads faster in batches, and remembers
        judge.sense_logits([(Usage(it["word"], it["context"]), senses) for it, senses in usual])
    scored = (
        gloss_scores(tools, it["word"], it["context"], senses, it["year_ah"], it["method"])
        for it, senses in listed
    )
    return [{"scores": [round(float(score), 6) for score in scores]} for scores in scored]


def pair_answers(tools: "Tools", questions: list[dict[str, Any]]) -> list[dict[str, Any]]:
    asked = [(each["word"], each["context1"], each["context2"]) for each in questions]
    return [{"score": round(chance, 6)} for chance in joined(tools).comparer.probabilities(asked)]


def history_answer(asked: dict[str, Any]) -> dict[str, Any]:
    from history.drafting.drafts import draft_word, senses_of

    draft = draft_word(asked["word"], senses_of(asked.get("gloss", ())) or None, method=asked["method"])
    hits = _hits(draft)
    senses = [{"gloss": each.sense.text, **_trace(each.trace, hits)} for each in draft.senses]
    novel = [
        {"keywords": it.keywords, "typical": [hits[use] for use in it.typical], **_trace(it.trace, hits)}
        for it in draft.clusters
    ]
    return {
        "word": asked["word"],
        **_trace(draft.word, hits),
        "senses": senses,
        "unassigned": draft.unassigned,
        "uses_read": len(draft.uses),
        "new_senses": novel,
    }


def _trace(trace: "Trace", hits: dict["Use", dict[str, Any]]) -> dict[str, Any]:
    return {
        "first": hits[trace.first] if trace.first else None,
        "uses": trace.count,
        "by_century": {str(century): count for century, count in trace.by_century.items()},
        "antedatings": [hits[use] for use in trace.antedatings],
        "authors": [author.name for author in trace.authors],
        "first_places": [place.name for place in trace.first_places],
        "spread": [place.name for place in trace.spread],
    }


def _hits(draft: "Draft") -> dict["Use", dict[str, Any]]:
    """Every use that the answer cites, fetched at once."""
    from corpus.concordance.lines import lines_at

    traces = [draft.word, *(each.trace for each in draft.senses), *(each.trace for each in draft.clusters)]
    uses = [use for trace in traces for use in (trace.first, *trace.antedatings) if use]
    uses += [use for cluster in draft.clusters for use in cluster.typical]
    lines = lines_at((use.text_id, use.offset, use.length) for use in uses) if uses else []
    return {
        use: line.as_hit()
        | {"confidence": use.confidence, "doubt": use.doubt}
        | {"quotation": use.doubt == "quotation", "addition": use.doubt == "addition"}
        for line, use in zip(lines, uses, strict=True)
    }
