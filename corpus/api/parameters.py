"""Describe a page's form as the query parameters of the API view that reads the same form."""

from django import forms
from drf_spectacular.utils import OpenApiParameter


def parameters_of(form: type[forms.Form], *names: str) -> list[OpenApiParameter]:
    return [_parameter(name, field) for name, field in form.base_fields.items() if name in names or not names]


def _parameter(name: str, field: forms.Field) -> OpenApiParameter:
    numeric = isinstance(field, forms.IntegerField | forms.ModelChoiceField)
    choices = None if numeric else [value for value, _ in getattr(field, "choices", ()) if value]
    return OpenApiParameter(
        name,
        int if numeric else str,
        required=field.required,
        description=field.label or "",
        enum=choices or None,
    )
