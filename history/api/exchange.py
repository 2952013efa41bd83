"""Dictionaries, imports and exports in the REST API."""

from typing import Any, cast

from django.http.response import HttpResponseBase
from django.urls import path
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema, inline_serializer
from rest_framework import generics, serializers
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from history.editing.exporting import export_file
from history.editing.requests import Export
from history.editing.uploads import DictionaryUpload, EntriesUpload, UploadForm
from lexicon.api.checking import checked
from lexicon.downloads import download
from lexicon.models import Dictionary, User
from lexicon.roles import Role

_QUEUED = {202: inline_serializer("QueuedHistoryImport", {"job": serializers.IntegerField()})}


def _upload(name: str, **fields: serializers.Field) -> Any:
    return inline_serializer(name, {"files": serializers.ListField(child=serializers.FileField()), **fields})


def _start(kind: type[UploadForm], request: Request) -> Response:
    form = kind(request.POST, request.FILES)
    if not form.is_valid():
        return Response(form.errors, status=400)
    return Response({"job": form.start(cast(User, request.user)).pk}, status=202)


class DictionarySerializer(serializers.ModelSerializer[Dictionary]):
    class Meta:
        model = Dictionary
        fields = ["name", "title", "author", "year_ah", "imported", "size"]


class Dictionaries(generics.ListAPIView[Dictionary]):
    role, write_role = Role.READER, Role.EDITOR
    queryset = Dictionary.objects.filter(active=True)
    serializer_class = DictionarySerializer
    parser_classes = [MultiPartParser]

    @extend_schema(
        request=_upload(
            "DictionaryUpload",
            **{n: serializers.CharField(required=False) for n in ("title", "year", "encoding")},
        ),
        responses=_QUEUED,
    )
    def post(self, request: Request) -> Response:
        return _start(DictionaryUpload, request)


class ImportEntries(APIView):
    role = Role.EDITOR
    parser_classes = [MultiPartParser]

    @extend_schema(
        request=_upload("EntriesUpload", replace=serializers.BooleanField(default=False)), responses=_QUEUED
    )
    def post(self, request: Request) -> Response:
        return _start(EntriesUpload, request)


class ExportEntries(APIView):
    role = Role.READER

    @extend_schema(parameters=[Export], responses={(200, "application/octet-stream"): OpenApiTypes.BINARY})
    def get(self, request: Request) -> HttpResponseBase:
        return download(*export_file(request.user, **checked(Export, request.query_params)))


urlpatterns = [
    path("history/dictionaries/", Dictionaries.as_view()),
    path("history/import/", ImportEntries.as_view()),
    path("history/export/", ExportEntries.as_view()),
]
