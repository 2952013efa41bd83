"""Walk every route with every role and with none."""

import re
from uuid import UUID

import pytest
from django.urls import URLResolver, get_resolver

from lexicon.roles import EVERYONE, Role, outranks
from warraq.accounts.people import change_policy

_PARAMETER = re.compile(r"\((?:\?P<\w+>)?((?:[^()]|\([^()]*\))*)\)")
_SAMPLES = ("1", "a" * 32, str(UUID(int=1)), "02870092-n", "csv", "xml")
_METHODS = ("get", "post", "put", "patch", "delete")
OPEN_TO_ALL = {"/health/", "/language/", "/sign-in/", "/sign-out/", "/join/1/"}


def _sample(parameter):
    return next(sample for sample in _SAMPLES if re.fullmatch(parameter[1], sample))


def routes(patterns=None, prefix="/"):
    """Each address, with a sample for every parameter, and its view."""
    for pattern in get_resolver().url_patterns if patterns is None else patterns:
        part = re.sub(r"\\Z|[\^$\\]", "", _PARAMETER.sub(_sample, pattern.pattern.regex.pattern))
        if isinstance(pattern, URLResolver):
            yield from routes(pattern.url_patterns, prefix + part)
        else:
            yield prefix + part, pattern.callback


def rules():
    """(method, address, the least role) for everything that the site answers."""
    for address, view in routes():
        if not hasattr(view, "cls"):
            yield from ((method, address, getattr(view, "required_role", None)) for method in ("get", "post"))
            continue
        settings = {
            **{name: getattr(view.cls, name, None) for name in ("role", "write_role")},
            **view.initkwargs,
        }
        for method in _METHODS:
            if method in getattr(view, "actions", ()) or hasattr(view.cls, method):
                yield method, address, (method != "get" and settings["write_role"]) or settings["role"]


def is_refused(response):
    return response.status_code in (401, 403) or response.get("Location", "").startswith("/sign-in/")


def test_every_route_names_its_role():
    assert [address for _, address, role in rules() if role not in (EVERYONE, *Role.values)] == []
    assert {address for _, address, role in rules() if role == EVERYONE} == OPEN_TO_ALL


@pytest.mark.parametrize("role", [None, *Role.values])
def test_each_role_gets_in_where_it_should_and_nowhere_else(request, client_for, role):
    client = client_for(role and request.getfixturevalue(role))
    client.raise_request_exception = False
    wrong = []
    for method, address, needed in rules():
        if needed == EVERYONE:
            continue
        response = getattr(client, method)(address)
        may = bool(role) and outranks(role, needed)
        # A write path may ask for more than its page does, so only reading must always be let in.
        if response.status_code >= 500 or (is_refused(response) == may and (method == "get" or not may)):
            wrong.append((method, address, response.status_code))
    assert wrong == []


def test_an_open_site_lets_the_public_read_and_nothing_more(client_for, admin):
    change_policy(admin, open_to_readers=True)
    public = client_for(None)
    assert public.get("/", follow=True).status_code == 200
    closed = [(method, address) for method, address, role in rules() if role not in (EVERYONE, Role.READER)]
    assert [route for route in closed if not is_refused(getattr(public, route[0])(route[1]))] == []
    assert all(is_refused(public.get(address)) for address in ("/account/", "/api/tokens/"))
