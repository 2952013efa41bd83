"""Reading a text, and correcting its analyses, in the REST API."""

from typing import Any

from django.http import Http404
from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import mixins, serializers, viewsets
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.routers import SimpleRouter
from rest_framework.views import APIView

from corpus import corrections
from corpus.api.parameters import parameters_of
from corpus.api.search import LemmaSerializer, LocatorSerializer
from corpus.concordance.forms import LARGEST, cleaned
from corpus.current import corpus_for
from corpus.models import Correction, Text
from corpus.reader.forms import PlaceForm
from lexicon.roles import Role


class PlacedLocatorSerializer(LocatorSerializer):
    start = serializers.IntegerField()


class TextWordSerializer(serializers.Serializer[Any]):
    start = serializers.IntegerField()
    end = serializers.IntegerField()
    lemma = serializers.CharField()
    quoted = serializers.BooleanField()
    added = serializers.BooleanField()

    def to_representation(self, instance: Any) -> Any:
        return instance._asdict()  # a page has a thousand words


class TextPageSerializer(serializers.Serializer[Any]):
    start = serializers.IntegerField()
    end = serializers.IntegerField(help_text="Ask for this offset to have the next page.")
    written = serializers.CharField(help_text="A newline ends a paragraph, and a tab a half-line.")
    locators = PlacedLocatorSerializer(many=True)
    words = TextWordSerializer(many=True)


class HeadingSerializer(serializers.Serializer[Any]):
    start = serializers.IntegerField()
    title = serializers.CharField()


class WordAnalysisSerializer(serializers.Serializer[Any]):
    start = serializers.IntegerField()
    end = serializers.IntegerField()
    spelling = serializers.CharField()
    lemma = LemmaSerializer()
    readings = LemmaSerializer(many=True)
    correction_here = serializers.IntegerField(source="here.pk", allow_null=True)
    correction_everywhere = serializers.IntegerField(source="everywhere.pk", allow_null=True)


class TextPageView(APIView):
    role = Role.READER

    @extend_schema(parameters=parameters_of(PlaceForm, "at", "major", "minor"), responses=TextPageSerializer)
    def get(self, request: Request, pk: int) -> Response:
        """About 5,000 characters around an offset, a printed page or a verse."""
        from corpus.reader.pages import find_locator, page_at

        text, given = (
            Text.objects.visible_to(request.user).get(pk=pk),
            cleaned(PlaceForm(request.query_params)),
        )
        offset = (
            find_locator(text, given.get("major"), given["minor"]) if "minor" in given else given.get("at", 0)
        )
        if offset is None:
            raise Http404
        return Response(TextPageSerializer(page_at(corpus_for(request.user), text, offset)).data)


class ContentsView(APIView):
    role = Role.READER

    @extend_schema(responses=HeadingSerializer(many=True))
    def get(self, request: Request, pk: int) -> Response:
        """A text's first 2,000 headings."""
        from corpus.reader.pages import headings

        return Response(
            HeadingSerializer(headings(Text.objects.visible_to(request.user).get(pk=pk)), many=True).data
        )


class AnalysisView(APIView):
    role = Role.READER

    @extend_schema(parameters=parameters_of(PlaceForm, "at"), responses=WordAnalysisSerializer)
    def get(self, request: Request, pk: int) -> Response:
        """How the word at an offset was read, and how else it could be."""
        from corpus.reader.analysis import analysis_at

        text, given = (
            Text.objects.visible_to(request.user).get(pk=pk),
            cleaned(PlaceForm(request.query_params)),
        )
        return Response(
            WordAnalysisSerializer(analysis_at(corpus_for(request.user), text.pk, given.get("at", 0))).data
        )


class CorrectionSerializer(serializers.ModelSerializer[Correction]):
    text = serializers.IntegerField(
        source="text_id", min_value=1, max_value=LARGEST, allow_null=True, default=None
    )
    spelling = serializers.CharField(
        max_length=40, default="", help_text="With no text: corrected everywhere."
    )
    replaces = serializers.IntegerField(write_only=True, default=0, help_text="The correction now in force.")

    class Meta:
        model = Correction
        fields = ["id", "text", "offset", "spelling", "lemma", "pos", "root", "replaces"]
        validators: list[Any] = []

    def create(self, validated_data: dict[str, Any]) -> Any:
        given = {"offset": 0, "root": "", **validated_data}
        if given["text_id"]:
            place = corrections.word_at(given["text_id"], given["offset"])
        else:
            place = corrections.everywhere(given["spelling"])
        analysis = corrections.Analysis(given["lemma"], given["pos"], given["root"])
        return corrections.correct(self.context["request"].user, place, analysis, given["replaces"])


class CorrectionViewSet(
    mixins.CreateModelMixin, mixins.DestroyModelMixin, viewsets.ReadOnlyModelViewSet[Correction]
):
    """The right lemma for the word at an offset of a text, or for a spelling everywhere."""

    role, write_role = Role.LEXICOGRAPHER, Role.EDITOR
    queryset = Correction.objects.all()
    serializer_class = CorrectionSerializer
    filterset_fields = ["text", "spelling", "lemma"]
    request: Any

    def perform_destroy(self, instance: Correction) -> None:
        place = corrections.Place(instance.spelling, instance.text_id, instance.offset)
        corrections.correct(self.request.user, place, None, instance.pk)


router = SimpleRouter()
router.register("corrections", CorrectionViewSet)
urlpatterns = [
    path("texts/<int:pk>/page/", TextPageView.as_view()),
    path("texts/<int:pk>/contents/", ContentsView.as_view()),
    path("texts/<int:pk>/analysis/", AnalysisView.as_view()),
    *router.urls,
]
