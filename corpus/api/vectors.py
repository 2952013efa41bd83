"""Word vectors, markers and maps in the REST API. They are computed through the API's jobs."""

from dataclasses import asdict
from typing import Any

from django.http.response import HttpResponseBase
from django.urls import path
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import generics
from rest_framework.parsers import MultiPartParser
from rest_framework.response import Response
from rest_framework.views import APIView

from corpus.api import vector_serializers as shapes
from corpus.semantics import files
from corpus.semantics.atlas import atlas, locate
from corpus.semantics.listing import listed_models
from corpus.semantics.markers import choose_markers, marker_list
from corpus.semantics.neighbours import by_period, compare, neighbourhood
from corpus.semantics.removing import remove_model
from corpus.semantics.store import model_runs, require_model
from lexicon.api.checking import checked
from lexicon.downloads import download
from lexicon.roles import Role
from workers.api import JobSerializer


class ModelsView(generics.ListAPIView[Any]):
    role, write_role = Role.LEXICOGRAPHER, Role.ADMIN
    serializer_class = shapes.VectorModelSerializer
    filter_backends = ()
    parser_classes = [MultiPartParser]

    def get_queryset(self) -> Any:
        return listed_models()

    @extend_schema(request=shapes.VectorImportSerializer, responses={202: JobSerializer})
    def post(self, request: Any) -> Response:
        """Import a word2vec or GloVe file as a model."""
        given = checked(shapes.VectorImportSerializer, request.data)
        return Response(
            JobSerializer(files.start_import(request.user, given["file"], given["name"])).data, 202
        )


class ModelView(APIView):
    role = Role.ADMIN

    @extend_schema(responses={204: None})
    def delete(self, request: Any, name: str) -> Response:
        remove_model(request.user, name)
        return Response(status=204)


class ExportView(APIView):
    role = Role.LEXICOGRAPHER

    @extend_schema(
        operation_id="vectors_export", responses={(200, "application/octet-stream"): OpenApiTypes.BINARY}
    )
    def get(self, request: Any, name: str, extension: str) -> HttpResponseBase:
        """A model in word2vec format: txt, vec or bin."""
        return download(f"{name}.{extension}", files.exported(name, f"{name}.{extension}"))


class NeighboursView(APIView):
    role = Role.READER

    @extend_schema(parameters=[shapes.NeighboursQuery], responses=shapes.NeighboursSerializer)
    def get(self, request: Any, name: str) -> Response:
        """A word's nearest words in this model, and in each period that has one."""
        given = checked(shapes.NeighboursQuery, request.query_params)
        found = neighbourhood(require_model(name), given["word"], given["count"])
        periods = by_period(model_runs(), name, found.word or given["word"], given["count"])
        each = [{"period": period.name, **asdict(own)} for period, own in periods]
        return Response(shapes.NeighboursSerializer({**asdict(found), "periods": each}).data)


class SharedView(APIView):
    role = Role.LEXICOGRAPHER

    @extend_schema(parameters=[shapes.PairQuery], responses=shapes.ComparisonSerializer)
    def get(self, request: Any, name: str) -> Response:
        """The patterns, contexts and translations that two words share."""
        given = checked(shapes.PairQuery, request.query_params)
        return Response(
            shapes.ComparisonSerializer(compare(require_model(name), given["word"], given["other"])).data
        )


class MapView(APIView):
    role = Role.READER

    @extend_schema(responses=shapes.AtlasSerializer)
    def get(self, request: Any, name: str) -> Response:
        """This model's map."""
        return Response(shapes.AtlasSerializer(atlas(name)).data)


class PlacesView(APIView):
    role = Role.READER

    @extend_schema(parameters=[shapes.WordQuery], responses=shapes.MapPlaceSerializer(many=True))
    def get(self, request: Any, name: str) -> Response:
        """Where a word and its homographs lie on the map."""
        found = locate(name, checked(shapes.WordQuery, request.query_params)["word"])
        return Response([{"word": word, "cell": cell} for word, cell in found])


class MarkersView(APIView):
    role = Role.ADMIN

    @extend_schema(responses=shapes.MarkerListSerializer)
    def get(self, request: Any) -> Response:
        """The commonest lemmas, and which of them are GraPaVec's markers."""
        return Response(shapes.MarkerListSerializer(marker_list()).data)

    @extend_schema(request=shapes.MarkerChoiceSerializer, responses=shapes.MarkerChoiceSerializer)
    def put(self, request: Any) -> Response:
        given = checked(shapes.MarkerChoiceSerializer, request.data)
        choice = choose_markers(
            request.user, given["cut"], given["added"], given["removed"], given["revision"]
        )
        return Response(shapes.MarkerChoiceSerializer(choice).data)


urlpatterns = [
    path("vectors/", ModelsView.as_view()),
    path("vectors/<str:name>/", ModelView.as_view()),
    path("vectors/<str:name>/export.<slug:extension>", ExportView.as_view()),
    path("vectors/<str:name>/neighbours/", NeighboursView.as_view()),
    path("vectors/<str:name>/shared/", SharedView.as_view()),
    path("vectors/<str:name>/map/", MapView.as_view()),
    path("vectors/<str:name>/map/places/", PlacesView.as_view()),
    path("markers/", MarkersView.as_view()),
]
