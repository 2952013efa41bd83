"""The admin's pages for the crawler."""

from typing import Any

from django import forms
from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import path
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from corpus.models import Page, Site
from corpus.texts.forms import region_choices, text_field
from corpus.texts.sites import BOUNDS, SETTINGS, counted_sites, queue_site, remove_site
from lexicon.errors import BadInput
from lexicon.roles import Role, SignedInRequest, allow
from workers.launch import launch
from workers.models import Job


def _number(kind: type[forms.IntegerField], name: str, label: Any) -> forms.Field:
    least, most = BOUNDS[name]
    return kind(label=label, min_value=least, max_value=most, initial=getattr(Site(), name))  # type: ignore[arg-type]


class SiteForm(forms.Form):
    url = text_field(_("Address"), 2000, required=True, dir="ltr", placeholder="https://")
    most_pages = _number(forms.IntegerField, "most_pages", _("Most pages"))
    depth = _number(forms.IntegerField, "depth", _("Links to follow from the first page"))
    delay = _number(forms.FloatField, "delay", _("Seconds between requests"))
    region_id = forms.TypedChoiceField(
        label=_("Region"), choices=region_choices, required=False, empty_value=None
    )
    genre = text_field(_("Genre"), 100)
    licence = text_field(_("Licence"), 300)
    allow_private = forms.BooleanField(
        label=_("Allow a private address"),
        help_text=_("Only for a site on your own network."),
        required=False,
    )


def _queued(request: SignedInRequest, form: SiteForm) -> bool:
    if not form.is_valid():
        return False
    try:
        queue_site(
            request.user, form.cleaned_data["url"], {name: form.cleaned_data[name] for name in SETTINGS}
        )
    except BadInput as error:
        form.add_error("url", error.sentence(gettext))
        return False
    launch("crawl", request.user)
    messages.success(request, gettext("The site is queued."))
    return True


@allow(Role.ADMIN)
def crawler(request: SignedInRequest) -> HttpResponse:
    form = SiteForm(request.POST or None)
    if _queued(request, form):
        return redirect("corpus:crawler")
    context = {
        "form": form,
        "page": Paginator(counted_sites(), 30).get_page(request.GET.get("page")),
        "job": Job.objects.filter(name="crawl", state__in=Job.UNFINISHED).last(),
        "waiting": Page.objects.filter(state=Page.State.WAITING, site__removed=False).exists(),
    }
    return render(request, "corpus/crawler.html", context, status=400 if form.errors else 200)


@allow(Role.ADMIN)
@require_POST
def resume(request: SignedInRequest) -> HttpResponse:
    launch("crawl", request.user)
    return redirect("corpus:crawler")


@allow(Role.ADMIN)
def site_page(request: SignedInRequest, pk: int) -> HttpResponse:
    site = get_object_or_404(counted_sites(), pk=pk)
    if request.method == "POST":
        remove_site(request.user, pk)
        return redirect("corpus:crawler")
    pages = site.pages.select_related("text")
    if (state := request.GET.get("state")) in Page.State.values:
        pages = pages.filter(state=state)
    context = {
        "site": site,
        "page": Paginator(pages, 50).get_page(request.GET.get("page")),
        "form": SiteForm(initial={name: getattr(site, name) for name in ("url", *SETTINGS)}),
    }
    return render(request, "corpus/site.html", context)


urlpatterns = [
    path("crawler/", crawler, name="crawler"),
    path("crawler/resume/", resume, name="resume_crawl"),
    path("crawler/<int:pk>/", site_page, name="site"),
]
