"""Turn the product's errors into HTTP statuses and a sentence in the reader's language."""

import sys
from typing import Any

from django.core.exceptions import ObjectDoesNotExist, PermissionDenied
from django.db import DataError, InterfaceError, OperationalError
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext
from rest_framework.response import Response
from rest_framework.views import exception_handler

from lexicon.errors import Forbidden, Stale
from warraq.logs import note_cause
from workers.disk import is_disk_full
from workers.errors import Failure


def refusal_page(request: HttpRequest, error: BaseException | None) -> HttpResponse | None:
    note_cause(request, error)
    if not (refusal := _refusal(error)):
        return None
    status, sentence = refusal
    if "HX-Request" in request.headers or status >= 500:
        return bare_refusal(request, status, sentence)
    return render(request, "refused.html", {"sentence": sentence}, status=status)


def bare_refusal(request: HttpRequest, status: int, sentence: str) -> HttpResponse:
    """Without the page's frame, which needs the database and a host name that the site knows."""
    if request.path.startswith("/api/"):
        return JsonResponse({"detail": sentence}, status=status)
    if "HX-Request" in request.headers:
        return HttpResponse(sentence, status=status, content_type="text/plain; charset=utf-8")
    return HttpResponse(render_to_string("trouble.html", {"sentence": sentence}), status=status)


class RefusalMiddleware(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return refusal_page(request, error)


def api_exception_handler(error: Exception, context: dict[str, Any]) -> Response | None:
    note_cause(context["request"]._request, error)
    if refusal := _refusal(error):
        return Response({"detail": refusal[1]}, status=refusal[0])
    return exception_handler(error, context)


def server_error(request: HttpRequest) -> HttpResponse:
    """Also meets what fails before any view does: reading the session, or storing an upload."""
    note_cause(request, error := sys.exception())
    unexpected = 500, gettext("The server met an error. The details are in its log, for the admin.")
    return bare_refusal(request, *(_refusal(error) or unexpected))


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    note_cause(request, exception)
    sentence = gettext(
        "The request is too large or malformed, or it names an address other than the site's WARRAQ_URL."
    )
    return bare_refusal(request, 400, sentence)


def expired_form(request: HttpRequest, reason: str = "") -> HttpResponse | None:
    return refusal_page(request, Forbidden("This page has expired. Reload it and try again."))


def _refusal(error: BaseException | None) -> tuple[int, str] | None:
    if is_disk_full(error):
        return 507, gettext("The disk is full, so nothing was saved. Tell an admin.")
    if isinstance(error, Failure):
        status = 403 if isinstance(error, Forbidden) else 409 if isinstance(error, Stale) else 400
        return status, error.sentence(gettext)
    if isinstance(error, PermissionDenied):
        return 403, gettext("Your role does not allow this.")
    if isinstance(error, ObjectDoesNotExist | Http404):
        return 404, gettext("There is nothing at this address.")
    if isinstance(error, DataError):
        return 400, gettext("A value is too large, or holds a character that cannot be stored.")
    if isinstance(error, OperationalError | InterfaceError):
        return 503, gettext("The database did not answer. Try again in a moment.")
    return None
