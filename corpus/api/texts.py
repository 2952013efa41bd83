"""Texts, their marked passages, regions and periods in the REST API."""

from typing import Any

from django.db.models import QuerySet
from django.http.response import HttpResponseBase
from django.urls import path
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import mixins, serializers, viewsets
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.routers import SimpleRouter
from rest_framework.views import APIView

from corpus.formats.document import NOT_AUTHORS
from corpus.models import Period, Region, Span, Text
from corpus.templatetags.dating import dated
from corpus.texts import demo, editing, passages, periods
from corpus.texts.describing import EDITABLE
from corpus.texts.forms import MARK_CHOICES, TextFilter
from corpus.texts.sheet import download_sheet
from lexicon.roles import Role


class TextSerializer(serializers.ModelSerializer[Text]):
    region = serializers.CharField(source="region_id", allow_null=True, allow_blank=True, required=False)
    date_shown = serializers.SerializerMethodField()
    revision = serializers.IntegerField(help_text="When editing, the revision that you last saw.")

    class Meta:
        model = Text
        read_only_fields = [
            *("id", "digest", "year_from", "year_ah", "date_by_model", "region_by_model", "genre_by_model"),
            *("url", "collection", "source", "made_up", "length", "words", "added_at", "removed", "emptied"),
        ]
        fields = [*read_only_fields, *EDITABLE, "date_shown", "revision"]

    def get_date_shown(self, text: Text) -> str:
        return dated(text)

    def update(self, text: Text, validated_data: dict[str, Any]) -> Text:
        seen = validated_data.pop("revision", None)
        values = {name.removesuffix("_id"): value for name, value in validated_data.items()}
        return editing.edit_text(self.context["request"].user, text.pk, values, seen)


class CountSerializer(serializers.Serializer[Any]):
    texts = serializers.IntegerField()


class TextViewSet(mixins.UpdateModelMixin, mixins.DestroyModelMixin, viewsets.ReadOnlyModelViewSet[Text]):
    role, write_role = Role.READER, Role.EDITOR
    queryset = Text.objects.none()
    serializer_class = TextSerializer
    filterset_class = TextFilter
    lookup_value_regex = "[0-9]+"
    http_method_names = ["get", "post", "patch", "delete", "head", "options"]
    request: Any

    def get_queryset(self) -> QuerySet[Text]:
        return Text.everything.visible_to(self.request.user)

    def get_object(self) -> Text:
        return self.get_queryset().get(pk=self.kwargs["pk"])

    def perform_destroy(self, instance: Text) -> None:
        editing.remove_texts(self.request.user, [instance.pk])

    @extend_schema(request=None)
    @action(detail=True, methods=["post"])
    def restore(self, request: Any, pk: str) -> Response:
        """Bring back a removed text."""
        editing.restore_texts(request.user, [self.get_object().pk])
        return Response(TextSerializer(self.get_object()).data)

    @extend_schema(request=None, responses=CountSerializer)
    @action(detail=False, methods=["post"], url_path="remove-demo")
    def remove_demo(self, request: Any) -> Response:
        """Remove all the made-up texts."""
        return Response({"texts": len(demo.remove_demo(request.user))})

    @extend_schema(responses={(200, "application/octet-stream"): OpenApiTypes.BINARY}, filters=True)
    @action(detail=False, role=Role.LEXICOGRAPHER)
    def sheet(self, request: Request) -> HttpResponseBase:
        """The list as a CSV file, which can be edited and imported again."""
        return download_sheet(self.filter_queryset(self.get_queryset()), "csv")


class PassageSerializer(serializers.ModelSerializer[Span]):
    text = serializers.IntegerField(source="text_id", min_value=1)
    kind = serializers.ChoiceField(MARK_CHOICES)
    from_markup = serializers.SerializerMethodField()

    class Meta:
        model = Span
        fields = ["id", "text", "start", "end", "kind", "note", "from_markup"]
        validators: list[Any] = []

    def get_from_markup(self, span: Span) -> bool:
        return span.marked_by_id is None

    def create(self, validated_data: dict[str, Any]) -> Span:
        return passages.mark_passage(self.context["request"].user, **validated_data)


class PassageViewSet(mixins.CreateModelMixin, mixins.DestroyModelMixin, viewsets.ReadOnlyModelViewSet[Span]):
    """Passages that are not the author's own words, by character offset."""

    role, write_role = Role.LEXICOGRAPHER, Role.EDITOR
    queryset = Span.objects.filter(kind__in=NOT_AUTHORS, text__removed=False).order_by(
        "text_id", "start", "pk"
    )
    serializer_class = PassageSerializer
    filterset_fields = ["text", "kind"]
    request: Any

    def perform_destroy(self, instance: Span) -> None:
        passages.unmark_passage(self.request.user, instance.pk)


class RegionSerializer(serializers.ModelSerializer[Region]):
    class Meta:
        model = Region
        fields = ["key", "name_ar", "name_en", "latitude", "longitude"]


class RegionViewSet(viewsets.ReadOnlyModelViewSet[Region]):
    role = Role.READER
    queryset = Region.objects.all()
    serializer_class = RegionSerializer


class PeriodSerializer(serializers.ModelSerializer[Period]):
    class Meta:
        model = Period
        read_only_fields = ["id", "first_year"]
        fields = ["id", "name_ar", "name_en", "first_year", "last_year"]


class PeriodsSerializer(serializers.Serializer[Any]):
    revision = serializers.IntegerField(required=False)
    periods = PeriodSerializer(many=True)


class PeriodsView(APIView):
    """The periods follow one another with no gap, so they are read and replaced as a whole."""

    role, write_role = Role.READER, Role.ADMIN
    serializer_class = PeriodsSerializer

    def get(self, request: Request) -> Response:
        revision = periods.revision_of(periods.current_periods())
        return Response(PeriodsSerializer({"revision": revision, "periods": Period.objects.all()}).data)

    def put(self, request: Any) -> Response:
        given = PeriodsSerializer(data=request.data)
        given.is_valid(raise_exception=True)
        edits = [
            periods.PeriodEdit(row["name_ar"], row["name_en"], row.get("last_year"))
            for row in given.validated_data["periods"]
        ]
        periods.set_periods(request.user, edits, given.validated_data.get("revision"))
        return self.get(request)


router = SimpleRouter()
router.register("texts", TextViewSet)
router.register("passages", PassageViewSet)
router.register("regions", RegionViewSet)
urlpatterns = [*router.urls, path("periods/", PeriodsView.as_view())]
