"""Timelines, passages, meanings, roots and concepts in the REST API."""

from typing import Any

from django.urls import path
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import generics, serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from corpus.current import corpus_for
from history.documents.entry import to_json
from history.editing.fields import Words
from history.editing.linking import suggested_synsets
from history.editing.requests import ChooseUses, UseInText, WordInPassage
from history.glosses import glosses_for
from history.timelines.concepts import expressions_of
from history.timelines.stored import open_timeline
from history.timelines.words import typed_word
from lexicon.api.checking import checked
from lexicon.formats.dictionaries.roots import spell_root
from lexicon.roles import Role
from synsets.models import Synset


class AboutWord(serializers.Serializer):
    word = Words()


class AboutSense(AboutWord):
    sense = Words()


class AboutUses(AboutWord, ChooseUses):
    pending = serializers.BooleanField(default=False, help_text="Only the uses that no editor has judged.")


def _described(*parameters: Any) -> Any:
    return extend_schema(parameters=list(parameters), responses=OpenApiTypes.OBJECT)


class TimelineView(APIView):
    """A word's entry, or its draft. Only `document` holds confirmed dates; the rest is computed."""

    role = Role.LEXICOGRAPHER

    @_described(AboutWord)
    def get(self, request: Request) -> Response:
        opened = open_timeline(checked(AboutWord, request.query_params)["word"])
        return Response({"revision": opened.revision, **to_json(opened.timeline)})


class UsesView(generics.GenericAPIView[Any]):
    """A word's uses, oldest first, a page at a time."""

    role = Role.LEXICOGRAPHER

    @_described(AboutUses)
    def get(self, request: Request) -> Response:
        from history.timelines.uses import choose_uses

        wanted = checked(AboutUses, request.query_params)
        chosen: Any = choose_uses(open_timeline(wanted.pop("word")), **wanted)
        return self.get_paginated_response(to_json(self.paginate_queryset(chosen)))


class MeaningView(APIView):
    """The senses of a word in a text of the corpus (GET) or in a passage (POST), likeliest first."""

    role = Role.READER

    @_described(UseInText)
    def get(self, request: Request) -> Response:
        from history.timelines.meaning import meaning_in_text

        place = checked(UseInText, request.query_params)
        return Response(to_json(meaning_in_text(request.user, place["text"], place["offset"])))

    @extend_schema(request=WordInPassage, responses=OpenApiTypes.OBJECT)
    def post(self, request: Request) -> Response:
        from history.timelines.meaning import meaning_in_passage

        return Response(to_json(meaning_in_passage(request.user, **checked(WordInPassage, request.data))))


class GlossesView(APIView):
    """What the dictionaries say of a word, oldest first."""

    role = Role.READER

    @_described(AboutWord)
    def get(self, request: Request) -> Response:
        return Response(
            {"glosses": to_json(glosses_for(typed_word(checked(AboutWord, request.query_params)["word"])))}
        )


class RootView(APIView):
    """A root's commonest words, oldest first."""

    role = Role.READER

    @_described()
    def get(self, request: Request, root: str) -> Response:
        from history.timelines.families import family_of

        return Response({"words": to_json(family_of(corpus_for(request.user), spell_root(typed_word(root))))})


class SynsetsView(APIView):
    """The synsets suggested for a sense."""

    role = Role.EDITOR

    @_described(AboutSense)
    def get(self, request: Request) -> Response:
        wanted = checked(AboutSense, request.query_params)
        document = open_timeline(wanted["word"]).timeline.document
        found = suggested_synsets(document, document.sense(wanted["sense"]))
        return Response(
            {"synsets": [{"id": each.pk, "gloss": each.gloss, "member": has} for each, has in found]}
        )


class ConceptView(APIView):
    """The words linked to a synset, each with its share of the concept's uses by century."""

    role = Role.READER

    @_described()
    def get(self, request: Request, synset: str) -> Response:
        words = [
            {"word": each.word, "sense": each.strand.key, "confirmed_year": each.strand.attested.year_ah}
            | {
                "first_year": each.strand.start,
                "last_year": each.strand.story.last_year,
                "levels": each.strand.story.levels,
            }
            for each in expressions_of(request.user, Synset.objects.get(pk=synset))
        ]
        return Response({"words": to_json(words)})


urlpatterns = [
    path("history/timeline/", TimelineView.as_view()),
    path("history/uses/", UsesView.as_view()),
    path("history/meaning/", MeaningView.as_view()),
    path("history/glosses/", GlossesView.as_view()),
    path("history/roots/<str:root>/", RootView.as_view()),
    path("history/synsets/", SynsetsView.as_view()),
    path("history/concepts/<slug:synset>/", ConceptView.as_view()),
]
