"""Show concordance lines and the numbers beside them."""

from typing import TYPE_CHECKING, Any

from django import template
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from corpus.corrections import PARTS_OF_SPEECH

if TYPE_CHECKING:
    from corpus.concordance.lines import Line

register = template.Library()
_BREAKS = str.maketrans({"\n": ' <small class="muted">¶</small> ', "\t": ' <small class="muted">*</small> '})


@register.filter
def in_line(passage: str) -> SafeString:
    """A passage on one line, with a sign for each paragraph's or half-line's end."""
    return mark_safe(escape(passage).translate(_BREAKS))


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
