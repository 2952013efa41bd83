"""Upload texts, look at what was understood, and import them."""

from pathlib import PurePosixPath

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import path, re_path
from django.utils.translation import gettext

from corpus.formats.reading import UNREAD
from corpus.texts.arrivals import Choices
from corpus.texts.forms import ENCODING_CHOICES, ImportForm, UploadForm
from corpus.texts.previewing import preview
from corpus.texts.uploads import UPLOAD_ID, keep_upload, start_import, upload_folder
from corpus.views.texts import genres
from lexicon.errors import BadInput
from lexicon.roles import Role, SignedInRequest, allow

_NO_ENCODING = {*UNREAD, ".xlsx", ".xls", ".ods", ".docx", ".epub", ".pdf", ".zip"}


@allow(Role.EDITOR)
def upload(request: SignedInRequest) -> HttpResponse:
    form = UploadForm(request.POST, request.FILES) if request.method == "POST" else UploadForm()
    if form.is_valid():
        return redirect("corpus:preview", keep_upload(form.cleaned_data["files"]))
    return render(request, "corpus/upload.html", {"form": form})


@allow(Role.EDITOR)
def preview_upload(request: SignedInRequest, upload_id: str) -> HttpResponse:
    form = ImportForm(request.POST)
    if form.is_valid() and "import" in request.POST:
        return redirect(start_import(request.user, upload_id, form.choices()))
    choices = form.choices()
    shown = preview([upload_folder(upload_id)], choices)
    context = {
        "form": form,
        "preview": shown,
        "arrivals": [(each, choices.encodings.get(each.text.source, "")) for each in shown.arrivals],
        "problems": [
            (each, each.sentence(gettext), _encoding_of(each, choices)) for each in shown.problems[:50]
        ],
        "encodings": ENCODING_CHOICES[1:],
        "genres": genres(request),
    }
    return render(request, "corpus/preview.html", context)


def _encoding_of(problem: BadInput, choices: Choices) -> str | None:
    """The encoding chosen for a file that failed; None where no encoding would help."""
    return choices.encodings.get(
        problem.file, "" if PurePosixPath(problem.file).suffix.lower() not in _NO_ENCODING else None
    )


urlpatterns = [
    path("texts/upload/", upload, name="upload"),
    re_path(f"^texts/upload/({UPLOAD_ID})/$", preview_upload, name="preview"),
]
