"""Check a page's or a command's request with the API's serializer, and refuse it in one sentence."""

from collections.abc import Mapping
from typing import Any

from rest_framework.exceptions import ValidationError
from rest_framework.serializers import Serializer

from lexicon.api.checking import checked
from lexicon.errors import BadInput, Refused

Form = type[Serializer[Any]]


def validated(form: Form, data: Any) -> dict[str, Any]:
    """For pages, which name a field by its label."""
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
