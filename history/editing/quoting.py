"""Take quotations from the corpus, and keep them true to their texts."""

import re
from collections.abc import Sequence
from typing import Any

from django.utils import translation

from corpus.bodies import locate, slices
from corpus.current import current_corpus
from corpus.models import Text
from corpus.templatetags.dating import located
from history.documents import edits
from history.documents.entry import Document, Quotation, Source, key_for
from history.glosses import glosses_for
from history.timelines.words import token_at
from lexicon.arabic.spelling import bare
from lexicon.errors import Refused

_REACH, _TRIM_REACH, _SHORTEST = 140, 1000, 25
_SENTENCE_END = re.compile(r"[\n.!؟?]")
_OMISSION = re.compile(r"…|\.\.\.")

Place = tuple[int, int]  # a text's id, and an offset in it


def quote_use(document: Document, sense: str, text: int, offset: int) -> Document:
    return edits.add_quotation(document, sense, quotation_at(text, offset))


def add_sense_with_uses(
    document: Document, gloss: str, uses: Sequence[Place] = (), **fields: Any
) -> Document:
    """A definition that is taken from a dictionary keeps its book and date."""
    said = [each for each in glosses_for(document.word) if each.text == gloss]
    sources = tuple(
        dict.fromkeys(Source(text=gloss, book=each.book_title, year_ah=each.year_ah) for each in said)
    )
    added = edits.add_sense(document, gloss, sources=sources, **fields)
    [key] = added.heirs().keys() - document.heirs().keys()
    for place in uses:
        added = quote_use(added, key, *place)
    return added


def quotation_at(text_id: int, offset: int) -> Quotation:
    """The sentence around a word, with its citation as it stands today."""
    token = token_at(current_corpus(), text_id, offset)
    text = Text.objects.select_related("region").get(pk=text_id)
    words, match = _sentence(text_id, token.offset, token.offset + token.length)
    with translation.override("ar"):
        page = located(locate([(text_id, token.offset)])[0])
    return Quotation(
        key=key_for(text.digest, token.offset),
        words=words,
        match=match,
        author=text.author[:300],
        title=text.title[:300],
        year_ah=text.year_ah,
        place=text.region.name_ar if text.region else "",
        page=page,
        credit="; ".join(filter(None, [text.credit, text.licence]))[:4000],
        digest=text.digest,
        offset=token.offset,
        made_up=text.made_up,
        restricted=text.restricted,
    )


def trim(document: Document, quotation: str, words: str) -> Document:
    """A quotation from the corpus may lose or gain words of its text, and no others."""
    old = edits.find_quotation(document, quotation)[1]
    if text := Text.objects.filter(digest=old.digest).first():
        [around] = slices([(text.pk, old.offset - _TRIM_REACH, old.offset + _TRIM_REACH)])
        if bare(old.match) not in bare(words) or not _is_excerpt(words, around):
            raise Refused(
                "A quotation must keep its word and its text's own wording. Mark what you leave out with …"
            )
    return edits.trim_quotation(document, quotation, words)


def _is_excerpt(words: str, source: str) -> bool:
    rest = bare(_OMISSION.sub(" ", source))
    for piece in filter(None, map(bare, _OMISSION.split(words))):
        _, found, rest = rest.partition(piece)
        if not found:
            return False
    return True


def _sentence(text_id: int, start: int, end: int) -> tuple[str, str]:
    before, word, after = slices(
        [(text_id, start - _REACH, start), (text_id, start, end), (text_id, end, end + _REACH)]
    )
    words = _until_the_end(before[::-1])[::-1] + word + _until_the_end(after)
    return " ".join(words.replace("\t", " … ").split()).strip(" .،:؛"), word


def _until_the_end(text: str) -> str:
    """As far as the sentence goes. A full stop close by is passed over: a fragment shows no sense."""
    for end in _SENTENCE_END.finditer(text):
        if end[0] == "\n" or end.start() >= _SHORTEST:
            return text[: end.start()]
    return text if len(text) < _REACH else text.rpartition(" ")[0]
