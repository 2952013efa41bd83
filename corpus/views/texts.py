"""The list of texts, a text's description, and the passages marked in it."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Count, F, Q, Sum
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import path
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from corpus.bodies import locate, slices
from corpus.current import corpus_for
from corpus.formats.document import NOT_AUTHORS
from corpus.models import Text
from corpus.texts import demo, editing, passages
from corpus.texts.describing import EDITABLE, value_of
from corpus.texts.forms import MarkForm, TextFilter, TextForm
from corpus.texts.sheet import download_sheet
from lexicon.errors import Refused, Stale
from lexicon.redirects import back
from lexicon.roles import Role, SignedInRequest, allow

_OPENING = 420


def genres(request: HttpRequest) -> list[str]:
    return sorted(corpus_for(request.user).texts.genre_names[1:])[:200]


def _found(request: HttpRequest) -> TextFilter:
    return TextFilter(request.GET, Text.everything.visible_to(request.user).select_related("region"))


@allow(Role.READER)
def text_list(request: HttpRequest) -> HttpResponse:
    found = _found(request)
    counts = {
        "texts": Count("pk"),
        "authors": Count("author", distinct=True, filter=~Q(author="")),
        "words": Sum("words", default=0),
    }
    totals, pages = found.qs.aggregate(**counts), Paginator(found.qs, 50)
    pages.count = totals["texts"]
    context = {
        "filters": found.form,
        "page": pages.get_page(request.GET.get("page")),
        "totals": totals,
        "any": totals["texts"] or (request.GET and Text.everything.visible_to(request.user).exists()),
        "demo": Text.objects.filter(made_up=True).exists(),
        "genres": genres(request),
    }
    return render(request, "corpus/texts.html", context)


@allow(Role.LEXICOGRAPHER)
def text_sheet(request: HttpRequest, extension: str) -> HttpResponseBase:
    return download_sheet(_found(request).qs, extension)


@allow(Role.READER)
def text_page(request: HttpRequest, pk: int) -> HttpResponse:
    text = get_object_or_404(Text.everything.visible_to(request.user), pk=pk)
    form = TextForm(initial={"revision": text.revision, **{name: value_of(text, name) for name in EDITABLE}})
    return _show_text(request, text, form)


@allow(Role.EDITOR)
@require_POST
def edit_text(request: SignedInRequest, pk: int) -> HttpResponse:
    text, form = get_object_or_404(Text.everything, pk=pk), TextForm(request.POST)
    if not form.is_valid():
        return _show_text(request, text, form, status=400)
    try:
        editing.edit_text(request.user, pk, form.values(), form.cleaned_data["revision"])
    except Stale:
        form = TextForm({**request.POST.dict(), "revision": text.revision})
        form.add_error(
            None, _("Someone changed this text meanwhile. Compare with their version, then save again.")
        )
        return _show_text(request, text, form, status=409)
    messages.success(request, _("The description was saved."))
    return redirect(text)


def _show_text(request: HttpRequest, text: Text, form: TextForm, status: int = 200) -> HttpResponse:
    if form.errors:  # on a narrow screen the form lies below the text, out of sight
        faulty = next(name for name in (*form.errors, "title") if name in EDITABLE)
        form.fields[faulty].widget.attrs["autofocus"] = True
    spans = text.spans.filter(kind__in=NOT_AUTHORS).select_related("marked_by")
    page = Paginator(spans.order_by(F("marked_by").asc(), "start"), 15).get_page(request.GET.get("page"))
    places = [(text.pk, span.start, span.end) for span in page]
    (opening,) = slices([(text.pk, 0, _OPENING)])
    context = {
        "text": text,
        "form": form,
        "page": page,
        "marks": list(
            zip(page, passages.excerpts(places), locate([place[:2] for place in places]), strict=True)
        ),
        "opening": opening if text.length <= _OPENING else opening.rpartition(" ")[0] + " …",
        "genres": genres(request),
    }
    return render(request, "corpus/text.html", context, status=status)


@allow(Role.EDITOR)
@require_POST
def remove_or_restore(request: SignedInRequest) -> HttpResponse:
    ids = [int(pk) for pk in request.POST.getlist("text") if pk.isascii() and pk.isdigit() and len(pk) < 18]
    if "restore" in request.POST:
        sentence, texts = _("Texts restored: %(count)s."), editing.restore_texts(request.user, ids)
    else:
        sentence = _("Texts removed: %(count)s. The change log can bring them back.")
        texts = (
            demo.remove_demo(request.user)
            if "demo" in request.POST
            else editing.remove_texts(request.user, ids)
        )
    messages.success(request, sentence % {"count": len(texts)})
    return back(request)


@allow(Role.EDITOR)
def mark(request: SignedInRequest, pk: int) -> HttpResponse:
    text = get_object_or_404(Text.objects, pk=pk)
    form = MarkForm(request.POST or {"kind": "addition", **request.GET.dict()})
    if not form.is_valid() and {"start", "end"} & set(form.errors):
        raise Refused("The passage does not lie within the text.")
    given = form.cleaned_data
    if request.method != "POST" or form.errors:
        (passage,) = passages.excerpts([(pk, given["start"], given["end"])], shown=400)
        return render(request, "corpus/mark.html", {"text": text, "form": form, "passage": passage})
    start = 0 if given["reach"] == "start" else given["start"]
    end = text.length if given["reach"] == "end" else given["end"]
    passages.mark_passage(request.user, pk, start, end, given["kind"], given["note"])
    messages.success(request, _("The passage is marked. Counts and dates now leave it out."))
    return redirect(given["next"] if _is_a_page_here(given["next"]) else text)


def _is_a_page_here(address: str) -> bool:
    return address.startswith("/") and url_has_allowed_host_and_scheme(address, None)


@allow(Role.EDITOR)
@require_POST
def unmark(request: SignedInRequest, pk: int) -> HttpResponse:
    passages.unmark_passage(request.user, pk)
    messages.success(request, _("The mark was taken away."))
    return back(request)


urlpatterns = [
    path("texts/", text_list, name="texts"),
    path("texts/list.xlsx", text_sheet, {"extension": "xlsx"}, name="texts_xlsx"),
    path("texts/list.csv", text_sheet, {"extension": "csv"}, name="texts_csv"),
    path("texts/remove/", remove_or_restore, name="remove_texts"),
    path("texts/<int:pk>/", text_page, name="text"),
    path("texts/<int:pk>/edit/", edit_text, name="edit_text"),
    path("texts/<int:pk>/mark/", mark, name="mark"),
    path("passages/<int:pk>/unmark/", unmark, name="unmark"),
]
