"""Teamwork, the dashboard and the runs of proposals in the REST API."""

from dataclasses import asdict
from typing import Any

from django.urls import path
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import generics, serializers
from rest_framework.request import Request
from rest_framework.response import Response

from lexicon.roles import Role
from synsets.api.base import TeamView, actor_of
from synsets.api.review import PairSerializer
from synsets.models import Assignment, Remark
from synsets.review import publishing, statistics, teamwork
from synsets.review.slices import RUN_KIND
from workers.models import Run


class RemarkSerializer(PairSerializer):
    text = serializers.CharField()
    author = serializers.CharField(source="author.username", read_only=True)
    at = serializers.DateTimeField(read_only=True)

    def create(self, validated_data: dict[str, Any]) -> Remark:
        return teamwork.comment(self.context["request"].user, **validated_data)


class AssignmentSerializer(serializers.ModelSerializer[Assignment]):
    filters = serializers.DictField(child=serializers.CharField())

    class Meta:
        model = Assignment
        fields = ["id", "assignee", "title", "filters"]

    def create(self, validated_data: dict[str, Any]) -> Assignment:
        return teamwork.assign(self.context["request"].user, **validated_data)


class ProposalRunSerializer(serializers.ModelSerializer[Run]):
    class Meta:
        model = Run
        fields = ["id", "job", "settings", "inputs", "summary", "is_current", "finished_at", "published_at"]


class RemarksView(TeamView, generics.ListCreateAPIView[Any]):
    queryset = Remark.objects.select_related("author").order_by("-id")
    serializer_class = RemarkSerializer
    filterset_fields = ["synset", "lemma"]


class AssignmentsView(TeamView, generics.ListCreateAPIView[Any]):
    write_role = Role.EDITOR
    queryset = Assignment.objects.all()
    serializer_class = AssignmentSerializer


class AssignmentView(TeamView, generics.RetrieveDestroyAPIView[Any]):
    write_role = Role.EDITOR
    queryset = Assignment.objects.all()
    serializer_class = AssignmentSerializer

    def perform_destroy(self, assignment: Assignment) -> None:
        teamwork.unassign(actor_of(self.request), assignment.pk)


class DashboardView(TeamView):
    @extend_schema(responses=OpenApiTypes.OBJECT)
    def get(self, request: Request) -> Response:
        """Coverage, growth, votes by person and day, acceptance rates, and agreement."""
        tables: dict[str, list[Any]] = {
            f"coverage_by_{by}": rows for by, rows in statistics.coverage().items()
        }
        tables["votes_by_day"] = statistics.votes_by_day()
        tables["rates_by_method"] = statistics.rates_by_method()
        tables["rates_by_score"] = statistics.rates_by_score()
        tables["agreement"] = teamwork.agreements()
        return Response({name: [asdict(row) for row in rows] for name, rows in tables.items()})


class RunsView(TeamView, generics.ListAPIView[Any]):
    """Each run's summary says what was new, gone and moved when it was made."""

    role = Role.ADMIN
    queryset = Run.objects.filter(kind=RUN_KIND, finished_at__isnull=False)
    serializer_class = ProposalRunSerializer


class ShowRunView(TeamView):
    role = Role.ADMIN

    @extend_schema(request=None, responses=ProposalRunSerializer)
    def post(self, request: Request, pk: int) -> Response:
        """Publish a preview, or roll back to an earlier run."""
        return Response(ProposalRunSerializer(publishing.show_run(actor_of(request), pk)).data)


urlpatterns = [
    path("proposals/comments/", RemarksView.as_view()),
    path("proposals/runs/", RunsView.as_view()),
    path("proposals/runs/<int:pk>/publish/", ShowRunView.as_view()),
    path("assignments/", AssignmentsView.as_view()),
    path("assignments/<int:pk>/", AssignmentView.as_view()),
    path("dashboard/", DashboardView.as_view()),
]
