"""The change log in the REST API."""

from typing import cast

import django_filters
from drf_spectacular.utils import extend_schema
from rest_framework import serializers, viewsets
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.routers import SimpleRouter

from lexicon import changes
from lexicon.models import Change, User
from lexicon.roles import Role


class ChangeSerializer(serializers.ModelSerializer[Change]):
    actor = serializers.CharField(source="actor.username")

    class Meta:
        model = Change
        fields = ["id", "actor", "at", "kind", "subjects", "before", "after", "reverted_at"]


class ChangeFilter(django_filters.FilterSet):
    about = django_filters.CharFilter(
        method=lambda rows, _, subject: rows.filter(subjects__contains=[subject])
    )
    actor = django_filters.CharFilter("actor__username")
    kind = django_filters.CharFilter()


class ChangeViewSet(viewsets.ReadOnlyModelViewSet[Change]):
    role = Role.LEXICOGRAPHER
    queryset = Change.objects.select_related("actor")
    serializer_class = ChangeSerializer
    filterset_class = ChangeFilter

    @extend_schema(request=None)
    @action(detail=True, methods=["post"])
    def revert(self, request: Request, pk: str) -> Response:
        return Response(ChangeSerializer(changes.revert(cast(User, request.user), self.get_object().pk)).data)


router = SimpleRouter()
router.register("changes", ChangeViewSet)
urlpatterns = router.urls
