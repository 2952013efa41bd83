"""Proposals, dealing and deciding in the REST API."""

from typing import Any, cast

from django.http.response import HttpResponseBase
from django.urls import path
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import generics, serializers
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from lexicon.downloads import download
from lexicon.models import User
from lexicon.roles import Role
from lexicon.uploads import store_uploads
from synsets.models import Decision, Proposal, Reason, Verdict, Vote
from synsets.reasons import sentences
from synsets.review import dealing, sheets
from synsets.review.closing import still_open
from synsets.review.deciding import Ruling, decide_all
from synsets.review.forms import MOST_AT_ONCE
from synsets.review.slices import Slice, open_proposals
from workers.api import JobSerializer
from workers.launch import launch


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


class ReviewView(generics.GenericAPIView[Any]):
    role = Role.LEXICOGRAPHER

    @property
    def actor(self) -> User:
        return cast(User, self.request.user)

    def sent(self, serializer: type[serializers.Serializer[Any]], **options: Any) -> Any:
        checked = serializer(data=self.request.data, **options)
        checked.is_valid(raise_exception=True)
        return checked.validated_data


class ProposalsView(ReviewView, generics.ListAPIView[Any]):
    """The open proposals, best first. Scores in filters are percentages."""

    queryset = open_proposals()
    serializer_class = ProposalSerializer
    filterset_class = Slice

    def paginate_queryset(self, queryset: Any) -> Any:
        return still_open(super().paginate_queryset(queryset) or [])


class DealView(ReviewView):
    pagination_class = None
    queryset = Proposal.objects.none()
    filterset_class = Slice

    @extend_schema(request=None, responses=ProposalSerializer(many=True), filters=True)
    def post(self, request: Request) -> Response:
        """Take the next ten cards, which nobody else is dealt for half an hour."""
        return Response(
            ProposalSerializer(dealing.deal(self.actor, request.query_params, 10), many=True).data
        )


class SkipView(ReviewView):
    @extend_schema(request=PairSerializer, responses={204: None})
    def post(self, request: Request) -> Response:
        pair = self.sent(PairSerializer)
        dealing.skip(self.actor, [(pair["synset_id"], pair["lemma"])])
        return Response(status=204)


class DecisionsView(ReviewView, generics.ListAPIView[Any]):
    queryset = Decision.objects.select_related("decided_by").order_by("-id")
    serializer_class = DecisionSerializer
    filterset_class = DecisionSlice

    @extend_schema(request=RulingSerializer, responses={201: VoteSerializer})
    def post(self, request: Request) -> Response:
        """Accept or reject; a list is done whole or not at all. To undo, revert the change."""
        many = isinstance(request.data, list)
        sent = (
            self.sent(RulingSerializer, many=True, max_length=MOST_AT_ONCE)
            if many
            else [self.sent(RulingSerializer)]
        )
        votes = decide_all(self.actor, [Ruling(**ruling) for ruling in sent])
        return Response(VoteSerializer(votes if many else votes[0], many=many).data, status=201)


class VotesView(ReviewView, generics.ListAPIView[Any]):
    """Each reviewer's opinion, including those that await a second or are disputed."""

    queryset = Vote.objects.select_related("reviewer").order_by("-id")
    serializer_class = VoteSerializer
    filterset_class = VoteSlice


class ExportView(ReviewView):
    @extend_schema(
        parameters=[OpenApiParameter("status", enum=["open", "decided", *Verdict.values])],
        responses={(200, "application/octet-stream"): OpenApiTypes.BINARY},
    )
    def get(self, request: Request, extension: str) -> HttpResponseBase:
        """As csv, tsv or xlsx. It takes the same filters as the list of proposals."""
        name, asked = f"proposals.{extension}", request.query_params
        return download(name, sheets.export_proposals(name, asked.get("status", ""), asked))


class ImportView(ReviewView):
    parser_classes = [MultiPartParser]

    @extend_schema(request=SheetsSerializer, responses={202: JobSerializer})
    def post(self, request: Request) -> Response:
        folder = store_uploads(self.sent(SheetsSerializer)["files"])
        return Response(
            JobSerializer(launch("import-decisions", self.actor, {"folder": str(folder)})).data, status=202
        )


urlpatterns = [
    path("proposals/", ProposalsView.as_view()),
    path("proposals/deal/", DealView.as_view()),
    path("proposals/skip/", SkipView.as_view()),
    path("proposals/export.<slug:extension>", ExportView.as_view()),
    path("decisions/", DecisionsView.as_view()),
    path("decisions/import/", ImportView.as_view()),
    path("votes/", VotesView.as_view()),
]
