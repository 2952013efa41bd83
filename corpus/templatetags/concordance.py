"""Show concordance lines and the numbers beside them."""

import html
from typing import TYPE_CHECKING, Any

from django import template
from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from corpus.corrections import PARTS_OF_SPEECH
from corpus.templatetags.dating import ah_ce, located

if TYPE_CHECKING:
    from corpus.concordance.lines import Line

register = template.Library()
_NEW_PARAGRAPH, _CAESURA = ' <small class="muted">¶</small> ', ' <small class="muted">*</small> '
_LONGEST_NAME = 70
_QUOTE_BUTTON, _SLOTS = "history/_quote_button.html", {"text_id": "$text", "offset": "$offset"}


@register.filter
def in_line(passage: str) -> SafeString:
    """A passage on one line, with a sign for each paragraph's or half-line's end."""
    return mark_safe(html.escape(passage).replace("\n", _NEW_PARAGRAPH).replace("\t", _CAESURA))


@register.simple_tag(takes_context=True)
def concordance_rows(context: template.Context, lines: "list[Line]", quotable: object) -> SafeString:
    """A template loop over fifty lines would take longer than the search."""
    button = render_to_string(_QUOTE_BUTTON, {"can": context["can"], **_SLOTS}) if quotable else ""
    return mark_safe("".join(_row(line, button) for line in lines))


def _row(line: "Line", button: str) -> str:
    title, author, url = map(html.escape, (line.text.title, line.text.author, line.url))
    place = f" · <bdi>{located(line.locator)}</bdi>" if line.locator else ""
    before, after = text_before(line), text_after(line)
    button = button.replace(_SLOTS["text_id"], str(line.text.id)).replace(_SLOTS["offset"], str(line.offset))
    return (
        f'<tr><td class="source"><a href="{url}" lang="ar" title="{author} — {title}" data-line>'
        f'<span>{title}</span> <span class="muted">{author}</span></a>'
        f'<div class="muted"><bdi>{ah_ce(line.text.year)}</bdi>{place}</div>{_badges(line)}</td>'
        f'<td class="context"><a class="sides" href="{url}" lang="ar" tabindex="-1" draggable="false">'
        f'<span class="before"><span>{before}</span></span><mark>{in_line(line.match)}</mark>'
        f'<span class="after"><span>{after}</span></span></a></td>'
    ) + (f'<td class="actions">{button}</td></tr>' if button else "</tr>")


def _badges(line: "Line") -> str:
    has_any = line.text.made_up or line.hit.added or line.hit.quoted or line.hit.other_reading
    return render_to_string("corpus/_line_badges.html", {"line": line}) if has_any else ""


@register.filter
def text_before(line: "Line") -> SafeString:
    return _with_near(line.before, line.hit.start - len(line.before), line.hit.near)


@register.filter
def text_after(line: "Line") -> SafeString:
    return _with_near(line.after, line.hit.end, line.hit.near)


def _with_near(passage: str, start: int, near: tuple[int, int] | None) -> SafeString:
    if not near or not start <= near[0] < start + len(passage):
        return in_line(passage)
    first, last = near[0] - start, near[1] - start
    return format_html("{}<u>{}</u>{}", *map(in_line, (passage[:first], passage[first:last], passage[last:])))


@register.filter
def shortened(name: str) -> str:
    return name if len(name) <= _LONGEST_NAME else f"{name[:_LONGEST_NAME]}…"


@register.filter
def rate(number: float) -> str:
    """Three figures are all that a rate deserves."""
    return f"{number:,.0f}" if number >= 100 else f"{number:.3g}" if number >= 1 else f"{number:.2g}"


@register.filter
def compact(count: int) -> str:
    """A count short enough to stand over a narrow bar."""
    return str(count) if count < 100_000 else _("%(thousands)sk") % {"thousands": f"{count / 1000:.0f}"}


@register.filter
def part_of_speech(code: str) -> Any:
    return PARTS_OF_SPEECH.get(code, code)
