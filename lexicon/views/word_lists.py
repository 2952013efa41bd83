"""The page of bilingual lexicons: what there is, and importing more."""

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import path
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from lexicon.bilingual.word_lists import import_word_lists, title_of, uploaded, use_lexicon
from lexicon.errors import BadInput
from lexicon.formats.decoding import ENCODINGS
from lexicon.models import BilingualLexicon
from lexicon.roles import Role, SignedInRequest, allow
from lexicon.uploads import FilesField


class WordListForm(forms.Form):
    files = FilesField(label=_("Files"), help_text=_("CSV, TSV or XLSX, up to 30 MB each."))  # type: ignore[assignment]
    name = forms.CharField(
        label=_("Name of the list"),
        help_text=_("Cards name it as their source. Left empty, it is the file's name."),
        max_length=100,
        required=False,
    )
    encoding = forms.ChoiceField(
        label=_("Encoding"), choices=[("", _("Recognise it")), *ENCODINGS.items()], required=False
    )


@allow(Role.EDITOR)
def word_lists(request: SignedInRequest) -> HttpResponse:
    form = WordListForm(request.POST, request.FILES) if request.method == "POST" else WordListForm()
    if form.is_valid() and _import(request, form):
        return redirect("lexicon:word_lists")
    lexicons = [(lexicon, title_of(lexicon.name)) for lexicon in BilingualLexicon.objects.exclude(size=0)]
    page = {"form": form, "lexicons": lexicons}
    return render(request, "lexicon/word_lists.html", page, status=400 if form.errors else 200)


def _import(request: SignedInRequest, form: WordListForm) -> bool:
    chosen = form.cleaned_data
    try:
        lists = import_word_lists(request.user, uploaded(chosen["files"]), chosen["name"], chosen["encoding"])
    except BadInput as error:
        form.add_error("files", error.sentence(gettext))
        return False
    for done in lists:
        report = gettext("%(name)s: translations added, %(added)s; already there, %(repeated)s.")
        messages.success(
            request, report % {"name": done.name, "added": done.added, "repeated": done.repeated}
        )
    return True


@allow(Role.EDITOR)
@require_POST
def switch_lexicon(request: SignedInRequest, pk: int) -> HttpResponse:
    use_lexicon(request.user, get_object_or_404(BilingualLexicon, pk=pk), request.POST.get("active") == "1")
    return redirect("lexicon:word_lists")


urlpatterns = [
    path("lexicons/", word_lists, name="word_lists"),
    path("lexicons/<int:pk>/use/", switch_lexicon, name="use_lexicon"),
]
