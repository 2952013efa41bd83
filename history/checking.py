"""Check a request with its serializer, and refuse it in the way that suits who asked."""

from collections.abc import Mapping
from typing import Any

from rest_framework.exceptions import ValidationError
from rest_framework.serializers import Serializer

from lexicon.errors import BadInput, Refused

Form = type[Serializer[Any]]


def checked(form: Form, data: Any) -> dict[str, Any]:
    """For the API, which answers with every field's errors."""
    given = form(data=data)
    given.is_valid(raise_exception=True)
    return dict(given.validated_data)


def validated(form: Form, data: Any) -> dict[str, Any]:
    """For pages, which show one sentence."""
    try:
        return checked(form, data)
    except ValidationError as error:
        name, cause = _first(error)
        label = getattr(form().fields.get(name), "label", name)
        raise Refused("%(name)s: %(cause)s", name=label, cause=cause) from None


def checked_line(
    form: Form, data: Mapping[str, Any], file: str = "", line: int | None = None
) -> dict[str, Any]:
    """For commands, which name the file, the line and the field."""
    try:
        return checked(form, data)
    except ValidationError as error:
        name, cause = _first(error)
        raise BadInput("%(name)s: %(cause)s", file=file, line=line, name=name, cause=cause) from None


def _first(error: Any) -> tuple[str, str]:
    name, cause = next(iter(error.detail.items()))
    while not isinstance(cause, str):  # a list's errors are nested by item
        cause = next(iter(cause.values() if isinstance(cause, dict) else cause))
    return name, cause
