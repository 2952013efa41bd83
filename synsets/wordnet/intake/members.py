"""Add a file's members, and fill in what the present ones lack."""

from collections import defaultdict
from functools import cache
from pathlib import PurePath

from django.utils import timezone

from lexicon.arabic.spelling import search_key
from lexicon.errors import Refused
from lexicon.models import User
from synsets.formats.records import Sense, filled
from synsets.models import Member, Removal, Synset
from synsets.wordnet.bulk import among
from synsets.wordnet.intake.state import Intake
from synsets.wordnet.members import valid_lemma


class Members:
    def __init__(self, intake: Intake, actor: User) -> None:
        self._intake, self._file = intake, PurePath(intake.wordnet.file).name
        self._origin = {"source": intake.source, "added_by_id": actor.pk, "added_at": timezone.now()}
        self._valid, self._key = cache(valid_lemma), cache(search_key)  # most words have several senses
        found = Member.objects.filter(synset__in=among(synset.id for synset in intake.synsets.values()))
        self._members = {(member.synset_id, member.lemma): member for member in found}
        self._next_order: dict[str, int] = defaultdict(int)
        for member in found:
            self._next_order[member.synset_id] = member.order + 1  # they come in order
        self._seen: set[tuple[str, str]] = set()

    def take_all(self) -> set[str]:
        """Gives the synsets that have members afterwards."""
        for sense in self._intake.wordnet.senses:
            if synset := self._intake.synset(sense.synset, sense.line):
                try:
                    self._take(self._valid(sense.lemma), sense, synset)
                except Refused as error:
                    self._intake.wordnet.note(error.message, sense.line, **error.values)
        return set(self._next_order)

    def _take(self, lemma: str, sense: Sense, synset: Synset) -> None:
        if member := self._members.get(key := (synset.id, lemma)):
            self._intake.counts["duplicates" if key in self._seen else "present"] += 1
            self._complete(member, sense)
        elif self._intake.was_removed(synset.id, Removal.Kind.MEMBER, lemma):
            self._intake.counts["withheld"] += 1
        else:
            self._add(lemma, sense, synset)
        self._seen.add(key)

    def _add(self, lemma: str, sense: Sense, synset: Synset) -> None:
        self._members[synset.id, lemma] = member = Member(
            synset_id=synset.id,
            lemma=lemma,
            key=self._key(lemma),
            root=sense.root,
            plurals=sense.plurals,
            kept=sense.kept,
            order=self._next_order[synset.id],
            evidence=filled(file=self._file, line=sense.line),
            **self._origin,
        )
        self._next_order[synset.id] += 1
        self._intake.patch.add(member)
        self._intake.patch.change(synset, gap=False)
        self._intake.counts["members"] += 1

    def _complete(self, member: Member, sense: Sense) -> None:
        if member.edited:
            return
        if sense.root and member.root and sense.root != member.root:
            self._intake.wordnet.note(
                "%(word)s already has the root %(root)s, which stays.",
                sense.line,
                word=member.lemma,
                root=member.root,
            )
        facts = {
            "root": member.root or sense.root,
            "plurals": list(dict.fromkeys([*member.plurals, *sense.plurals])),
            "kept": {name: value for name, value in sense.kept.items() if name != "place"} | member.kept,
        }
        if member.pk is None:
            vars(member).update(facts)
        else:
            self._intake.patch.change(member, **facts)
            self._intake.counts["completed"] += member in self._intake.patch.changed
