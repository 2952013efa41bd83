"""The REST API's description of itself, and the site's data sets."""

from functools import cache
from typing import Any

from csp.decorators import csp_update
from django.http import HttpResponse
from django.urls import path
from django.utils.translation import get_language
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.renderers import OpenApiJsonRenderer, OpenApiYamlRenderer
from drf_spectacular.utils import extend_schema
from drf_spectacular.views import SpectacularAPIView, SpectacularSwaggerSplitView
from rest_framework import generics, serializers
from rest_framework.request import Request

from lexicon.datasets import data_sets
from lexicon.roles import Role


class SchemaView(SpectacularAPIView):
    role = Role.READER

    @extend_schema(exclude=True)
    def get(self, request: Request) -> HttpResponse:
        renderer = request.accepted_renderer
        return HttpResponse(_schema(renderer.format, get_language()), content_type=renderer.media_type)


@cache
def _schema(kind: str, _language: str) -> bytes:
    renderer: Any = OpenApiJsonRenderer if kind == "json" else OpenApiYamlRenderer
    return renderer().render(SchemaGenerator().get_schema(public=True), renderer_context={})


class SchemaPage(SpectacularSwaggerSplitView):
    role = Role.READER
    url_name = "schema"
    template_name = "api.html"


class CreditSerializer(serializers.Serializer[Any]):
    name = serializers.CharField()
    licence = serializers.CharField()
    credit = serializers.CharField()
    url = serializers.CharField()


class DataSetSerializer(serializers.Serializer[Any]):
    name = serializers.CharField(source="kind.name")
    title = serializers.CharField(source="kind.title")
    credits = CreditSerializer(source="kind.credits", many=True)
    loaded_at = serializers.DateTimeField(source="state.loaded_at", allow_null=True)
    missing = serializers.JSONField(source="state.missing")


class DataSetsView(generics.ListAPIView[Any]):
    """To load one, launch the job `load`."""

    role = Role.ADMIN
    serializer_class = DataSetSerializer
    filter_backends = []

    def get_queryset(self) -> Any:
        return data_sets()


urlpatterns = [
    path("", csp_update({"style-src": ["'self'", "'unsafe-inline'"]})(SchemaPage.as_view()), name="api"),
    path("schema/", SchemaView.as_view(), name="schema"),
    path("data-sets/", DataSetsView.as_view()),
]
