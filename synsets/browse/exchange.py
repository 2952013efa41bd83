"""Import and export the wordnet from a page."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from lexicon.roles import Role, SignedInRequest, allow
from lexicon.uploads import FilesField
from synsets.models import Member, WordnetSource
from synsets.wordnet.transfers import export_download, launch_import


class ImportForm(forms.Form):
    files = FilesField(label=_("Files"), help_text=_("OMW tab or WN-LMF 1.0 to 1.4, or archives of them."))  # type: ignore[assignment]
    any_language = forms.BooleanField(
        label=_("Take the words as Arabic, whatever language the file names"), required=False
    )


@allow(Role.LEXICOGRAPHER)
def exchange_page(request: HttpRequest, form: ImportForm | None = None) -> HttpResponse:
    context = {
        "form": form or ImportForm(prefix="wordnet"),
        "members": Member.objects.count(),
        "sources": WordnetSource.objects.filter(active=True).order_by("id"),
    }
    return render(request, "synsets/exchange.html", context, status=400 if form else 200)


@allow(Role.EDITOR)
@require_POST
def import_wordnet(request: SignedInRequest) -> HttpResponse:
    form = ImportForm(request.POST, request.FILES, prefix="wordnet")
    if not form.is_valid():
        return exchange_page(request, form)
    return redirect("workers:job", launch_import(request.user, **form.cleaned_data).pk)


@allow(Role.LEXICOGRAPHER)
def export_wordnet(request: HttpRequest, extension: str) -> HttpResponseBase:
    return export_download(extension)
