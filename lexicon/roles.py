"""Who may do what."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

from django.contrib.auth.hashers import make_password
from django.http import HttpRequest

from lexicon.errors import Forbidden
from lexicon.models.people import SYSTEM_USERNAME, Policy, User
from lexicon.models.people import Role as Role

EVERYONE = "everyone"  # for the few pages that come before signing in

View = TypeVar("View", bound=Callable[..., Any])
_RANKS = {role: rank for rank, role in enumerate(Role.values)}


class SignedInRequest(HttpRequest):
    """The request of a view that is closed to the public."""

    user: User


def outranks(role: str, needed: str) -> bool:
    return _RANKS[role] >= _RANKS[needed]


def has_role(user: Any, role: str) -> bool:
    if user.is_authenticated:
        return outranks(user.role, role)
    return role == Role.READER and Policy.current().open_to_readers


def require(actor: Any, role: str) -> None:
    if not actor.is_authenticated or not outranks(actor.role, role):
        raise Forbidden("Your role does not allow this.")


def allow(role: str) -> Callable[[View], View]:
    """Name the least role that may open a page. A page that names none opens for nobody."""

    def mark(view: View) -> View:
        @wraps(view)
        def marked(*arguments: Any, **options: Any) -> Any:
            return view(*arguments, **options)

        marked.required_role = role  # type: ignore[attr-defined]
        return cast(View, marked)

    return mark


def system_user() -> User:
    """Who commands act as. It cannot sign in."""
    defaults = {"role": Role.ADMIN, "is_active": False, "password": make_password(None)}
    return User.objects.get_or_create(username=SYSTEM_USERNAME, defaults=defaults)[0]
