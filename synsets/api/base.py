"""What this app's API views share."""

from typing import Any, cast

from rest_framework import generics, serializers
from rest_framework.request import Request

from lexicon.api.checking import checked
from lexicon.models import User
from lexicon.roles import Role
from synsets.batches import MOST_AT_ONCE


def actor_of(request: Request) -> User:
    return cast(User, request.user)


def checked_each(shape: type[serializers.Serializer[Any]], sent: Any) -> list[dict[str, Any]]:
    """The valid values of one object, or of each in a list."""
    if not isinstance(sent, list):
        return [checked(shape, sent)]
    given = shape(data=sent, many=True, max_length=MOST_AT_ONCE)  # type: ignore[call-arg]
    given.is_valid(raise_exception=True)
    return list(given.validated_data)


class TeamView(generics.GenericAPIView[Any]):
    role = Role.LEXICOGRAPHER
