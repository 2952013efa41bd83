"""The editor's page for an entry."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRedirect

from history.charts.strands import sense_strands
from history.checking import validated
from history.documents.edits import forget_imported_dates
from history.editing import publishing
from history.editing.linking import suggested_synsets
from history.editing.operations import OPERATIONS, PARTS_OF_SPEECH, perform
from history.editing.requests import CommentOnEntry, SetState
from history.models import State
from history.timelines.stored import open_timeline
from history.views.timelines import word_url
from lexicon.roles import Role, SignedInRequest, allow


@allow(Role.LEXICOGRAPHER)
def editor(request: HttpRequest) -> HttpResponse:
    return _page(request, "history/edit.html", request.GET.get("w", ""))


def _page(request: HttpRequest, template: str, word: str) -> HttpResponse:
    opened = open_timeline(word)
    entry, document = opened.entry, opened.timeline.document
    page = {
        "word": opened.word,
        "subject": f"entry:{opened.word}",
        "entry": entry,
        "revision": opened.revision,
        "has_imported_dates": entry and forget_imported_dates(entry.document) != entry.document,
        "head": document.head,
        "strands": sense_strands(document, opened.timeline.senses),
        "comments": entry.comments.filter(hidden=False).select_related("author") if entry else [],
        "editions": entry.editions.defer("timeline") if entry else [],
        "parts_of_speech": PARTS_OF_SPEECH,
    }
    return render(request, template, page)


def _changed(request: HttpRequest, word: str) -> HttpResponse:
    """The editor's page redraws itself; a change made from any other page leads to it."""
    if request.headers.get("HX-Target") == "editor":
        return _page(request, "history/_editor.html", word)
    return _go(request, word_url("edit", word))


def _go(request: HttpRequest, address: str) -> HttpResponse:
    return HttpResponseClientRedirect(address) if "HX-Request" in request.headers else redirect(address)


@allow(Role.EDITOR)
@require_POST
def change(request: SignedInRequest, operation: str) -> HttpResponse:
    if operation not in OPERATIONS:
        raise Http404
    entry = perform(request.user, operation, **validated(OPERATIONS[operation].form, request.POST))
    return _changed(request, entry.word)


@allow(Role.EDITOR)
@require_POST
def state(request: SignedInRequest) -> HttpResponse:
    entry = publishing.set_state(request.user, **validated(SetState, request.POST))
    if entry.state == State.PUBLISHED:
        return _go(request, entry.editions.all()[0].get_absolute_url())
    return _changed(request, entry.word)


@allow(Role.LEXICOGRAPHER)
@require_POST
def comment(request: SignedInRequest) -> HttpResponse:
    written = publishing.comment(request.user, **validated(CommentOnEntry, request.POST))
    return _changed(request, written.entry.word)


@allow(Role.EDITOR)
def synsets(request: HttpRequest) -> HttpResponse:
    document = open_timeline(request.GET.get("w", "")).timeline.document
    sense = document.sense(request.GET.get("sense", ""))
    found = suggested_synsets(document, sense)
    return render(request, "history/_synsets.html", {"sense": sense, "found": found})
