"""Drafted histories, gloss ranking and sense comparison in the REST API."""

from typing import Any

from django.db.models import QuerySet
from django.urls import path
from drf_spectacular.utils import extend_schema, inline_serializer
from rest_framework import generics, serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from history.drafting import answers
from history.drafting.changed import most_changed
from history.drafting.store import current_tools
from history.models import Drafted
from lexicon.api.checking import checked
from lexicon.roles import Role


class TraceSerializer(serializers.Serializer[Any]):
    first = serializers.DictField(allow_null=True, help_text="The suggested first use, as a search hit.")
    uses = serializers.IntegerField()
    by_century = serializers.DictField(child=serializers.IntegerField())
    antedatings = serializers.ListField(child=serializers.DictField())
    authors = serializers.ListField(child=serializers.CharField())
    first_places = serializers.ListField(child=serializers.CharField())
    spread = serializers.ListField(child=serializers.CharField())


class TracedSenseSerializer(TraceSerializer):
    gloss = serializers.CharField()


class NewSenseSerializer(TraceSerializer):
    keywords = serializers.ListField(child=serializers.CharField())
    typical = serializers.ListField(child=serializers.DictField())


class WordHistorySerializer(TraceSerializer):
    word = serializers.CharField()
    senses = TracedSenseSerializer(many=True)
    unassigned = serializers.IntegerField()
    uses_read = serializers.IntegerField(help_text="If fewer than `uses`, the senses' counts are estimates.")
    new_senses = NewSenseSerializer(many=True)


class ChangedWordSerializer(serializers.ModelSerializer[Drafted]):
    class Meta:
        model = Drafted
        fields = ["word", "uses", "change", "century", "rising", "falling", "senses", "shares"]


class WordHistory(APIView):
    """A suggested history of a word. Nothing is stored."""

    role = Role.LEXICOGRAPHER

    @extend_schema(parameters=[answers.HistoryQuestion], responses=WordHistorySerializer)
    def get(self, request: Request) -> Response:
        return Response(answers.history_answer(checked(answers.HistoryQuestion, request.query_params)))


class Disambiguate(APIView):
    """A score for each gloss, given one passage."""

    role = Role.LEXICOGRAPHER

    @extend_schema(
        request=answers.GlossQuestion,
        responses=inline_serializer(
            "GlossScores", {"scores": serializers.ListField(child=serializers.FloatField())}
        ),
    )
    def post(self, request: Request) -> Response:
        asked = checked(answers.GlossQuestion, request.data)
        return Response(answers.scores_answers(current_tools(), [asked])[0])


class SameSense(APIView):
    """The chance that two passages use a word in the same sense."""

    role = Role.LEXICOGRAPHER

    @extend_schema(
        request=answers.PairQuestion,
        responses=inline_serializer("PairScore", {"score": serializers.FloatField()}),
    )
    def post(self, request: Request) -> Response:
        asked = checked(answers.PairQuestion, request.data)
        return Response(answers.pair_answers(current_tools(), [asked])[0])


class ChangedWords(generics.ListAPIView[Drafted]):
    """The words whose senses changed most, as the last run of `senses` suggests."""

    role = Role.LEXICOGRAPHER
    serializer_class = ChangedWordSerializer

    def get_queryset(self) -> QuerySet[Drafted]:
        return most_changed()


urlpatterns = [
    path("senses/history/", WordHistory.as_view()),
    path("senses/disambiguate/", Disambiguate.as_view()),
    path("senses/same-sense/", SameSense.as_view()),
    path("senses/changed/", ChangedWords.as_view()),
]
