"""Which of a word's senses a passage has: "what does it mean here?"."""

from dataclasses import dataclass
from typing import Any

from corpus.bodies import slices
from corpus.current import corpus_for
from corpus.models import Text
from history.documents.entry import Document, Sense
from history.published import editions_of
from history.timelines.confirmed import verdicts_of
from history.timelines.senses import for_methods
from history.timelines.stored import open_timeline
from history.timelines.words import token_at
from lexicon.arabic.spelling import compatible
from lexicon.arabic.tokens import tokenize
from lexicon.errors import Refused
from lexicon.morphology import lemmatiser
from lexicon.roles import Role, has_role

_REACH = 160


@dataclass(frozen=True, slots=True)
class Meaning:
    key: str
    number: str
    gloss: str
    probability: float
    confirmed: bool


@dataclass(frozen=True, slots=True)
class Answer:
    """The likeliest sense first. All are suggestions, but for one that an editor confirmed at this place."""

    word: str
    meanings: list[Meaning]


def meaning_in_text(user: Any, text_id: int, offset: int) -> Answer:
    text = Text.objects.visible_to(user).get(pk=text_id)
    token = token_at(corpus_for(user), text_id, offset)
    [passage] = slices([(text_id, token.offset - _REACH, token.offset + _REACH)])
    return _answer(
        user, token.lemma, passage, min(token.offset, _REACH), text.year_ah, (text_id, token.offset)
    )


def meaning_in_passage(user: Any, passage: str, offset: int, year_ah: int | None = None) -> Answer:
    tokens = tokenize(passage)
    readings = lemmatiser().lemmatise([token.spelling for token in tokens]) if tokens else []
    for token, reading in zip(tokens, readings, strict=True):
        if token.start <= offset < token.end:
            return _answer(
                user,
                reading.lemma,
                passage[max(offset - _REACH, 0) : offset + _REACH],
                min(offset, _REACH),
                year_ah,
            )
    raise Refused("There is no Arabic word at this place in the passage.")


def _answer(
    user: Any, word: str, passage: str, offset: int, year_ah: int | None, place: tuple[int, int] | None = None
) -> Answer:
    from history.drafting.passages import rank_senses

    document, verdicts = _senses_for(user, word)
    ranked = (
        rank_senses(document.word, passage, year_ah, for_methods(document), offset) if document.senses else []
    )
    meanings = [
        _meaning(document, document.senses[each.position], each.probability, verdicts.get(place))
        for each in ranked
    ]
    return Answer(document.word, sorted(meanings, key=lambda meaning: not meaning.confirmed))


def _meaning(document: Document, sense: Sense, probability: float, verdict: str | None) -> Meaning:
    return Meaning(
        sense.key, document.numbers()[sense.key], sense.gloss, float(probability), sense.key == verdict
    )


def _senses_for(user: Any, word: str) -> tuple[Document, dict[Any, str]]:
    """The team sees the entry or its draft, with its verdicts; readers see only what is published."""
    if has_role(user, Role.LEXICOGRAPHER):
        opened = open_timeline(word)
        return opened.timeline.document, verdicts_of(opened.entry)
    own = (each.document for each in editions_of(word) if compatible(each.entry.word, word))
    return next(own, Document(word=word)), {}
