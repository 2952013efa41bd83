"""The change log in the REST API."""

from typing import cast

import django_filters
from django.db.models import QuerySet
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


class ListedChangeSerializer(ChangeSerializer):
    before = serializers.JSONField(source="listed_before", help_text="Null if it is very large.")
    after = serializers.JSONField(source="listed_after", help_text="Null if it is very large.")


class ChangeFilter(django_filters.FilterSet):
    about = django_filters.CharFilter(
        method=lambda rows, _, subject: rows.filter(subjects__contains=[subject])
    )
    actor = django_filters.CharFilter("actor__username")
    kind = django_filters.CharFilter()


class ChangeViewSet(viewsets.ReadOnlyModelViewSet[Change]):
    role = Role.LEXICOGRAPHER
    queryset = Change.objects.select_related("actor")
    filterset_class = ChangeFilter

    def get_queryset(self) -> QuerySet[Change]:
        return (
            changes.for_listing(super().get_queryset()) if self.action == "list" else super().get_queryset()
        )

    def get_serializer_class(self) -> type[ChangeSerializer]:
        return ListedChangeSerializer if self.action == "list" else ChangeSerializer

    @extend_schema(request=None)
    @action(detail=True, methods=["post"])
    def revert(self, request: Request, pk: str) -> Response:
        return Response(ChangeSerializer(changes.revert(cast(User, request.user), self.get_object().pk)).data)


router = SimpleRouter()
router.register("changes", ChangeViewSet)
urlpatterns = router.urls
