"""Proposed new synsets, and the wordnet's part of the map, in the REST API."""

from typing import Any

from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import generics, serializers
from rest_framework.response import Response
from rest_framework.views import APIView

from corpus.api.vector_serializers import Shape, SharedFeatureSerializer, word_list
from corpus.semantics.atlas import cell_contents
from lexicon.api.checking import checked
from lexicon.roles import Role, has_role
from synsets.clustering.coverage import coverage, holdings
from synsets.clustering.forms import MOST_WORDS, VERDICTS, decide
from synsets.clustering.queue import open_clusters
from synsets.models import Cluster, ClusterDecision, PartOfSpeech


class ClusterQuery(Shape):
    pos = serializers.ChoiceField(PartOfSpeech.choices, default="")
    word = serializers.CharField(max_length=100, default="")


class ClusterSerializer(serializers.ModelSerializer[Cluster]):
    class Meta:
        model = Cluster
        fields = ["words", "pos", "cell", "tightness", "uses", "translations", "hypernyms", "equivalents"]


class ClusterVerdictSerializer(Shape):
    verdict = serializers.ChoiceField(VERDICTS, help_text="create a synset, join an existing one, or reject")
    words = word_list(max_length=MOST_WORDS, help_text="All the words of the cluster.")
    members = word_list(max_length=MOST_WORDS, default=list, help_text="Those that belong together.")
    pos = serializers.ChoiceField(PartOfSpeech.choices, default="n")
    gloss = serializers.CharField(default="", allow_blank=True)
    hypernym = serializers.CharField(default="", allow_blank=True)
    synset = serializers.CharField(default="", allow_blank=True, help_text="The synset to join.")


class ClusterDecisionSerializer(serializers.ModelSerializer[ClusterDecision]):
    actor = serializers.CharField(source="actor.username")

    class Meta:
        model = ClusterDecision
        fields = ["words", "synset", "actor", "decided_at"]


class HoldingSerializer(Shape):
    synset = serializers.CharField(source="synset.pk")
    words = word_list()


class CellContentsSerializer(Shape):
    words = word_list()
    touching = serializers.ListField(child=serializers.IntegerField())
    patterns = SharedFeatureSerializer(many=True, default=list)
    contexts = SharedFeatureSerializer(many=True, default=list)
    synsets = HoldingSerializer(many=True)


class MapCoverageSerializer(Shape):
    coverage = serializers.ListField(child=serializers.FloatField())


class ClustersView(generics.GenericAPIView[Cluster]):
    role = Role.LEXICOGRAPHER
    filter_backends = ()

    @extend_schema(parameters=[ClusterQuery], responses=ClusterSerializer(many=True))
    def get(self, request: Any) -> Response:
        """The proposed new synsets that are still open, the most promising first."""
        ids: Any = open_clusters(**checked(ClusterQuery, request.query_params))
        clusters = Cluster.objects.filter(pk__in=self.paginate_queryset(ids) or [])
        return self.get_paginated_response(ClusterSerializer(clusters, many=True).data)


class ClusterDecisionsView(generics.ListAPIView[ClusterDecision]):
    role = Role.LEXICOGRAPHER
    queryset = ClusterDecision.objects.select_related("actor")
    serializer_class = ClusterDecisionSerializer

    @extend_schema(request=ClusterVerdictSerializer, responses={201: ClusterDecisionSerializer})
    def post(self, request: Any) -> Response:
        decision = decide(request.user, checked(ClusterVerdictSerializer, request.data))
        return Response(ClusterDecisionSerializer(decision).data, status=201)


class CellView(APIView):
    role = Role.READER

    @extend_schema(responses=CellContentsSerializer)
    def get(self, request: Any, name: str, number: int) -> Response:
        """A cell's words and their synsets; for lexicographers, their shared patterns too."""
        cell = cell_contents(name, number)
        shown = {"words": cell.words, "touching": cell.touching, "synsets": holdings(cell.words)[1]}
        if has_role(request.user, Role.LEXICOGRAPHER):
            shown |= {"patterns": cell.patterns, "contexts": cell.contexts}
        return Response(CellContentsSerializer(shown).data)


class CoverageView(APIView):
    role = Role.READER

    @extend_schema(responses=MapCoverageSerializer)
    def get(self, request: Any, name: str) -> Response:
        """For each cell, the share of its words that are in the wordnet."""
        return Response({"coverage": coverage(name)})


urlpatterns = [
    path("new-synsets/", ClustersView.as_view()),
    path("new-synsets/decisions/", ClusterDecisionsView.as_view()),
    path("vectors/<str:name>/map/cells/<int:number>/", CellView.as_view()),
    path("vectors/<str:name>/map/coverage/", CoverageView.as_view()),
]
