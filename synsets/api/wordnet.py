"""The wordnet in the REST API."""

from typing import Any

from django.db.models import QuerySet
from django.http.response import HttpResponseBase
from django.urls import path
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import generics, mixins, viewsets
from rest_framework.decorators import action
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.routers import SimpleRouter
from rest_framework.views import APIView

from lexicon.api.checking import checked
from lexicon.arabic.spelling import search_key
from lexicon.roles import Role
from synsets.api import wordnet_serializers as shapes
from synsets.api.base import actor_of
from synsets.models import Member, Release, ReleaseChange, Synset
from synsets.wordnet import actions, transfers
from synsets.wordnet.lookup import ancestors, synset_or_404
from synsets.wordnet.neighbourhood import children_of, links_from, tops
from synsets.wordnet.offers import Offers
from synsets.wordnet.releases import set_withdrawn
from synsets.wordnet.search import search, synsets_in_order
from workers.api import JobSerializer

_FILE = {(200, "application/octet-stream"): OpenApiTypes.BINARY}


class SynsetViewSet(mixins.RetrieveModelMixin, viewsets.GenericViewSet[Synset]):
    role, write_role = Role.READER, Role.LEXICOGRAPHER
    serializer_class = shapes.SynsetSerializer
    queryset = Synset.objects.active().order_by("id")

    def get_object(self) -> Synset:
        return synset_or_404(self.kwargs["pk"])

    @extend_schema(parameters=[shapes.SynsetQuery])
    def list(self, request: Request) -> Response:
        """Search, best first; with no query, every synset in use."""
        asked = checked(shapes.SynsetQuery, request.query_params)
        pos = asked.get("pos", "")
        if "q" in request.query_params:
            return self._page(search(asked.get("q", ""), asked["by"], pos).ids)
        synsets = tops(pos or "n") if asked["top"] else self.get_queryset().filter(pos__startswith=pos)
        return self._page(synsets.prefetch_related(None).values_list("id", flat=True))

    @extend_schema(request=actions.SynsetCreation, responses={201: shapes.SynsetSerializer})
    def create(self, request: Request) -> Response:
        return Response(shapes.SynsetSerializer(actions.create(actor_of(request), request.data)).data, 201)

    @extend_schema(responses=shapes.LinkSerializer(many=True))
    @action(detail=True)
    def relations(self, request: Request, pk: str) -> Response:
        links: Any = links_from(self.get_object())
        return self.get_paginated_response(
            shapes.LinkSerializer(self.paginate_queryset(links), many=True).data
        )

    @extend_schema(responses=shapes.SynsetSerializer(many=True))
    @action(detail=True)
    def ancestors(self, request: Request, pk: str) -> Response:
        return self._page(ancestors(self.get_object().id))

    @extend_schema(responses=shapes.SynsetSerializer(many=True))
    @action(detail=True)
    def children(self, request: Request, pk: str) -> Response:
        return self._page(
            children_of(self.get_object().id).prefetch_related(None).values_list("id", flat=True)
        )

    def _page(self, ids: Any) -> Response:
        page: Any = self.paginate_queryset(ids)
        return self.get_paginated_response(shapes.SynsetSerializer(synsets_in_order(page), many=True).data)


class OffersView(APIView):
    """Suggested Arabic glosses and examples, from the dictionaries and the corpus."""

    role = Role.LEXICOGRAPHER

    @extend_schema(responses=shapes.OffersSerializer)
    def get(self, request: Request, id: str) -> Response:
        synset = synset_or_404(id)
        offered = Offers(synset)
        offers = {"glosses": offered.glosses(), "examples": offered.examples()}
        return Response(shapes.OffersSerializer(offers).data)


def _edit_view(edit: actions.Action) -> Any:
    class Edit(APIView):
        role = Role.LEXICOGRAPHER

        @extend_schema(request=edit.takes, responses=shapes.SynsetSerializer, description=edit.write.__doc__)
        def post(self, request: Request, id: str) -> Response:
            synset = edit.perform(actor_of(request), synset_or_404(id), request.data)
            return Response(shapes.SynsetSerializer(synset).data)

    return Edit.as_view()


@extend_schema(parameters=[shapes.WordQuery])
class Members(generics.ListAPIView[Member]):
    role = Role.READER
    serializer_class = shapes.MemberSerializer
    filterset_fields = ["source"]

    def get_queryset(self) -> QuerySet[Member]:
        members = Member.objects.order_by("synset_id", "order", "id")
        word = checked(shapes.WordQuery, self.request.query_params).get("word")
        return members if word is None else members.filter(key=search_key(word))


class Import(APIView):
    """Import OMW tab or WN-LMF files. The job's summary is the report."""

    role = Role.EDITOR
    parser_classes = [MultiPartParser]

    @extend_schema(request=shapes.WordnetUpload, responses={202: JobSerializer})
    def post(self, request: Request) -> Response:
        job = transfers.launch_import(actor_of(request), **checked(shapes.WordnetUpload, request.data))
        return Response(JobSerializer(job).data, 202)


class Export(APIView):
    """The wordnet as it stands: `xml` for WN-LMF, `tab` for OMW."""

    role = Role.LEXICOGRAPHER

    @extend_schema(responses=_FILE)
    def get(self, request: Request, extension: str) -> HttpResponseBase:
        return transfers.export_download(extension)


class ReleaseViewSet(viewsets.ReadOnlyModelViewSet[Release]):
    role, write_role = Role.READER, Role.EDITOR
    serializer_class = shapes.ReleaseSerializer
    queryset = Release.objects.none()

    def get_queryset(self) -> QuerySet[Release]:
        return transfers.releases_for(self.request.user)

    @extend_schema(request=shapes.ReleaseOrder, responses={202: JobSerializer})
    def create(self, request: Request) -> Response:
        job = transfers.launch_release(actor_of(request), **checked(shapes.ReleaseOrder, request.data))
        return Response(JobSerializer(job).data, 202)

    @extend_schema(request=shapes.ReleaseWithdrawal)
    @action(detail=True, methods=["post"])
    def withdraw(self, request: Request, pk: str) -> Response:
        set_withdrawn(
            actor_of(request), self.get_object().number, **checked(shapes.ReleaseWithdrawal, request.data)
        )
        return Response(shapes.ReleaseSerializer(self.get_object()).data)

    @extend_schema(responses=_FILE)
    @action(detail=True, url_path=r"file/(?P<extension>[a-z]+)")
    def file(self, request: Request, pk: str, extension: str) -> HttpResponseBase:
        """`xml` or `tab` for the wordnet; `csv` or `xlsx` for its changes."""
        return transfers.release_download(request.user, self.get_object(), extension)


class ReleaseChanges(generics.ListAPIView[ReleaseChange]):
    """What each release changed, with each added member's evidence and reviewers."""

    role = Role.LEXICOGRAPHER
    serializer_class = shapes.ReleaseChangeSerializer
    queryset = ReleaseChange.objects.all()
    filterset_fields = ["release", "action", "subject", "synset"]


router = SimpleRouter()
router.register("synsets", SynsetViewSet, basename="api-synset")
router.register("releases", ReleaseViewSet, basename="api-release")
urlpatterns = [
    *router.urls,
    *(path(f"synsets/<str:id>/{name}/", _edit_view(edit)) for name, edit in actions.ACTIONS.items()),
    path("synsets/<str:id>/offers/", OffersView.as_view()),
    path("members/", Members.as_view()),
    path("release-changes/", ReleaseChanges.as_view()),
    path("wordnet/import/", Import.as_view()),
    path("wordnet/export/<str:extension>/", Export.as_view()),
]
