"""List, make, read and download releases."""

from typing import Any

from django import forms
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from lexicon.roles import Role, SignedInRequest, allow
from synsets.formats.files import WRITERS
from synsets.models import ReleaseChange, Synset
from synsets.wordnet import transfers
from synsets.wordnet.releases import set_withdrawn

_WARNINGS = {
    "W301": _("Synsets with no Arabic word"),
    "W307": _("Synsets that share a gloss"),
    "W501": _("Synsets under a hypernym of another part of speech"),
}


class ChangeFilter(forms.Form):
    action = forms.ChoiceField(
        label=_("Change"), choices=[("", _("Any")), *ReleaseChange.Action.choices], required=False
    )
    subject = forms.ChoiceField(
        label=_("Kind"), choices=[("", _("Any")), *ReleaseChange.Subject.choices], required=False
    )
    synset = forms.CharField(label=_("Synset"), required=False)


@allow(Role.READER)
def release_list(request: SignedInRequest) -> HttpResponse:
    if request.method == "POST":
        return redirect(
            "workers:job", transfers.launch_release(request.user, request.POST.get("notes", "")).pk
        )
    page = Paginator(transfers.releases_for(request.user), 20).get_page(request.GET.get("page"))
    return render(request, "synsets/releases.html", {"page": page})


@allow(Role.READER)
def release_page(request: HttpRequest, number: int) -> HttpResponse:
    release = get_object_or_404(transfers.releases_for(request.user), number=number)
    form = ChangeFilter(request.GET)
    wanted = {name: value for name, value in form.cleaned_data.items() if value} if form.is_valid() else {}
    page = Paginator(release.changes.filter(**wanted), 50).get_page(request.GET.get("page"))
    synsets = Synset.objects.in_bulk({change.synset for change in page})
    context: dict[str, Any] = {
        "release": release,
        "form": form,
        "page": page,
        "rows": [(change, synsets[change.synset]) for change in page],
        "warnings": [(code, _WARNINGS.get(code, ""), count) for code, count in release.warnings.items()],
        "files": release.files.filter(extension__in=WRITERS).defer("gzipped").order_by("-extension"),
    }
    return render(request, "synsets/release.html", context)


@allow(Role.READER)
def release_download(request: HttpRequest, number: int, extension: str) -> HttpResponseBase:
    release = get_object_or_404(transfers.releases_for(request.user), number=number)
    return transfers.release_download(request.user, release, extension)


@allow(Role.EDITOR)
@require_POST
def withdraw(request: SignedInRequest, number: int) -> HttpResponse:
    set_withdrawn(request.user, number, request.POST.get("withdrawn") == "true")
    return redirect("synsets:release", number)
