"""The checks and the kept backups in the REST API."""

from typing import Any

from django.http import FileResponse
from django.urls import path
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import generics, serializers
from rest_framework.request import Request
from rest_framework.views import APIView

from lexicon.roles import Role
from warraq.backups.schedule import kept_backup, kept_backups
from warraq.health.checks import checks


class CheckSerializer(serializers.Serializer[Any]):
    name = serializers.CharField()
    is_well = serializers.BooleanField()
    sentence = serializers.CharField()


class ChecksView(generics.ListAPIView[Any]):
    """The state of the disk, the workers and the backups."""

    role = Role.ADMIN
    serializer_class = CheckSerializer
    filter_backends = []

    def get_queryset(self) -> Any:
        return checks()


class BackupSerializer(serializers.Serializer[Any]):
    name = serializers.CharField()
    size = serializers.IntegerField(help_text="In bytes.")
    made_at = serializers.DateTimeField()


class BackupsView(generics.ListAPIView[Any]):
    """The backups in the home, the newest first. To make one, launch the job `backup`."""

    role = Role.ADMIN
    serializer_class = BackupSerializer
    filter_backends = []

    def get_queryset(self) -> Any:
        return kept_backups()


class BackupFileView(APIView):
    role = Role.ADMIN

    @extend_schema(operation_id="backups_file", responses={(200, "application/zip"): OpenApiTypes.BINARY})
    def get(self, request: Request, name: str) -> FileResponse:
        return FileResponse(kept_backup(name).open("rb"), as_attachment=True)


urlpatterns = [
    path("health/", ChecksView.as_view()),
    path("backups/", BackupsView.as_view()),
    path("backups/<str:name>", BackupFileView.as_view()),
]
