"""A word's timeline as it stands, and as it was published."""

from functools import lru_cache
from typing import Any
from urllib.parse import urlencode

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.translation import get_language, gettext
from django.views.decorators.cache import cache_control

from corpus.models import Text
from corpus.semantics.names import DEFAULT
from corpus.semantics.neighbours import by_period
from corpus.semantics.store import model_runs
from corpus.templatetags.dating import ah_ce
from history.charts import atlas
from history.charts.records import Timeline
from history.charts.strands import Strand, oldest_first, on_the_map, sense_strands, word_strand
from history.models import Edition
from history.published import editions_of, published_timelines
from history.templatetags.timelines import place_name
from history.timelines.stored import Opened, open_timeline
from history.timelines.words import typed_word
from lexicon.arabic.tokens import WORD
from lexicon.errors import Refused
from lexicon.morphology import lemmatiser
from lexicon.roles import Role, allow, has_role

NEAREST_SHOWN = 8


def word_url(name: str, word: str) -> str:
    return f"{reverse(f'history:{name}')}?{urlencode({'w': word})}"


@allow(Role.READER)
def timeline(request: HttpRequest) -> HttpResponse:
    if not request.GET.get("w", "").strip():
        return redirect("history:home")
    word = typed_word(request.GET["w"])
    if not has_role(request.user, Role.LEXICOGRAPHER):
        return _for_readers(request, word)
    try:
        opened = open_timeline(word)
    except Refused as refusal:
        return render(
            request, "history/no_timeline.html", {"word": word, "refusal": refusal.sentence(gettext)}
        )
    page = {
        "word": opened.word,
        "entry": opened.entry,
        "head": opened.timeline.document.head,
        "attested": opened.timeline.word.count,
        "body": _body(opened, get_language(), has_role(request.user, Role.EDITOR)),
    }
    return render(request, "history/timeline.html", page)


@lru_cache(maxsize=128)
def _body(opened: Opened, language: str, can_edit: bool) -> str:
    """Drawing takes most of a request, and the drawing depends on nothing but these arguments."""
    page = {
        "word": opened.word,
        "revision": opened.revision,
        "uses_url": word_url("uses", opened.word),
        "can": {"edit": can_edit},
    }
    return render_to_string("history/_working_timeline.html", page | _drawn(opened.timeline))


def _for_readers(request: HttpRequest, word: str) -> HttpResponse:
    editions = editions_of(word) or editions_of(lemmatiser().lemma(word) if WORD.fullmatch(word) else word)
    if len(editions) == 1:
        return redirect(editions[0])
    return render(request, "history/no_timeline.html", {"word": word, "editions": editions})


@allow(Role.READER)
def latest_edition(request: HttpRequest, entry: int) -> HttpResponse:
    if latest := Edition.objects.filter(entry=entry).order_by("withdrawn", "-number").first():
        return redirect(latest)
    raise Http404


@allow(Role.READER)
def edition(request: HttpRequest, entry: int, number: int) -> HttpResponse:
    shown = get_object_or_404(Edition.objects.select_related("entry"), entry=entry, number=number)
    page = {
        "word": shown.entry.word,
        "edition": shown,
        "address": request.build_absolute_uri(shown.get_absolute_url()),
        "editions": list(Edition.objects.filter(entry=entry, withdrawn=False).defer("timeline")),
    }
    if shown.withdrawn:
        return render(request, "history/edition.html", page, status=410)
    return render(request, "history/edition.html", page | _drawn(*published_timelines([shown])))


def _drawn(shown: Timeline) -> dict[str, Any]:
    whole, strands = word_strand(shown), sense_strands(shown.document, shown.senses)
    found = [strand for strand in strands if strand.is_found]
    layers = {strand.key: _layer(strand) for strand in (whole, *found)}
    return {
        "timeline": shown,
        "head": shown.document.head,
        "whole": whole,
        "strands": found,
        "charted": oldest_first([strand for strand in found if strand.start is not None]),
        "unfound": [strand for strand in strands if not strand.is_found],
        "mapped": [strand for strand in found if layers[strand.key]],
        "layers": layers if layers[""] else None,
        "frame": f"0 0 {atlas.WIDTH} {atlas.HEIGHT}",
    }


def _layer(strand: Strand) -> list[dict[str, Any]]:
    return [
        {
            "key": place.key,
            "name": place_name(place),
            "x": x,
            "y": y,
            "year": place.year_ah,
            "date": ah_ce(place.year_ah),
        }
        | {"count": place.count, "first": place.first, "confirmed": place.confirmed}
        for place, (x, y) in on_the_map(strand)
    ]


@allow(Role.LEXICOGRAPHER)
def nearest(request: HttpRequest) -> HttpResponse:
    periods = by_period(model_runs(), DEFAULT, typed_word(request.GET.get("w", "")), NEAREST_SHOWN)
    return render(request, "history/_nearest.html", {"periods": periods})


@allow(Role.READER)
@cache_control(private=True, max_age=7 * 24 * 3600)
def land(request: HttpRequest) -> HttpResponse:
    return HttpResponse(atlas.land_svg(), content_type="image/svg+xml")


@allow(Role.READER)
def quoted(request: HttpRequest) -> HttpResponse:
    """A quotation names its text by digest, which holds on any site that has the text."""
    text = get_object_or_404(Text.objects.visible_to(request.user), digest=request.GET.get("text", ""))
    return redirect(
        f"{reverse('corpus:read', args=[text.pk])}?{urlencode({'at': request.GET.get('at', 0)})}#here"
    )
