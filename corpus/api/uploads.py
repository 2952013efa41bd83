"""Uploading texts through the REST API: at once, or after a preview."""

from typing import Any

from django.utils.translation import gettext
from drf_spectacular.utils import extend_schema
from rest_framework import serializers, viewsets
from rest_framework.decorators import action
from rest_framework.parsers import MultiPartParser
from rest_framework.response import Response
from rest_framework.routers import SimpleRouter

from corpus.models import Text
from corpus.texts.arrivals import Choices
from corpus.texts.describing import EDITABLE
from corpus.texts.previewing import preview
from corpus.texts.uploads import UPLOAD_ID, keep_upload, start_import, upload_folder
from lexicon.formats.decoding import ENCODINGS
from lexicon.roles import Role
from workers.api import JobSerializer


class ChoicesSerializer(serializers.Serializer[Any]):
    """What to say of every text, in place of what the files say."""

    encoding = serializers.ChoiceField(list(ENCODINGS), required=False)
    title = serializers.CharField(required=False)
    author = serializers.CharField(required=False)
    date = serializers.CharField(required=False, help_text="255 AH, 1906 CE, 200-250 AH, 50 BH")
    date_kind = serializers.ChoiceField(Text.DateKind.choices, required=False)
    region = serializers.CharField(required=False)
    genre = serializers.CharField(required=False)
    licence = serializers.CharField(required=False)

    def choices(self) -> Choices:
        self.is_valid(raise_exception=True)
        given = self.validated_data
        return Choices({name: given[name] for name in EDITABLE if name in given}, given.get("encoding", ""))


class TextUploadSerializer(ChoicesSerializer):
    files = serializers.ListField(child=serializers.FileField(allow_empty_file=True), allow_empty=False)


class ArrivalSerializer(serializers.Serializer[Any]):
    file = serializers.CharField(source="text.source")
    format = serializers.CharField()
    encoding = serializers.CharField()
    title = serializers.CharField(source="text.title")
    author = serializers.CharField(source="text.author")
    date = serializers.CharField(source="text.date")
    year_ah = serializers.IntegerField(source="text.year_ah", allow_null=True)
    region = serializers.CharField(source="text.region_id", allow_null=True)
    genre = serializers.CharField(source="text.genre")
    words = serializers.IntegerField(source="text.words")
    opening = serializers.CharField()
    notes = serializers.ListField(child=serializers.CharField())
    same_as = serializers.CharField(source="same_as.title", allow_null=True)


class TextPreviewSerializer(serializers.Serializer[Any]):
    id = serializers.CharField()
    texts = ArrivalSerializer(many=True)
    problems = serializers.ListField(child=serializers.CharField())
    complete = serializers.BooleanField(help_text="False if only the first texts are shown.")


class TextUploadViewSet(viewsets.ViewSet):
    role = Role.EDITOR
    lookup_value_regex = UPLOAD_ID

    @extend_schema(
        request={"multipart/form-data": TextUploadSerializer}, responses={201: TextPreviewSerializer}
    )
    def create(self, request: Any) -> Response:
        """Upload files and see what is understood. Nothing is imported yet."""
        return Response(_preview(*_keep(request)), status=201)

    @extend_schema(parameters=[ChoicesSerializer], responses=TextPreviewSerializer)
    def retrieve(self, request: Any, pk: str) -> Response:
        """The preview again, with other choices."""
        return Response(_preview(pk, ChoicesSerializer(data=request.query_params).choices()))

    @extend_schema(request=ChoicesSerializer, responses={202: JobSerializer})
    @action(detail=True, methods=["post"])
    def confirm(self, request: Any, pk: str) -> Response:
        """Import what was previewed."""
        job = start_import(request.user, pk, ChoicesSerializer(data=request.data).choices())
        return Response(JobSerializer(job).data, status=202)

    @extend_schema(request=TextUploadSerializer, responses={202: JobSerializer})
    @action(detail=False, methods=["post"], url_path="import", parser_classes=[MultiPartParser])
    def import_at_once(self, request: Any) -> Response:
        """Upload and import, with no preview."""
        return Response(JobSerializer(start_import(request.user, *_keep(request))).data, status=202)


def _keep(request: Any) -> tuple[str, Choices]:
    upload = TextUploadSerializer(data=request.data)
    choices = upload.choices()
    return keep_upload(upload.validated_data["files"]), choices


def _preview(upload_id: str, choices: Choices) -> Any:
    shown = preview([upload_folder(upload_id)], choices)
    problems = [problem.sentence(gettext) for problem in shown.problems]
    fields = {"id": upload_id, "texts": shown.arrivals, "problems": problems, "complete": shown.complete}
    return TextPreviewSerializer(fields).data


router = SimpleRouter()
router.register("text-uploads", TextUploadViewSet, basename="text-upload")
urlpatterns = router.urls
