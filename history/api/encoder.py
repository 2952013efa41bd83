"""The trained encoder in the REST API: verifying a gloss, checking an entry, and choosing the model."""

from typing import Any, cast

from django.db.models import QuerySet
from django.urls import path
from drf_spectacular.utils import extend_schema, inline_serializer
from rest_framework import generics, serializers, status
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from history.timelines.stored import open_timeline
from history.verifying import answers
from history.verifying.store import model_in_use, remove_model, trained_models, use_model
from lexicon.models import User
from lexicon.roles import Role
from workers.models import Run


class EncoderSerializer(serializers.ModelSerializer[Run]):
    in_use = serializers.SerializerMethodField()

    class Meta:
        model = Run
        fields = ["name", "in_use", "settings", "summary", "finished_at"]

    def get_in_use(self, run: Run) -> bool:
        return bool(run == self.context["in_use"])


class MisplacedSerializer(serializers.Serializer[Any]):
    quotation = serializers.CharField(source="quotation.key")
    words = serializers.CharField(source="quotation.words")
    sense = serializers.CharField(source="sense.key")
    likelier = serializers.CharField(source="likelier.key")
    chance = serializers.FloatField()


class SimilarUseSerializer(serializers.Serializer[Any]):
    text = serializers.IntegerField(source="passage.text_id")
    offset = serializers.IntegerField(source="passage.offset")
    before = serializers.CharField(source="passage.before")
    match = serializers.CharField(source="passage.match")
    after = serializers.CharField(source="passage.after")
    title = serializers.CharField(source="passage.title")
    author = serializers.CharField(source="passage.author")
    year_ah = serializers.IntegerField(source="passage.year_ah", allow_null=True)
    sense = serializers.CharField(source="passage.sense")
    likeness = serializers.FloatField()


def _checked(kind: type[serializers.Serializer[Any]], given: Any) -> dict[str, Any]:
    question = kind(data=given)
    question.is_valid(raise_exception=True)
    return dict(question.validated_data)


class VerifySense(APIView):
    """The chance that one gloss fits a passage. It needs a trained encoder."""

    role = Role.LEXICOGRAPHER

    @extend_schema(
        request=answers.VerifyQuestion,
        responses=inline_serializer("GlossChance", {"score": serializers.FloatField()}),
    )
    def post(self, request: Request) -> Response:
        [answer] = answers.verify_answers(None, [_checked(answers.VerifyQuestion, request.data)])
        return Response(answer)


class MisplacedQuotations(APIView):
    """An entry's quotations that seem to be under the wrong sense."""

    role = Role.LEXICOGRAPHER

    @extend_schema(parameters=[answers.EntryQuestion], responses=MisplacedSerializer(many=True))
    def get(self, request: Request) -> Response:
        from history.verifying.checks import misplaced_quotations

        opened = open_timeline(_checked(answers.EntryQuestion, request.query_params)["w"])
        return Response(MisplacedSerializer(misplaced_quotations(opened), many=True).data)


class SimilarUses(APIView):
    """The uses of a word that are most like one use or one passage."""

    role = Role.LEXICOGRAPHER

    @extend_schema(parameters=[answers.SimilarQuestion], responses=SimilarUseSerializer(many=True))
    def get(self, request: Request) -> Response:
        asked = _checked(answers.SimilarQuestion, request.query_params)
        _, found = answers.similar_answer(request.user, open_timeline(asked["w"]), asked)
        return Response(SimilarUseSerializer(found, many=True).data)


class Encoders(generics.ListAPIView[Run]):
    """The trained encoders, each with its report on held-out words."""

    role, write_role = Role.LEXICOGRAPHER, Role.ADMIN
    serializer_class = EncoderSerializer

    def get_queryset(self) -> QuerySet[Run]:
        return trained_models()

    def get_serializer_context(self) -> dict[str, Any]:
        return {**super().get_serializer_context(), "in_use": model_in_use()}

    @extend_schema(description="Choose the model in use.", request=answers.ModelChoice, responses={204: None})
    def put(self, request: Request) -> Response:
        use_model(cast(User, request.user), _checked(answers.ModelChoice, request.data)["name"])
        return Response(status=status.HTTP_204_NO_CONTENT)


class OneEncoder(APIView):
    """Remove a trained encoder."""

    role = write_role = Role.ADMIN

    @extend_schema(responses={204: None})
    def delete(self, request: Request, name: str) -> Response:
        remove_model(cast(User, request.user), _checked(answers.ModelChoice, {"name": name})["name"])
        return Response(status=status.HTTP_204_NO_CONTENT)


urlpatterns = [
    path("senses/verify/", VerifySense.as_view()),
    path("senses/misplaced/", MisplacedQuotations.as_view()),
    path("senses/similar/", SimilarUses.as_view()),
    path("senses/encoders/", Encoders.as_view()),
    path("senses/encoders/<str:name>/", OneEncoder.as_view()),
]
