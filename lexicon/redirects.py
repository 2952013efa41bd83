"""Return to the page that a form was sent from, or go on to the one that it names."""

from django.http import HttpRequest, HttpResponseRedirect
from django.utils.http import url_has_allowed_host_and_scheme


def back(request: HttpRequest) -> HttpResponseRedirect:
    page = request.POST.get("next") or request.headers.get("Referer", "")
    return HttpResponseRedirect(page if url_has_allowed_host_and_scheme(page, request.get_host()) else "/")
