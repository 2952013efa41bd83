"""The frequent lemmas that the wordnet lacks, in the REST API."""

from typing import Any

from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.generics import GenericAPIView
from rest_framework.request import Request
from rest_framework.response import Response

from corpus.api.parameters import parameters_of
from corpus.api.search import LemmaSerializer
from lexicon.roles import Role
from synsets.missing.views import MissingForm


class MissingWordSerializer(serializers.Serializer[Any]):
    lemma = LemmaSerializer()
    uses = serializers.IntegerField()
    per_million = serializers.FloatField()
    texts = serializers.IntegerField()
    alike = serializers.ListField(child=serializers.CharField(), help_text="Members with the same letters.")


class MissingWordsView(GenericAPIView[Any]):
    role, filter_backends = Role.READER, []

    @extend_schema(parameters=parameters_of(MissingForm), responses=MissingWordSerializer(many=True))
    def get(self, request: Request) -> Response:
        """The commonest lemmas of the corpus that no synset has."""
        words: Any = MissingForm(request.query_params).words(request.user)
        return self.get_paginated_response(
            MissingWordSerializer(self.paginate_queryset(words), many=True).data
        )


urlpatterns = [path("trends/missing/", MissingWordsView.as_view())]
