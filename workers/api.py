"""Jobs in the REST API."""

from typing import Any

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import mixins, serializers, viewsets
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.routers import SimpleRouter

from workers import launch
from workers.models import Job
from workers.registry import listed_kinds


class JobSerializer(serializers.ModelSerializer[Job]):
    actor = serializers.CharField(source="actor.username", read_only=True)
    settings = serializers.DictField(default=dict)
    summary = serializers.DictField(source="changes", read_only=True)
    error = serializers.CharField(source="error_sentence", read_only=True)

    class Meta:
        model = Job
        read_only_fields = [
            "id",
            "state",
            "progress",
            "note",
            "log",
            "created_at",
            "started_at",
            "finished_at",
        ]
        fields = ["name", "settings", "actor", "summary", "error", *read_only_fields]

    def validate_name(self, name: str) -> str:
        names = sorted(kind.name for kind in listed_kinds())
        return serializers.ChoiceField(names).run_validation(name)

    def create(self, validated_data: dict[str, Any]) -> Job:
        return launch.launch(validated_data["name"], self.context["request"].user, validated_data["settings"])


class JobViewSet(mixins.CreateModelMixin, viewsets.ReadOnlyModelViewSet[Job]):
    """Admins see and launch all jobs; others follow, cancel and retry their own, such as an import."""

    role, write_role = "lexicographer", "admin"
    serializer_class = JobSerializer
    queryset = Job.objects.none()
    filterset_fields = ["name", "state"]

    def get_queryset(self) -> QuerySet[Job]:
        return Job.visible_to(self.request.user).select_related("actor")

    @extend_schema(request=None)
    @action(detail=True, methods=["post"], write_role=role)
    def cancel(self, request: Request, pk: str) -> Response:
        job = self.get_object()
        launch.cancel(job)
        return Response(JobSerializer(job).data)

    @extend_schema(request=None)
    @action(detail=True, methods=["post"], write_role=role)
    def retry(self, request: Request, pk: str) -> Response:
        return Response(JobSerializer(launch.retry(self.get_object(), request.user)).data)


router = SimpleRouter()
router.register("jobs", JobViewSet)
urlpatterns = router.urls
