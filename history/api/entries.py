"""Entries, their edits, verdicts, comments and editions in the REST API."""

from typing import Any, cast

from django.urls import path
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import generics, serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from history.documents.entry import to_json
from history.editing import publishing, verdicts
from history.editing.operations import OPERATIONS, perform
from history.editing.requests import CommentOnEntry, JudgeUse, SetState
from history.models import Antedating, Edition, Entry, EntryComment
from history.published import current_editions, releasable
from lexicon.api.checking import checked
from lexicon.models import User
from lexicon.roles import Role


class EntrySerializer(serializers.ModelSerializer[Entry]):
    state = serializers.CharField()
    document = serializers.JSONField(source="content")

    class Meta:
        model = Entry
        fields = ["id", "word", "state", "revision", "changed_at", "document"]


class EditionSerializer(serializers.ModelSerializer[Edition]):
    word = serializers.CharField(source="entry.word")
    address = serializers.CharField(source="get_absolute_url")
    document = serializers.SerializerMethodField()

    class Meta:
        model = Edition
        fields = ["entry", "number", "word", "address", "published_at", "document"]

    @extend_schema_field(OpenApiTypes.OBJECT)
    def get_document(self, edition: Edition) -> Any:
        return to_json(self.context["documents"][edition.pk])


def _editions_data(editions: list[Edition]) -> Any:
    documents = releasable([edition.document for edition in editions])
    by_id = {edition.pk: document for edition, document in zip(editions, documents, strict=True)}
    return EditionSerializer(editions, many=True, context={"documents": by_id}).data


class EntryCommentSerializer(serializers.ModelSerializer[EntryComment]):
    author = serializers.CharField(source="author.username")

    class Meta:
        model = EntryComment
        fields = ["id", "entry", "author", "text", "written_at"]


class AntedatingSerializer(serializers.ModelSerializer[Antedating]):
    word = serializers.CharField(source="entry.word")
    year_ah = serializers.IntegerField(source="text.year_ah")

    class Meta:
        model = Antedating
        fields = ["word", "sense", "text", "offset", "year_ah", "known_year", "confidence"]


class Entries(generics.ListAPIView[Entry]):
    role = Role.LEXICOGRAPHER
    queryset = Entry.objects.order_by("key", "word")
    serializer_class = EntrySerializer
    filterset_fields = ["word", "state"]


class Editions(generics.ListAPIView[Edition]):
    """The latest published edition of each entry."""

    role = Role.READER
    queryset = current_editions()
    serializer_class = EditionSerializer
    filterset_fields = ["entry__word"]

    def list(self, request: Request, *arguments: Any, **options: Any) -> Response:
        page = self.paginate_queryset(self.filter_queryset(self.get_queryset()))
        return self.get_paginated_response(_editions_data([*(page or ())]))


class OneEdition(APIView):
    role, write_role = Role.READER, Role.EDITOR

    @extend_schema(responses=EditionSerializer)
    def get(self, request: Request, entry: int, number: int) -> Response:
        return Response(_editions_data([Edition.objects.get(entry=entry, number=number, withdrawn=False)])[0])

    @extend_schema(responses={204: None}, description="Withdraws the edition. Its address then says so.")
    def delete(self, request: Request, entry: int, number: int) -> Response:
        publishing.set_withdrawn(cast(User, request.user), entry, number, True)
        return Response(status=204)


class Antedatings(generics.ListAPIView[Antedating]):
    """Uses in new texts that may be older than a confirmed sense. A verdict takes one off the list."""

    role = Role.LEXICOGRAPHER
    queryset = Antedating.waiting()
    serializer_class = AntedatingSerializer


class Comments(generics.ListAPIView[EntryComment]):
    role = Role.LEXICOGRAPHER
    queryset = EntryComment.objects.filter(hidden=False).select_related("author")
    serializer_class = EntryCommentSerializer
    filterset_fields = ["entry__word"]

    @extend_schema(request=CommentOnEntry, responses={201: EntryCommentSerializer})
    def post(self, request: Request) -> Response:
        written = publishing.comment(cast(User, request.user), **checked(CommentOnEntry, request.data))
        return Response(EntryCommentSerializer(written).data, status=201)


def _write(form: type[serializers.Serializer], write: Any, summary: Any, *arguments: str) -> Any:
    """A view that checks its request with the form, and answers with the entry as the write leaves it."""

    class Write(APIView):
        role = Role.EDITOR

        @extend_schema(request=form, responses=EntrySerializer, summary=summary)
        def post(self, request: Request) -> Response:
            return Response(
                EntrySerializer(write(request.user, *arguments, **checked(form, request.data))).data
            )

    return Write.as_view()


urlpatterns = [
    path("history/entries/", Entries.as_view()),
    path("history/editions/", Editions.as_view()),
    path("history/editions/<int:entry>/<int:number>/", OneEdition.as_view()),
    path("history/antedatings/", Antedatings.as_view()),
    path("history/comments/", Comments.as_view()),
    path("history/state/", _write(SetState, publishing.set_state, "Review or publish an entry")),
    path("history/verdicts/", _write(JudgeUse, verdicts.judge, "Confirm, correct or reject a use")),
    *(
        path(f"history/edits/{name}/", _write(each.form, perform, each.label, name))
        for name, each in OPERATIONS.items()
    ),
]
