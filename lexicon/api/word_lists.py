"""Bilingual lexicons and their translations in the REST API."""

from typing import Any, cast

import django_filters
from drf_spectacular.utils import extend_schema
from rest_framework import mixins, serializers, viewsets
from rest_framework.decorators import action
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.routers import SimpleRouter

from lexicon.api.checking import checked
from lexicon.arabic.spelling import search_key
from lexicon.bilingual.word_lists import import_word_lists, uploaded, use_lexicon
from lexicon.formats.decoding import ENCODINGS
from lexicon.models import BilingualLexicon, Translation, User
from lexicon.roles import Role


class LexiconSerializer(serializers.ModelSerializer[BilingualLexicon]):
    class Meta:
        model = BilingualLexicon
        fields = ["id", "name", "imported", "size", "active"]
        read_only_fields = ["name", "imported", "size"]

    def update(self, instance: BilingualLexicon, validated_data: dict[str, Any]) -> BilingualLexicon:
        use_lexicon(self.context["request"].user, instance, validated_data.get("active", instance.active))
        return instance


class WordListUploadSerializer(serializers.Serializer[Any]):
    files = serializers.ListField(child=serializers.FileField(), allow_empty=False)
    name = serializers.CharField(max_length=100, default="")
    encoding = serializers.CharField(default="", help_text=", ".join(ENCODINGS))


class ImportedWordListSerializer(serializers.Serializer[Any]):
    name = serializers.CharField()
    added = serializers.IntegerField()
    repeated = serializers.IntegerField()


class LexiconViewSet(mixins.UpdateModelMixin, viewsets.ReadOnlyModelViewSet[BilingualLexicon]):
    role, write_role = Role.LEXICOGRAPHER, Role.EDITOR
    queryset = BilingualLexicon.objects.exclude(size=0)
    serializer_class = LexiconSerializer

    @extend_schema(request=WordListUploadSerializer, responses={201: ImportedWordListSerializer(many=True)})
    @action(
        ["post"], detail=False, url_path="import", parser_classes=[MultiPartParser], pagination_class=None
    )
    def import_lists(self, request: Request) -> Response:
        sent = checked(WordListUploadSerializer, request.data)
        lists = import_word_lists(cast(User, request.user), uploaded(sent.pop("files")), **sent)
        return Response(ImportedWordListSerializer(lists, many=True).data, status=201)


class TranslationSerializer(serializers.ModelSerializer[Translation]):
    lexicon = serializers.CharField(source="lexicon.name")

    class Meta:
        model = Translation
        fields = ["lexicon", "arabic", "pos", "english", "root"]


class TranslationFilter(django_filters.FilterSet):
    word = django_filters.CharFilter(method=lambda rows, _, word: rows.filter(key=search_key(word)))
    lexicon = django_filters.CharFilter("lexicon__name")


class TranslationViewSet(mixins.ListModelMixin, viewsets.GenericViewSet[Translation]):
    role = Role.LEXICOGRAPHER
    queryset = Translation.objects.select_related("lexicon")
    serializer_class = TranslationSerializer
    filterset_class = TranslationFilter


router = SimpleRouter()
router.register("lexicons", LexiconViewSet)
router.register("translations", TranslationViewSet)
urlpatterns = router.urls
