"""The edits that pages and the API offer on a synset: what each takes, and its write path."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from rest_framework import serializers as s

from lexicon.api.checking import checked
from lexicon.models import User
from synsets.formats.limits import MOST_FORMS, MOST_MEMBERS
from synsets.formats.relations import BETWEEN_SYNSETS
from synsets.models import PartOfSpeech, Synset
from synsets.wordnet import concepts, glosses, links, members


class Words(s.ListField):
    """A list of words. A page sends them in one box, parted by commas."""

    child = s.CharField(allow_blank=True)

    def to_internal_value(self, data: Any) -> list[str]:
        texts = super().to_internal_value(data)
        return [word for text in texts for word in text.replace(",", "،").split("،") if word.strip()]


class SynsetEdit(s.Serializer[Any]):
    seen = s.IntegerField(required=False, help_text="The revision last seen. If it is not the newest: 409.")


class MemberChoice(SynsetEdit):
    lemma = s.CharField()


class MemberAddition(MemberChoice):
    root = s.CharField(required=False, allow_blank=True)  # type: ignore[assignment]
    plurals = Words(required=False, max_length=MOST_FORMS)


class MemberCorrection(MemberAddition):
    spelling = s.CharField(required=False)


class MemberMove(MemberChoice):
    target_id = s.CharField()


class MemberPlace(MemberChoice):
    position = s.IntegerField(min_value=1)


class MemberMerge(SynsetEdit):
    keep = s.CharField()
    drop = s.ListField(child=s.CharField(), allow_empty=False, max_length=MOST_MEMBERS)


class ExampleEdit(SynsetEdit):
    text = s.CharField()


class ExampleAddition(ExampleEdit):
    source = s.CharField(required=False, allow_blank=True)  # type: ignore[assignment]


class GlossEdit(ExampleAddition):
    text = s.CharField(allow_blank=True)
    english = s.CharField(required=False, allow_blank=True, help_text="For the team's own synsets only.")


class SynsetMerge(SynsetEdit):
    target_id = s.CharField()


class RelationEdit(SynsetMerge):
    kind = s.ChoiceField(sorted(BETWEEN_SYNSETS), help_text="What the target is to this synset.")


class SynsetSplit(SynsetEdit):
    lemmas = s.ListField(child=s.CharField(), default=list, max_length=MOST_MEMBERS)
    gloss = s.CharField(required=False, allow_blank=True)
    under = s.BooleanField(default=False)


class GapEdit(SynsetEdit):
    gap = s.BooleanField()


class SynsetCreation(s.Serializer[Any]):
    pos = s.ChoiceField(PartOfSpeech.choices)
    lemmas = Words(required=False, max_length=100)
    gloss = s.CharField(required=False, allow_blank=True)
    english_gloss = s.CharField(required=False, allow_blank=True)
    hypernym = s.CharField(required=False, allow_blank=True)


@dataclass(frozen=True, slots=True)
class Action:
    takes: type[s.Serializer[Any]]
    write: Callable[..., Any]

    def perform(self, actor: User, synset: Synset, data: Any) -> Synset:
        """Do it, and return the synset that the person will want to see next."""
        outcome = self.write(actor, synset.id, **checked(self.takes, data))
        if isinstance(outcome, Synset):
            return outcome
        synset.refresh_from_db()
        return synset.merged_into or synset


ACTIONS = {
    "add-member": Action(MemberAddition, members.add_member),
    "edit-member": Action(MemberCorrection, members.edit_member),
    "place-member": Action(MemberPlace, members.place_member),
    "move-member": Action(MemberMove, members.move_member),
    "merge-members": Action(MemberMerge, members.merge_members),
    "remove-member": Action(MemberChoice, members.remove_member),
    "set-gloss": Action(GlossEdit, glosses.set_gloss),
    "add-example": Action(ExampleAddition, glosses.add_example),
    "remove-example": Action(ExampleEdit, glosses.remove_example),
    "add-relation": Action(RelationEdit, links.add_relation),
    "remove-relation": Action(RelationEdit, links.remove_relation),
    "split": Action(SynsetSplit, concepts.split_synset),
    "merge": Action(SynsetMerge, concepts.merge_synsets),
    "retire": Action(SynsetEdit, concepts.retire_synset),
    "mark-gap": Action(GapEdit, concepts.mark_gap),
}


def create(actor: User, data: Any) -> Synset:
    return concepts.create_synset(actor, **checked(SynsetCreation, data))
