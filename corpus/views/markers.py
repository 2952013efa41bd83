"""The admin's page of the commonest words, on which markers are chosen."""

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.utils.translation import gettext as _

from corpus.semantics.markers import LISTED, choose_markers, marker_list
from lexicon.errors import Refused
from lexicon.roles import Role, SignedInRequest, allow
from workers.launch import launch


class MarkersForm(forms.Form):
    """The page's script writes the ticks that differ from the cut into `added` and `removed`."""

    revision = forms.IntegerField()
    automatic = forms.BooleanField(required=False)
    cut = forms.IntegerField(min_value=1, max_value=LISTED)
    added = forms.CharField(required=False, max_length=20_000)
    removed = forms.CharField(required=False, max_length=20_000)
    more = forms.CharField(required=False, max_length=1000)


@allow(Role.ADMIN)
def markers(request: SignedInRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "corpus/vectors/markers.html", {"markers": marker_list(), "most": LISTED})
    form = MarkersForm(request.POST)
    if not form.is_valid():
        raise Refused("The cut must lie between 1 and %(limit)s.", limit=LISTED)
    given = form.cleaned_data
    added = f"{given['added']} {given['more']}".replace("،", " ").replace(",", " ").split()
    cut = None if given["automatic"] else given["cut"]
    choose_markers(request.user, cut, added, given["removed"].split(), given["revision"])
    if "recompute" in request.POST:
        return redirect(launch("vectors", request.user))
    messages.success(
        request, _("The markers were saved. They take effect when the vectors are next computed.")
    )
    return redirect("corpus:markers")


urlpatterns = [path("markers/", markers, name="markers")]
