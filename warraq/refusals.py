"""Turn the product's errors into HTTP statuses and a sentence in the reader's language."""

import logging
from typing import Any

from django.core.exceptions import ObjectDoesNotExist
from django.db import DataError, OperationalError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext
from rest_framework.response import Response
from rest_framework.views import exception_handler

from lexicon.errors import Forbidden, Stale
from workers.disk import is_disk_full
from workers.errors import Failure

logger = logging.getLogger(__name__)


def refusal_page(request: HttpRequest, error: Exception) -> HttpResponse | None:
    if not (refusal := _refusal(error)):
        return None
    status, sentence = refusal
    # The page's frame needs the database, which may be what failed.
    if "HX-Request" in request.headers or status >= 500:
        return HttpResponse(sentence, status=status, content_type="text/plain; charset=utf-8")
    return render(request, "refused.html", {"sentence": sentence}, status=status)


class RefusalMiddleware(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return refusal_page(request, error)


def api_exception_handler(error: Exception, context: dict[str, Any]) -> Response | None:
    if refusal := _refusal(error):
        return Response({"detail": refusal[1]}, status=refusal[0])
    return exception_handler(error, context)


def _refusal(error: Exception) -> tuple[int, str] | None:
    if isinstance(error, Failure):
        status = 403 if isinstance(error, Forbidden) else 409 if isinstance(error, Stale) else 400
        return status, error.sentence(gettext)
    if isinstance(error, ObjectDoesNotExist | Http404):
        return 404, gettext("There is nothing at this address.")
    if isinstance(error, DataError):
        logger.warning("Postgres refused a value: %s", error)
        return 400, gettext("A value is too large, or holds a character that cannot be stored.")
    if is_disk_full(error):
        return 507, gettext("The disk is full, so nothing was saved. Tell an admin.")
    if isinstance(error, OperationalError):
        logger.error("Postgres did not answer: %s", error)
        return 503, gettext("The database did not answer. Try again in a moment.")
    return None
