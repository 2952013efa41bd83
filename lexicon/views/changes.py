"""The change log's page, and reverting from any page."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from lexicon.changes import changes_about, for_listing, revert
from lexicon.models import Change
from lexicon.redirects import back
from lexicon.roles import Role, SignedInRequest, allow


@allow(Role.LEXICOGRAPHER)
def change_log(request: HttpRequest) -> HttpResponse:
    subjects = request.GET.getlist("about")
    changes = changes_about(*subjects) if subjects else Change.objects.all()
    page = Paginator(for_listing(changes), 50).get_page(request.GET.get("page"))
    return render(request, "lexicon/changes.html", {"page": page})


@allow(Role.LEXICOGRAPHER)
@require_POST
def revert_change(request: SignedInRequest, pk: int) -> HttpResponse:
    revert(request.user, pk)
    messages.success(request, _("The change was reverted."))
    return back(request)


urlpatterns = [
    path("changes/", change_log, name="changes"),
    path("changes/<int:pk>/revert/", revert_change, name="revert"),
]
