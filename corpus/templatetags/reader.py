"""Set the words of the reader's page, which are too many for a template loop."""

from html import escape
from typing import TYPE_CHECKING

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from corpus.formats.document import Locator
from corpus.templatetags.dating import located

if TYPE_CHECKING:
    from corpus.reader.pages import Piece

register = template.Library()


@register.simple_tag
def set_line(pieces: "list[Piece]", start: int, end: int) -> SafeString:
    """The words that lie between `start` and `end` are highlighted."""
    return mark_safe("".join(_locator(piece.locator) + _piece(piece, start, end) for piece in pieces))


def _piece(piece: "Piece", start: int, end: int) -> str:
    if not (word := piece.word):
        return escape(piece.written)
    tag = "mark" if word.end > start and word.start < end else "span"
    whose = ' class="added"' if word.added else ' class="quoted"' if word.quoted else ""
    place = f'data-at="{word.start}" data-end="{word.end}" data-lemma="{escape(word.lemma)}"'
    return f"<{tag} {place}{whose}>{escape(piece.written)}</{tag}>"


def _locator(locator: Locator | None) -> str:
    if not locator:
        return ""
    short = f"{locator.major}:{locator.minor}" if locator.kind == "verse" else located(locator)
    return format_html(
        '<bdi class="locator of-{}" title="{}">{}</bdi>', locator.kind, located(locator), short
    )
