"""The audit queues in the REST API."""

from typing import Any

from django.db.models import QuerySet
from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import generics, serializers
from rest_framework.request import Request
from rest_framework.response import Response

from lexicon.api.checking import checked
from lexicon.roles import Role
from synsets.api.base import actor_of, checked_each
from synsets.api.paging import LongPagination, PageQuery
from synsets.audits.counting import open_count, queue_counts
from synsets.audits.dealing import narrowed
from synsets.audits.queues import QUEUES, open_findings, standing_verdicts
from synsets.audits.settling import Settlement, settle, settle_all
from synsets.audits.wording import sentences
from synsets.models import AuditVerdict, Finding

_ACTIONS = "; ".join(f"{name}: {', '.join(queue.actions)}" for name, queue in QUEUES.items())


class AuditQueueSerializer(serializers.Serializer[Any]):
    name = serializers.CharField()
    title = serializers.CharField()
    about = serializers.CharField()
    open = serializers.IntegerField()
    settled = serializers.IntegerField()


class AuditSliceSerializer(serializers.Serializer[Any]):
    queue = serializers.ChoiceField(list(QUEUES))
    about = serializers.CharField(default="", allow_blank=True, help_text="A word, or a synset's id.")
    pos = serializers.CharField(default="", allow_blank=True, help_text="n, v, a or r.")


class AuditSubjectSerializer(serializers.Serializer[Any]):
    queue = serializers.ChoiceField(list(QUEUES))
    synset = serializers.CharField(source="synset_id")
    lemma = serializers.CharField(default="", allow_blank=True)
    other = serializers.CharField(default="", allow_blank=True)


class FindingSerializer(AuditSubjectSerializer):
    reasons = serializers.SerializerMethodField()
    fixes = serializers.SerializerMethodField(
        help_text="Suggestions, likeliest first: action, value and note."
    )

    def get_reasons(self, finding: Finding) -> list[str]:
        return sentences(finding.details["reasons"])

    def get_fixes(self, finding: Finding) -> list[dict[str, str]]:
        return [dict(zip(("action", "value", "note"), fix, strict=True)) for fix in finding.details["fixes"]]


class AuditVerdictSerializer(AuditSubjectSerializer):
    action = serializers.CharField(help_text=_ACTIONS)
    value = serializers.CharField(default="", allow_blank=True)
    revision = serializers.IntegerField(
        default=None, write_only=True, help_text="The synset's, as you saw it."
    )
    reviewer = serializers.CharField(source="change.actor.username", read_only=True)
    at = serializers.DateTimeField(source="change.at", read_only=True)
    change = serializers.IntegerField(source="change_id", read_only=True, help_text="Revert it to undo.")


class AuditQueues(generics.GenericAPIView[Any]):
    role, pagination_class, filter_backends = Role.LEXICOGRAPHER, None, ()

    @extend_schema(responses=AuditQueueSerializer(many=True))
    def get(self, request: Request) -> Response:
        return Response(AuditQueueSerializer(queue_counts(), many=True).data)


@extend_schema(parameters=[AuditSliceSerializer, PageQuery])
class Findings(generics.ListAPIView[Finding]):
    """The open findings of a queue, most pressing first."""

    role, serializer_class, filter_backends = Role.LEXICOGRAPHER, FindingSerializer, ()
    queryset, pagination_class = Finding.objects.none(), LongPagination

    def get_queryset(self) -> QuerySet[Finding]:
        chosen = checked(AuditSliceSerializer, self.request.query_params)
        return narrowed(open_findings(chosen.pop("queue")), **chosen)

    def count(self) -> int:
        return open_count(**checked(AuditSliceSerializer, self.request.query_params))


class AuditVerdicts(generics.ListAPIView[AuditVerdict]):
    role = write_role = Role.LEXICOGRAPHER
    queryset = standing_verdicts().select_related("change__actor").order_by("-change")
    serializer_class = AuditVerdictSerializer
    filterset_fields = ["queue"]

    @extend_schema(responses={201: AuditVerdictSerializer})
    def post(self, request: Request) -> Response:
        """Settle a finding. Of a list, those gone stale are passed over, and the reply has the others."""
        chosen = [Settlement(**one) for one in checked_each(AuditVerdictSerializer, request.data)]
        many = isinstance(request.data, list)
        verdicts = settle_all(actor_of(request), chosen) if many else settle(actor_of(request), chosen[0])
        return Response(AuditVerdictSerializer(verdicts, many=many).data, status=201)


urlpatterns = [
    path("audits/", AuditQueues.as_view()),
    path("audits/findings/", Findings.as_view()),
    path("audits/verdicts/", AuditVerdicts.as_view()),
]
