"""Proposals, dealing and deciding in the REST API."""

from typing import Any

from django.http.response import HttpResponseBase
from django.urls import path
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import generics, serializers
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from lexicon.api.checking import checked
from synsets.api.base import TeamView, actor_of, checked_each
from synsets.api.paging import LongPagination, PageQuery
from synsets.models import Decision, Proposal, Reason, Verdict, Vote
from synsets.reasons import sentences
from synsets.review import dealing, exporting, importing
from synsets.review.closing import still_open
from synsets.review.counting import count_open
from synsets.review.deciding import decide_all
from synsets.review.slices import Slice, open_proposals
from synsets.review.voting import Ruling
from workers.api import JobSerializer


class PairSerializer(serializers.Serializer[Any]):
    synset = serializers.CharField(source="synset_id", max_length=20)
    lemma = serializers.CharField()


class ProposalSerializer(PairSerializer):
    score = serializers.FloatField(allow_null=True)
    methods = serializers.ListField(child=serializers.CharField())
    reasons = serializers.SerializerMethodField()
    evidence = serializers.DictField()

    def get_reasons(self, proposal: Proposal) -> list[str]:
        return sentences(proposal.evidence)


class RulingSerializer(serializers.Serializer[Any]):
    synset = serializers.CharField()
    lemma = serializers.CharField()
    verdict = serializers.ChoiceField(Verdict.choices)
    reason = serializers.ChoiceField(Reason.choices, default="", allow_blank=True)
    spelling = serializers.CharField(default="", allow_blank=True, help_text="The word corrected.")
    wants_second_opinion = serializers.BooleanField(default=False)
    settles = serializers.BooleanField(default=False, help_text="For editors: decide alone.")


class VoteSerializer(serializers.ModelSerializer[Vote]):
    reviewer = serializers.CharField(source="reviewer.username")

    class Meta:
        model = Vote
        fields = ["synset", "lemma", "verdict", "reason", "spelling", "reviewer", "state", "at", "change"]


class DecisionSerializer(serializers.ModelSerializer[Decision]):
    decided_by = serializers.CharField(source="decided_by.username")

    class Meta:
        model = Decision
        fields = [
            "synset",
            "lemma",
            "verdict",
            "reason",
            "spelling",
            "score",
            "methods",
            "decided_by",
            "decided_at",
        ]


class DecisionSlice(Slice):
    class Meta:
        model = Decision
        fields = ["verdict", "reason"]


class VoteSlice(Slice):
    class Meta:
        model = Vote
        fields = ["verdict", "state"]


class SheetsSerializer(serializers.Serializer[Any]):
    files = serializers.ListField(child=serializers.FileField(), allow_empty=False)


@extend_schema(parameters=[PageQuery])
class ProposalsView(TeamView, generics.ListAPIView[Any]):
    """The open proposals, best first. Scores in filters are percentages."""

    queryset = open_proposals()
    serializer_class = ProposalSerializer
    filterset_class = Slice
    pagination_class = LongPagination

    def paginate_queryset(self, queryset: Any) -> Any:
        return still_open(super().paginate_queryset(queryset) or [])

    def count(self) -> int:
        return count_open(self.request.query_params)


class DealView(TeamView):
    pagination_class = None
    queryset = Proposal.objects.none()
    filterset_class = Slice

    @extend_schema(request=None, responses=ProposalSerializer(many=True), filters=True)
    def post(self, request: Request) -> Response:
        """Take the next ten cards, which nobody else is dealt for half an hour."""
        return Response(
            ProposalSerializer(dealing.deal(actor_of(request), request.query_params, 10), many=True).data
        )


class SkipView(TeamView):
    @extend_schema(request=PairSerializer, responses={204: None})
    def post(self, request: Request) -> Response:
        pair = checked(PairSerializer, request.data)
        dealing.skip(actor_of(request), [(pair["synset_id"], pair["lemma"])])
        return Response(status=204)


class DecisionsView(TeamView, generics.ListAPIView[Any]):
    queryset = Decision.objects.select_related("decided_by").order_by("-id")
    serializer_class = DecisionSerializer
    filterset_class = DecisionSlice

    @extend_schema(request=RulingSerializer, responses={201: VoteSerializer})
    def post(self, request: Request) -> Response:
        """Accept or reject; a list is done whole or not at all. To undo, revert the change."""
        many = isinstance(request.data, list)
        rulings = [Ruling(**ruling) for ruling in checked_each(RulingSerializer, request.data)]
        votes = decide_all(actor_of(request), rulings)
        return Response(VoteSerializer(votes if many else votes[0], many=many).data, status=201)


class VotesView(TeamView, generics.ListAPIView[Any]):
    """Each reviewer's opinion, including those that await a second or are disputed."""

    queryset = Vote.objects.select_related("reviewer").order_by("-id")
    serializer_class = VoteSerializer
    filterset_class = VoteSlice


class ExportView(TeamView):
    @extend_schema(
        parameters=[
            OpenApiParameter("status", enum=exporting.STATUSES),
            OpenApiParameter("limit", int, description="Only so many rows, from the top."),
        ],
        responses={(200, "application/octet-stream"): OpenApiTypes.BINARY},
    )
    def get(self, request: Request, extension: str) -> HttpResponseBase:
        """As csv, tsv or xlsx. It takes the same filters as the list of proposals."""
        return exporting.export_download(extension, request.query_params)


class ImportView(TeamView):
    parser_classes = [MultiPartParser]

    @extend_schema(request=SheetsSerializer, responses={202: JobSerializer})
    def post(self, request: Request) -> Response:
        job = importing.launch_import(actor_of(request), checked(SheetsSerializer, request.data)["files"])
        return Response(JobSerializer(job).data, status=202)


urlpatterns = [
    path("proposals/", ProposalsView.as_view()),
    path("proposals/deal/", DealView.as_view()),
    path("proposals/skip/", SkipView.as_view()),
    path("proposals/export.<slug:extension>", ExportView.as_view()),
    path("decisions/", DecisionsView.as_view()),
    path("decisions/import/", ImportView.as_view()),
    path("votes/", VotesView.as_view()),
]
