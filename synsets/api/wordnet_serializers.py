"""How the API shows synsets, members and releases."""

from typing import Any

from rest_framework import serializers as s

from synsets.models import Member, PartOfSpeech, Release, ReleaseChange, Synset
from synsets.wordnet.search import By


class MemberSerializer(s.ModelSerializer[Member]):
    class Meta:
        model = Member
        fields = ["synset", "lemma", "root", "plurals", "source"]


class SynsetSerializer(s.ModelSerializer[Synset]):
    members = MemberSerializer(many=True)

    class Meta:
        model = Synset
        exclude = ["kept", "lmf_id", "revised_at"]


class SynsetQuery(s.Serializer[Any]):
    q = s.CharField(required=False, help_text="An Arabic or English word, a root, a synset id or an ILI.")
    by = s.ChoiceField(By.values, default=By.WORD.value)
    pos = s.ChoiceField(PartOfSpeech.values, required=False)
    top = s.BooleanField(default=False, help_text="Only the tops of the hierarchy of `pos`.")


class WordQuery(s.Serializer[Any]):
    word = s.CharField(required=False, help_text="Members with these letters, however vowelled.")


class LinkSerializer(s.Serializer[Any]):
    kind = s.CharField()
    target = s.CharField()
    source_word = s.CharField()
    target_word = s.CharField()


class OfferSerializer(s.Serializer[Any]):
    text = s.CharField()
    source = s.CharField()  # type: ignore[assignment]
    word = s.CharField()


class OffersSerializer(s.Serializer[Any]):
    glosses = OfferSerializer(many=True)
    examples = OfferSerializer(many=True)


class WordnetUpload(s.Serializer[Any]):
    files = s.ListField(child=s.FileField(), allow_empty=False)
    any_language = s.BooleanField(default=False)


class ReleaseSerializer(s.ModelSerializer[Release]):
    class Meta:
        model = Release
        fields = ["number", "notes", "made_at", "counts", "warnings", "withdrawn"]


class ReleaseOrder(s.Serializer[Any]):
    notes = s.CharField(default="", allow_blank=True)


class ReleaseWithdrawal(s.Serializer[Any]):
    withdrawn = s.BooleanField()


class ReleaseChangeSerializer(s.ModelSerializer[ReleaseChange]):
    class Meta:
        model = ReleaseChange
        exclude = ["id"]
