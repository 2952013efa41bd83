"""Import dictionaries and entries, and export entries."""

from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect, render

from history.checking import validated
from history.editing.exporting import export_file
from history.editing.requests import Export
from history.editing.uploads import DictionaryUpload, EntriesUpload
from lexicon.downloads import download
from lexicon.models import Dictionary
from lexicon.roles import Role, SignedInRequest, allow


@allow(Role.LEXICOGRAPHER)
def exchange(request: SignedInRequest) -> HttpResponse:
    forms = {}
    for name, kind in (("dictionary", DictionaryUpload), ("entries", EntriesUpload)):
        sent = name in request.POST
        forms[name] = form = kind(request.POST, request.FILES, prefix=name) if sent else kind(prefix=name)
        if form.is_valid():
            return redirect("workers:job", form.start(request.user).pk)
    return render(
        request, "history/exchange.html", {"forms": forms, "books": Dictionary.objects.filter(active=True)}
    )


@allow(Role.READER)
def export(request: HttpRequest) -> HttpResponseBase:
    return download(*export_file(request.user, **validated(Export, request.GET)))
