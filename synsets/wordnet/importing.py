"""Add a wordnet file's contents to the wordnet. It only adds, and never what a person took out."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path, PurePath
from typing import Any

from django.db import transaction
from django.utils.translation import gettext_noop

from lexicon.errors import BadInput, Refused
from lexicon.formats.archives import MB, Limits, walk
from lexicon.models import User
from lexicon.roles import Role
from synsets.formats.files import is_paperwork, read_wordnets
from synsets.formats.hierarchy import loop_closed_by
from synsets.formats.records import Concept, Sense, Wordnet, filled, is_arabic
from synsets.formats.relations import HIERARCHIES, Link, canonical
from synsets.models import Member, Relation, Removal, Synset, WordnetSource
from synsets.wordnet.links import new_relation, removal_value
from synsets.wordnet.lookup import link_of, parents_above
from synsets.wordnet.matching import match_synsets
from synsets.wordnet.members import valid_lemma
from synsets.wordnet.patches import Patch, begin

_LARGEST_FILE = 128 * MB  # parsed whole, XML takes about ten times its size
_COUNTS = {
    "members": gettext_noop("Members added"),
    "duplicates": gettext_noop("Duplicates in the file"),
    "present": gettext_noop("Members already there"),
    "completed": gettext_noop("Members given more detail"),
    "synsets": gettext_noop("Synsets added"),
    "texts": gettext_noop("Glosses and examples added"),
    "relations": gettext_noop("Relations added"),
    "withheld": gettext_noop("Left out because someone removed them"),
}


@dataclass
class Report:
    counts: Counter[str] = field(default_factory=Counter)
    notes: list[BadInput] = field(default_factory=list)

    def summary(self) -> dict[str, int]:
        return {
            label: self.counts[key] for key, label in _COUNTS.items() if self.counts[key] or key == "members"
        }


@transaction.atomic
def import_files(actor: User, paths: Iterable[Path], any_language: bool = False) -> Report:
    """Import every wordnet under these paths, or none if one cannot be read."""
    report, found = Report(), False
    for file in walk(paths, limits=Limits(file_bytes=_LARGEST_FILE)):
        if not is_paperwork(file):
            found = True
            for wordnet in read_wordnets(file, any_language):
                import_wordnet(actor, wordnet, report)
    if not found:
        raise BadInput("No wordnet file was found.")
    return report


@transaction.atomic
def import_wordnet(actor: User, wordnet: Wordnet, report: Report, source: str = "") -> None:
    patch = begin(actor, Role.EDITOR)
    name = source or wordnet.about.get("id") or wordnet.about.get("label") or PurePath(wordnet.file).name
    _Import(actor, wordnet, name[:200], patch, report.counts).run()
    if patch:
        _credit(patch, name[:200], wordnet)
        patch.commit(actor, "wordnet.import")
    report.notes += sorted(wordnet.notes, key=lambda note: note.line or 0)


def _credit(patch: Patch, name: str, wordnet: Wordnet) -> None:
    source, _ = WordnetSource.objects.get_or_create(id=name)
    version = max(source.lmf_version, wordnet.lmf_version)
    patch.change(source, about=source.about | wordnet.about, lmf_version=version, active=True)


class _Import:
    def __init__(self, actor: User, wordnet: Wordnet, name: str, patch: Patch, counts: Counter[str]) -> None:
        self.actor, self.wordnet, self.name, self.patch, self.counts = actor, wordnet, name, patch, counts
        self.removed = set(Removal.objects.values_list("synset_id", "kind", "value"))
        self.synsets = match_synsets(wordnet, name)
        found = Member.objects.filter(synset__in={synset.id for synset in self.synsets.values()})
        self.members = {(member.synset_id, member.lemma): member for member in found}
        self.orders: dict[str, int] = defaultdict(int)
        for member in found:
            self.orders[member.synset_id] = max(self.orders[member.synset_id], member.order + 1)
        self.seen: set[tuple[str, str]] = set()

    def run(self) -> None:
        self._open_new_synsets()
        for sense in self.wordnet.senses:
            if synset := self._synset(sense.synset, sense.line):
                self._sense(sense, synset)
        for concept in self.wordnet.concepts.values():
            if synset := self._synset(concept.id, concept.line):
                self._concept(concept, synset)
        self._links()
        if self.wordnet.senses and not self.synsets:
            raise self.wordnet.notes[-1]

    def _open_new_synsets(self) -> None:
        for synset in self.synsets.values():
            if synset.retired and (synset.id, Removal.Kind.SYNSET, "") not in self.removed:
                self.patch.change(synset, retired=False)
                self.counts["synsets"] += 1

    def _synset(self, name: str, line: int | None) -> Synset | None:
        if (synset := self.synsets.get(name)) is None:
            self.wordnet.note("There is no synset %(id)s; what names it was left out.", line, id=name)
        elif synset.retired:
            self.counts["withheld"] += 1
            return None
        return synset

    def _sense(self, sense: Sense, synset: Synset) -> None:
        try:
            key = synset.id, valid_lemma(sense.lemma)
        except Refused as error:
            return self.wordnet.note(error.message, sense.line, **error.values)
        member = self.members.get(key)
        if member is None and (synset.id, Removal.Kind.MEMBER, key[1]) in self.removed:
            self.counts["withheld"] += 1
        elif member is None:
            self._add(key[1], sense, synset)
        else:
            self.counts["duplicates" if key in self.seen else "present"] += 1
            self._complete(member, sense)
        self.seen.add(key)

    def _add(self, lemma: str, sense: Sense, synset: Synset) -> None:
        member = Member.spelled(synset.id, lemma, root=sense.root, plurals=sense.plurals, kept=sense.kept)
        member.order, member.source, member.added_by = self.orders[synset.id], self.name, self.actor
        member.evidence = filled(file=PurePath(self.wordnet.file).name, line=sense.line)
        self.members[synset.id, lemma] = member
        self.orders[synset.id] += 1
        self.patch.add(member)
        self.patch.change(synset, gap=False)
        self.counts["members"] += 1

    def _complete(self, member: Member, sense: Sense) -> None:
        if member.edited:
            return
        if sense.root and member.root and sense.root != member.root:
            self.wordnet.note(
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
            self.patch.change(member, **facts)
            self.counts["completed"] += member in self.patch.changed

    def _concept(self, concept: Concept, synset: Synset) -> None:
        for definition in self._wanted(concept.definitions, synset):
            self._definition(definition, synset)
        for example in self._wanted(concept.examples, synset):
            if all(example["text"] != other["text"] for other in synset.arabic_examples):
                self.patch.change(synset, arabic_examples=[*synset.arabic_examples, example])
                self.counts["texts"] += 1
        if (
            concept.gap
            and not self.orders[synset.id]
            and (synset.id, Removal.Kind.GAP, "") not in self.removed
        ):
            self.patch.change(synset, gap=True)
        self.patch.change(synset, kept=concept.kept | synset.kept)

    def _wanted(self, texts: list[dict[str, Any]], synset: Synset) -> list[dict[str, Any]]:
        return [text for text in texts if (synset.id, Removal.Kind.TEXT, text["text"]) not in self.removed]

    def _definition(self, definition: dict[str, Any], synset: Synset) -> None:
        others, kept = synset.kept.get("definitions", []), definition.get("kept", {})
        if definition["text"] in (synset.arabic_gloss, synset.gloss, *(other["text"] for other in others)):
            return
        if is_arabic(kept.get("language", "")) and not synset.arabic_gloss:
            self.patch.change(
                synset, arabic_gloss=definition["text"], arabic_gloss_source=definition.get("source", "")
            )
            self.patch.change(synset, kept=synset.kept | filled(gloss=kept))
        elif (
            synset.local
            and not synset.gloss
            and definition == {"text": definition["text"], "kept": {"language": "en"}}
        ):
            self.patch.change(synset, gloss=definition["text"])
        else:
            self.patch.change(synset, kept=synset.kept | {"definitions": [*others, definition]})
        self.counts["texts"] += 1

    def _links(self) -> None:
        links = self._stated_links()
        stored = Relation.objects.filter(source__in={link.source for link in links})
        for relation in stored:
            if kept := links.pop(link_of(relation), None):
                self.patch.change(relation, kept=kept | relation.kept)
        links = {
            link: kept
            for link, kept in links.items()
            if (link.source, Removal.Kind.RELATION, removal_value(link)) not in self.removed
        }
        for link in self._without_loops(list(links)):
            self.patch.add(new_relation(link, origin=self.name, kept=links[link]))
            self.counts["relations"] += 1

    def _stated_links(self) -> dict[Link, dict[str, Any]]:
        """The file's relations as they are stored, with what it says of each direction."""
        links: dict[Link, dict[str, Any]] = defaultdict(dict)
        for written, own in self.wordnet.links.items():
            line = getattr(self.wordnet.concepts.get(written.source), "line", None)
            source, target = self._synset(written.source, line), self._synset(written.target, line)
            if not (source and target):
                continue
            if source == target and not written.source_word:
                self.wordnet.note(
                    "%(id)s is related to itself; that relation was left out.", line, id=written.source
                )
                continue
            link = written._replace(source=source.id, target=target.id)
            links[canonical(link)] |= filled(**{"forward" if canonical(link) == link else "back": own})
        return links

    def _without_loops(self, links: list[Link]) -> list[Link]:
        looping = set()
        names = {synset.id: name for name, synset in self.synsets.items()}
        for kinds in HIERARCHIES:
            family = [link for link in links if link.kind in kinds and not link.source_word]
            parents = parents_above({link.target for link in family}, kinds)
            for link in family:
                if loop := loop_closed_by(link.source, link.target, parents):
                    looping.add(link)
                    self._note_loop([names.get(synset, synset) for synset in loop])
                else:
                    parents.setdefault(link.source, []).append(link.target)
        return [link for link in links if link not in looping]

    def _note_loop(self, loop: list[str]) -> None:
        line = getattr(self.wordnet.concepts.get(loop[0]), "line", None)
        self.wordnet.note(
            "These form a loop, so its first link was left out: %(loop)s.", line, loop=" → ".join(loop)
        )
