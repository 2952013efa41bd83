"""What a lexicographer says about a cluster, on its page or through the API."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from lexicon.models import User
from synsets.clustering.deciding import NewSynset, accept_cluster, join_synset, reject_cluster
from synsets.models import ClusterDecision, PartOfSpeech

VERDICTS = ("create", "join", "reject")
MOST_WORDS = 30


class WordsField(forms.Field):
    widget = forms.MultipleHiddenInput

    def to_python(self, value: Any) -> list[str]:
        return [forms.CharField(max_length=100).clean(word) for word in (value or [])[:MOST_WORDS]]


class DecisionForm(forms.Form):
    verdict = forms.ChoiceField(choices=[(verdict, verdict) for verdict in VERDICTS])
    words = WordsField()
    members = WordsField(required=False)
    pos = forms.ChoiceField(choices=PartOfSpeech.choices)
    gloss = forms.CharField(label=_("Gloss"), required=False)
    hypernym = forms.CharField(required=False)
    synset = forms.CharField(required=False)


def decide(actor: User, given: Mapping[str, Any]) -> ClusterDecision:
    if given["verdict"] == "reject":
        return reject_cluster(actor, given["words"])
    if given["verdict"] == "join":
        return join_synset(actor, given["words"], given["members"], given["synset"])
    return accept_cluster(
        actor, given["words"], NewSynset(*(given[k] for k in ("members", "pos", "gloss", "hypernym")))
    )
