"""A word's passages, and the keyboard queue in which editors confirm them."""

from dataclasses import dataclass
from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST

from corpus.current import current_corpus
from corpus.models import Region
from history.charts.records import Passage
from history.charts.strands import Strand, sense_strands
from history.checking import validated
from history.editing import verdicts
from history.editing.operations import perform
from history.editing.requests import ChooseUses, JudgeUse, TakeQuotation
from history.models import Antedating, Entry, State
from history.timelines.stored import open_timeline
from history.timelines.words import token_at
from lexicon.roles import Role, SignedInRequest, allow

BATCH, PAGE, ENTRIES_SHOWN = 10, 40, 24


@dataclass(frozen=True, slots=True)
class Row:
    """A use, with the senses that it may be given."""

    word: str
    passage: Passage
    strands: list[Strand]
    known_year: int | None = None

    @property
    def strand(self) -> Strand | None:
        key = self.passage.verdict or self.passage.sense
        return next((strand for strand in self.strands if strand.key == key), None)


@allow(Role.LEXICOGRAPHER)
def passages(request: HttpRequest) -> HttpResponse:
    return render(request, "history/uses.html", _uses_page(request, pending=False))


@allow(Role.EDITOR)
def queue(request: HttpRequest) -> HttpResponse:
    if request.GET.get("w"):
        return render(request, "history/uses.html", _uses_page(request, pending=True))
    from history.timelines.passages import antedating_passages

    page = Paginator(Antedating.waiting(), BATCH).get_page(request.GET.get("page"))
    rows = [
        Row(each.entry.word, passage, sense_strands(each.entry.document, {}), each.known_year)
        for each, passage in zip(page, antedating_passages(page), strict=True)
    ]
    entries = (
        Entry.objects.exclude(state=State.PUBLISHED).defer("content").order_by("-changed_at")[:ENTRIES_SHOWN]
    )
    return render(request, "history/queue.html", {"page": page, "rows": rows, "entries": entries})


def _uses_page(request: HttpRequest, pending: bool) -> dict[str, Any]:
    from history.timelines.uses import choose_uses

    opened, wanted = open_timeline(request.GET.get("w", "")), validated(ChooseUses, request.GET)
    chosen = choose_uses(opened, pending=pending, **wanted)
    page = Paginator(chosen, BATCH if pending else PAGE).get_page(request.GET.get("page"))
    strands = sense_strands(opened.timeline.document, opened.timeline.senses)
    return {
        "word": opened.word,
        "timeline": opened.timeline,
        "strands": strands,
        "wanted": wanted,
        "region": wanted.get("region") and Region.objects.filter(pk=wanted["region"]).first(),
        "pending": pending,
        "page": page,
        "rows": [Row(opened.word, passage, strands) for passage in page],
    }


@allow(Role.EDITOR)
@require_POST
def judge(request: SignedInRequest) -> HttpResponse:
    given = validated(JudgeUse, request.POST)
    entry = verdicts.judge(request.user, **given)
    # Only this use's verdict is redrawn: the rest are reassigned when the next batch is asked for.
    strands = sense_strands(entry.document, {})
    strand = next((each for each in strands if each.key == given["sense"]), None)
    return render(request, "history/_verdict.html", {"verdict": given["sense"], "strand": strand})


@allow(Role.EDITOR)
@require_POST
def quote(request: SignedInRequest) -> HttpResponse:
    """The quotation goes to the sense that its use has. If it has none, the editor is asked which."""
    from history.timelines.uses import sense_at

    given = validated(TakeQuotation, request.POST)
    token = token_at(current_corpus(), given["text"], given["offset"])
    opened = open_timeline(given.get("word") or token.lemma)
    sense = given.get("sense") or sense_at(opened, given["text"], token.offset)
    if sense:
        perform(
            request.user, "quote-use", opened.word, None, sense=sense, text=given["text"], offset=token.offset
        )
    strands = sense_strands(opened.timeline.document, {})
    page = {
        "word": opened.word,
        "strands": strands,
        "strand": next((each for each in strands if each.key == sense), None),
    }
    return render(request, "history/_quoted.html", page | {"text_id": given["text"], "offset": token.offset})
