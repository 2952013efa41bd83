"""Return to the page that a form was sent from."""

from django.http import HttpRequest, HttpResponseRedirect
from django.utils.http import url_has_allowed_host_and_scheme


def back(request: HttpRequest) -> HttpResponseRedirect:
    page = request.headers.get("Referer", "")
    return HttpResponseRedirect(page if url_has_allowed_host_and_scheme(page, request.get_host()) else "/")
