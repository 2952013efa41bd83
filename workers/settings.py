"""Check a job's settings with its form, whether they come from a page, the API or `--set`."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.db.models import QuerySet
from django.utils.translation import gettext

from workers.errors import Failure
from workers.registry import JobKind

_SWITCHES = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(
    ("false", "no", "off", "0"), False
)


def checked_settings(kind: JobKind, given: Mapping[str, Any]) -> dict[str, Any]:
    """The job's defaults, overlaid with what was given and checked by its form."""
    if kind.form is None:
        return dict(given)
    blank = kind.form()
    values = {name: blank[name].initial for name in blank.fields}
    for key, value in given.items():
        name = key.replace("-", "_")
        if name not in blank.fields:
            raise Failure(
                "This job has no setting called %(name)s; it has %(names)s.",
                name=key,
                names=", ".join(blank.fields) or "—",
            )
        values[name] = _as_submitted(name, blank.fields[name], value)
    form = kind.form(values)
    if not form.is_valid():
        name, errors = next(iter(form.errors.items()))
        raise Failure("The setting %(name)s is not valid: %(cause)s", name=name, cause=errors[0])
    return plain_settings(form)


def plain_settings(form: forms.Form) -> dict[str, Any]:
    return {name: _plain(value) for name, value in form.cleaned_data.items()}


def as_shown(field: forms.Field, value: Any) -> str:
    """A stored setting in the words of its form."""
    if isinstance(value, bool):
        return gettext("Yes") if value else gettext("No")
    labels = {str(key): str(label) for key, label in getattr(field, "choices", ())}
    return " · ".join(
        labels.get(str(each), str(each)) for each in (value if isinstance(value, list) else [value])
    )


def _as_submitted(name: str, field: forms.Field, value: Any) -> Any:
    """Read `--set` text the way that a browser would have sent the same choice."""
    if not isinstance(value, str):
        return value
    if isinstance(field, forms.MultipleChoiceField | forms.ModelMultipleChoiceField):
        return [part for part in value.split(",") if part]
    if isinstance(field, forms.BooleanField):
        if value.lower() not in _SWITCHES:
            raise Failure("The setting %(name)s must be true or false.", name=name)
        return _SWITCHES[value.lower()]
    return value


def _plain(value: Any) -> Any:
    return [row.pk for row in value] if isinstance(value, QuerySet) else getattr(value, "pk", value)
