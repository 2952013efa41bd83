"""The concordance in the REST API."""

from typing import Any

from django.http.response import HttpResponseBase
from django.urls import path, re_path
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.generics import GenericAPIView
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from corpus.api.parameters import parameters_of
from corpus.concordance.forms import SearchForm
from corpus.current import corpus_for
from lexicon.roles import Role


class LemmaSerializer(serializers.Serializer[Any]):
    spelling = serializers.CharField()
    pos = serializers.CharField()
    root = serializers.CharField()  # type: ignore[assignment]
    known = serializers.BooleanField(help_text="False for a guess at a word that no lexicon has.")


class LocatorSerializer(serializers.Serializer[Any]):
    kind = serializers.CharField(help_text="page (volume and page) or verse (sura and verse)")
    major = serializers.IntegerField()
    minor = serializers.IntegerField()


class HitSerializer(serializers.Serializer[Any]):
    title = serializers.CharField(source="text.title")
    author = serializers.CharField(source="text.author")
    year_ah = serializers.IntegerField(source="text.year", allow_null=True)
    before = serializers.CharField()
    match = serializers.CharField()
    after = serializers.CharField()
    text = serializers.IntegerField(source="text.id")
    offset = serializers.IntegerField()
    locator = LocatorSerializer(allow_null=True)
    quotation = serializers.BooleanField(source="hit.quoted")
    addition = serializers.BooleanField(source="hit.added")
    made_up = serializers.BooleanField(source="text.made_up")
    likelier_lemma = serializers.CharField(source="hit.other_reading")


class SearchSummarySerializer(serializers.Serializer[Any]):
    total = serializers.IntegerField(help_text="Before any sample is drawn.")
    texts = serializers.IntegerField()
    quoted = serializers.IntegerField()
    by_century = serializers.DictField(
        child=serializers.IntegerField(), help_text="0 is before the Hijra, and -1 is undated."
    )
    lemmas = LemmaSerializer(many=True)


def _result(request: Request) -> Any:
    from corpus.index.search import search

    corpus = corpus_for(request.user)
    return search(corpus, SearchForm(request.query_params).query(corpus))


class SearchView(GenericAPIView[Any]):
    role, filter_backends = Role.READER, []

    @extend_schema(parameters=parameters_of(SearchForm), responses=HitSerializer(many=True))
    def get(self, request: Request) -> Response:
        """Concordance lines, oldest first unless `sort` says otherwise."""
        from corpus.concordance.lines import lines_of
        from corpus.index.hits import Hits

        hits: Any = Hits(_result(request))
        lines = lines_of(self.paginate_queryset(hits) or [], located=True)
        return self.get_paginated_response(HitSerializer(lines, many=True).data)


class SummaryView(APIView):
    role = Role.READER

    @extend_schema(parameters=parameters_of(SearchForm), responses=SearchSummarySerializer)
    def get(self, request: Request) -> Response:
        """A search's total, its counts by century, and the lemmas it was taken to mean."""
        from corpus.concordance.summary import summarise

        return Response(SearchSummarySerializer(summarise(_result(request))).data)


class ExportView(APIView):
    role = Role.READER

    @extend_schema(
        parameters=parameters_of(SearchForm),
        responses={(200, "application/octet-stream"): OpenApiTypes.BINARY},
    )
    def get(self, request: Request, extension: str) -> HttpResponseBase:
        """The lines as `csv` or `xlsx`, without those of made-up texts."""
        from corpus.concordance.export import export

        return export(request.user, SearchForm(request.query_params), extension)


urlpatterns = [
    path("concordance/", SearchView.as_view()),
    path("concordance/summary/", SummaryView.as_view()),
    re_path(r"^concordance/export\.(?P<extension>csv|xlsx)$", ExportView.as_view()),
]
