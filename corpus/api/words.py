"""A word's usage, its collocates, and trends in the REST API."""

from typing import Any

from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.generics import GenericAPIView
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from corpus.api.parameters import parameters_of
from corpus.api.search import HitSerializer, LemmaSerializer
from corpus.concordance.forms import cleaned
from corpus.current import corpus_for
from corpus.usage.forms import TrendsForm, WordForm
from lexicon.roles import Role


class RateSerializer(serializers.Serializer[Any]):
    count = serializers.IntegerField()
    texts = serializers.IntegerField()
    words = serializers.IntegerField()
    per_million = serializers.FloatField()
    low = serializers.FloatField(help_text="With `high`, a 95% interval.")
    high = serializers.FloatField()
    thin = serializers.BooleanField()


class LemmaCountSerializer(serializers.Serializer[Any]):
    lemma = LemmaSerializer()
    uses = serializers.IntegerField()


class SpellingCountSerializer(serializers.Serializer[Any]):
    spelling = serializers.CharField()
    uses = serializers.IntegerField()


class RegionRateSerializer(serializers.Serializer[Any]):
    region = serializers.CharField(source="region.key")
    rate = RateSerializer()


class UsageSerializer(serializers.Serializer[Any]):
    word = serializers.CharField()
    rate = RateSerializer()
    made_up = serializers.IntegerField(help_text="How many of the uses are in made-up texts.")
    lemmas = LemmaCountSerializer(many=True)
    spellings = SpellingCountSerializer(many=True)
    centuries = serializers.DictField(
        child=serializers.DictField(child=RateSerializer()), help_text="By word, then by century AH."
    )
    regions = RegionRateSerializer(many=True)
    earliest = HitSerializer(many=True)


class CollocateSerializer(serializers.Serializer[Any]):
    lemma = LemmaSerializer()
    count = serializers.IntegerField()
    score = serializers.FloatField(help_text="logDice")


class PeriodCollocatesSerializer(serializers.Serializer[Any]):
    period = serializers.IntegerField(source="period.pk", allow_null=True)
    uses = serializers.IntegerField()
    collocates = CollocateSerializer(many=True)


class TrendSerializer(serializers.Serializer[Any]):
    lemma = LemmaSerializer()
    earlier = serializers.FloatField(help_text="Per million words.")
    later = serializers.FloatField()
    first_year = serializers.IntegerField(help_text="Of the texts compared, AH.")
    texts = serializers.IntegerField()


class UsageView(APIView):
    role = Role.READER

    @extend_schema(parameters=parameters_of(WordForm), responses=UsageSerializer)
    def get(self, request: Request) -> Response:
        """A word's frequency by century and by region, in the authors' own words."""
        from corpus.usage.word import usage

        given = cleaned(WordForm(request.query_params))
        return Response(
            UsageSerializer(usage(corpus_for(request.user), given["w"], given.get("compare", ""))).data
        )


class CollocatesView(APIView):
    role = Role.READER

    @extend_schema(parameters=parameters_of(WordForm, "w"), responses=PeriodCollocatesSerializer(many=True))
    def get(self, request: Request) -> Response:
        """The words most often near a word, in each period."""
        from corpus.usage.word import collocates_by_period

        periods = collocates_by_period(corpus_for(request.user), cleaned(WordForm(request.query_params))["w"])
        return Response(PeriodCollocatesSerializer(periods, many=True).data)


class TrendsView(GenericAPIView[Any]):
    role, filter_backends = Role.READER, []

    @extend_schema(parameters=parameters_of(TrendsForm), responses=TrendSerializer(many=True))
    def get(self, request: Request) -> Response:
        """The lemmas that rise, fall or are new in a period, strongest first."""
        from corpus.usage.lists import list_trends

        trends: Any = list_trends(corpus_for(request.user), TrendsForm(request.query_params)).trends
        return self.get_paginated_response(TrendSerializer(self.paginate_queryset(trends), many=True).data)


urlpatterns = [
    path("usage/", UsageView.as_view()),
    path("usage/collocates/", CollocatesView.as_view()),
    path("trends/", TrendsView.as_view()),
]
