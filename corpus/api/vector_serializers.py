"""The shapes of word vectors, markers and maps in the REST API."""

from typing import Any

from rest_framework import serializers

from corpus.semantics.markers import LISTED
from corpus.semantics.names import LONGEST_NAME

Shape = serializers.Serializer[Any]


def word_list(**options: Any) -> serializers.ListField:
    return serializers.ListField(child=serializers.CharField(max_length=100), **options)


class VectorModelSerializer(Shape):
    name = serializers.CharField()
    words = serializers.IntegerField()
    dimensions = serializers.IntegerField()
    words_read = serializers.IntegerField(allow_null=True)
    computed_at = serializers.DateTimeField()
    texts_changed = serializers.BooleanField()
    has_map = serializers.BooleanField()


class VectorImportSerializer(Shape):
    file = serializers.FileField()
    name = serializers.SlugField(allow_unicode=True, max_length=LONGEST_NAME, default="")


class WordQuery(Shape):
    word = serializers.CharField(max_length=100)


class NeighboursQuery(WordQuery):
    count = serializers.IntegerField(min_value=1, max_value=200, default=10)


class PairQuery(WordQuery):
    other = serializers.CharField(max_length=100)


class NeighbourSerializer(Shape):
    word = serializers.CharField()
    similarity = serializers.FloatField()
    uses = serializers.IntegerField()
    translations = word_list(allow_null=True)


class NeighbourhoodSerializer(Shape):
    word = serializers.CharField(help_text="As the model spells it; empty if the model lacks it.")
    uses = serializers.IntegerField()
    homographs = word_list()
    neighbours = NeighbourSerializer(many=True)


class PeriodNeighboursSerializer(NeighbourhoodSerializer):
    period = serializers.CharField()


class NeighboursSerializer(NeighbourhoodSerializer):
    periods = PeriodNeighboursSerializer(many=True)


class SharedFeatureSerializer(Shape):
    name = serializers.CharField(help_text="_ is where the word stands; * is a run of other words.")
    counts = serializers.ListField(child=serializers.FloatField())


class ComparisonSerializer(Shape):
    words = word_list()
    similarity = serializers.FloatField(allow_null=True, help_text="Null when there is no evidence.")
    coordinated = serializers.IntegerField()
    patterns = SharedFeatureSerializer(many=True)
    contexts = SharedFeatureSerializer(many=True)
    translations = SharedFeatureSerializer(many=True)


class MapCellSerializer(Shape):
    number = serializers.IntegerField()
    x = serializers.FloatField()
    y = serializers.FloatField()
    size = serializers.IntegerField()
    main_words = word_list()
    distance = serializers.FloatField()
    pos = serializers.CharField()

    def to_representation(self, instance: Any) -> Any:
        return {name: getattr(instance, name) for name in self._declared_fields}  # quick for 1,000 cells


class AtlasSerializer(Shape):
    columns = serializers.IntegerField()
    rows = serializers.IntegerField()
    hexagonal = serializers.BooleanField()
    words = serializers.IntegerField()
    cells = MapCellSerializer(many=True)


class MapPlaceSerializer(Shape):
    word = serializers.CharField()
    cell = serializers.IntegerField()


class MarkerChoiceSerializer(Shape):
    cut = serializers.IntegerField(
        min_value=1, max_value=LISTED, allow_null=True, help_text="Null: automatic."
    )
    added = word_list(default=list)
    removed = word_list(default=list)
    revision = serializers.IntegerField()


class FrequentWordSerializer(Shape):
    rank = serializers.IntegerField()
    word = serializers.CharField()
    uses = serializers.IntegerField()
    is_marker = serializers.BooleanField()


class MarkerListSerializer(Shape):
    choice = MarkerChoiceSerializer()
    automatic_cut = serializers.IntegerField()
    words = FrequentWordSerializer(many=True)
