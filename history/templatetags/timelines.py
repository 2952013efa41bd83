"""Draw strands as SVG, and name the things in an entry."""

from collections.abc import Iterator
from functools import cache
from typing import Any
from urllib.parse import quote

from django import template
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language, gettext
from django.utils.translation import gettext_lazy as _

from corpus.dates import ce_years
from corpus.templatetags.dating import ah_ce
from history.charts.records import Level, Passage, Place
from history.charts.ridges import CENTURIES, HEIGHT, WIDTH, percent_of
from history.charts.strands import COLOURS, Strand
from history.documents.entry import Quotation
from history.editing.operations import PARTS_OF_SPEECH
from history.models import Drafted
from lexicon.arabic.spelling import is_vowelled
from lexicon.formats.dictionaries.records import language_of

register = template.Library()
register.filter("language", language_of)
register.filter("vowelled", is_vowelled)

DOUBTS = {
    "quotation": _("quoted from an older source"),
    "addition": _("probably a later addition"),
    "isolated": _("no other author near its date"),
    "homograph": _("may be another word"),
    "weak": _("its sense is uncertain"),
    "name": _("part of a name"),
    "rejected": _("rejected"),
}
_RIDGE = (
    f'<svg viewBox="0 0 {WIDTH} {HEIGHT}" preserveAspectRatio="none" aria-hidden="true">'
    '<path class="band" d="{0.band}"/><path class="area" d="{0.area}"/>'
    '<path class="line" d="{0.line}"/></svg>'
)
_BARS = '<svg class="bars" viewBox="0 0 15 1" preserveAspectRatio="none" aria-hidden="true">{}</svg>'
_CELL_WIDTH = f"{100 / len(CENTURIES):.2f}%"


@register.simple_tag
def plot(strand: Strand, uses_url: str = "", entry_url: str = "") -> SafeString:
    """A strand's ridge and marks. With the address of its word's uses, each leads to its passages."""
    link = uses_url and f"{uses_url}&sense={strand.key}"
    sentence = _cell_sentence(strand.sense is None)
    cells = (
        _cell(level, link, sentence)
        for level in strand.story.levels
        if level.count and level.century in CENTURIES
    )
    return mark_safe("".join([_RIDGE.format(strand.ridge), *cells, *_marks(strand, link, entry_url)]))


def _cell_sentence(of_word: bool) -> str:
    if of_word:
        return gettext("Century %(century)s · uses: %(count)s · %(rate)s per million words")
    return gettext("Century %(century)s · uses: %(count)s · share %(share)s (%(low)s to %(high)s)")


def _cell(level: Level, link: str, sentence: str) -> str:
    shares = {"share": f"{level.value:.0%}", "low": f"{level.low:.0%}", "high": f"{level.high:.0%}"}
    said = sentence % {"century": level.century, "count": level.count, "rate": f"{level.value:.3g}", **shares}
    shape = (
        f'<rect x="{(level.century - 1) * 100 / len(CENTURIES):.2f}%" width="{_CELL_WIDTH}" height="100%"/>'
    )
    return _linked("cell", link and f"{link}&century={level.century}", said, shape)


def _marks(strand: Strand, link: str, entry_url: str) -> Iterator[str]:
    for passage in strand.antedatings:
        yield _mark("antedating", passage.year_ah, gettext("Possible antedating"), reader_url(passage))
    if first := strand.suggestion:
        yield _mark("suggested", first.year_ah, gettext("Suggested first use"), reader_url(first))
    if (year := strand.attested.year_ah) is not None:
        address = (
            f"{entry_url}#s-{strand.key}"
            if strand.key
            else link and f"{link}&century={max((year + 99) // 100, 1)}"
        )
        yield _mark("confirmed", year, gettext("Confirmed first use"), address)


def _mark(kind: str, year: int | None, name: str, address: str) -> str:
    x = f"{percent_of(year or 1)}%"
    radius = 3.5 if kind == "antedating" else 6
    shape = f'<circle class="reach" cx="{x}" cy="100%" r="12"/><circle cx="{x}" cy="100%" r="{radius}"/>'
    return _linked(f"first {kind}", address, f"{name}: {ah_ce(year)}", shape)


def _linked(classes: str, address: str, title: str, shape: str) -> str:
    if not address:
        return format_html('<g class="{}"><title>{}</title>{}</g>', classes, title, mark_safe(shape))
    return format_html(
        '<a class="{}" href="{}"><title>{}</title>{}</a>', classes, address, title, mark_safe(shape)
    )


@register.simple_tag
@cache
def century_axis() -> SafeString:
    ticks = (
        f"<span><b>{century}</b><small>{ce_years(century * 100 - 99)[0]}</small></span>"
        for century in CENTURIES
    )
    return mark_safe("".join(ticks))


@register.simple_tag
def share_bars(shares: dict[str, list[float]]) -> SafeString:
    """A column for each century, divided among the senses."""
    bars = (
        f'<rect class="c{place % COLOURS + 1}" x="{int(century) - 1}" width=".88"'
        f' y="{1 - sum(parts[: place + 1]):.3f}" height="{part:.3f}"/>'
        for century, parts in shares.items()
        for place, part in enumerate(parts)
        if part
    )
    return mark_safe(_BARS.format("".join(bars)))


@register.filter
def colour_of(drafted: Drafted, gloss: str) -> int:
    return [sense["gloss"] for sense in drafted.senses].index(gloss) % COLOURS + 1


@register.simple_tag
def writer_links(strand: Strand, uses_url: str) -> SafeString:
    writers = strand.story.writers
    links = _links(
        f"{uses_url}&sense={strand.key}&author=",
        ((each.name, each.name) for each in writers),
    )
    others = strand.story.writer_count - len(writers)
    return (
        format_html('{} <a href="{}&sense={}"><bdi>+{}</bdi></a>', links, uses_url, strand.key, others)
        if others
        else links
    )


@register.simple_tag
def place_links(strand: Strand, uses_url: str, first: bool) -> SafeString:
    places = ((each.key, place_name(each)) for each in strand.story.places if each.first == first)
    return _links(f"{uses_url}&sense={strand.key}&region=", places)


def _links(address: str, named: Iterator[tuple[str, str]]) -> SafeString:
    return format_html_join(
        " ",
        '<a href="{0}{1}" title="{2}"><bdi>{2}</bdi></a>',
        ((address, quote(key), name) for key, name in named),
    )


@register.simple_tag
def sense_options(strands: list[Strand], own: str, chosen: str = "") -> SafeString:
    """The other senses, for a menu."""
    others = (
        (s.key, " selected" * (s.key == chosen), s.number, s.sense.gloss[:50])
        for s in strands
        if s.sense and s.key != own
    )
    return format_html_join("", '<option value="{}"{}>{} {}</option>', others)


@register.filter
def reader_url(passage: Passage) -> str:
    return f"{reverse('corpus:read', args=[passage.text_id])}?at={passage.offset}#here"


@register.filter
def place_name(place: Place) -> str:
    return place.name_en if get_language() == "en" else place.name_ar


@register.filter
def doubt(name: str) -> Any:
    return DOUBTS.get(name, "")


@register.filter
def part_of_speech(code: str) -> Any:
    return PARTS_OF_SPEECH.get(code, code)


@register.filter
def spaced(root: str) -> str:
    return " ".join(root.replace(" ", ""))


@register.filter
def marked(quotation: Quotation) -> str:
    before, match, after = quotation.around_match()
    return format_html("{}<mark>{}</mark>{}", before, match, after) if match else before


@register.filter
def near_end(text: str) -> str:
    """The part of a passage before the word, from the start of its line."""
    return text.rpartition("\n")[2].replace("\t", " … ")


@register.filter
def near_start(text: str) -> str:
    return text.partition("\n")[0].replace("\t", " … ")
