"""Check what a request sent against a serializer."""

from typing import Any

from rest_framework.serializers import BaseSerializer


def checked(shape: type[BaseSerializer[Any]], sent: Any) -> dict[str, Any]:
    """The valid values; the API answers 400 to anything else."""
    given = shape(data=sent)
    given.is_valid(raise_exception=True)
    return dict(given.validated_data)
