"""Refuse every page to anyone below the role that it names."""

from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext
from django_htmx.http import HttpResponseClientRedirect

from lexicon.errors import Forbidden
from lexicon.roles import EVERYONE, has_role
from lexicon.uploads import LARGEST_UPLOAD
from warraq.refusals import bare_refusal, refusal_page

_LARGEST_FORM = 2_500_000  # bytes


class AccessMiddleware(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        """Refuse what is too large before any of it is read."""
        length = request.headers.get("Content-Length", "")
        if not length.isdecimal() or int(length) <= _LARGEST_FORM:
            return None
        # The API checks a token before it reads anything; a page would read first.
        has_token = request.path.startswith("/api/") and "Authorization" in request.headers
        if (has_token or request.user.is_authenticated) and int(length) <= LARGEST_UPLOAD:
            return None
        sentence = gettext("An upload may be 1 GB at most, and needs you to be signed in.")
        return bare_refusal(request, 413, sentence)

    def process_view(self, request: HttpRequest, view: Callable[..., Any], *_: Any) -> HttpResponse | None:
        if hasattr(view, "cls"):  # an API view, which must read its token first
            return None
        role = getattr(view, "required_role", None)
        if role == EVERYONE or (role and has_role(request.user, role)):
            return None
        if request.user.is_authenticated:
            return refusal_page(request, Forbidden("Your role does not allow this."))
        sign_in = redirect_to_login(request.get_full_path() if request.method == "GET" else "/")
        return HttpResponseClientRedirect(sign_in.url) if "HX-Request" in request.headers else sign_in


def client_address(request: HttpRequest) -> str:
    """Only a configured proxy is believed, and only about the address that it added itself."""
    forwarded = request.headers.get("X-Forwarded-For", "") if settings.BEHIND_PROXY else ""
    return forwarded.rpartition(",")[2].strip() or request.META.get("REMOTE_ADDR", "")
