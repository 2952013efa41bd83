"""Add a wordnet file's contents to the wordnet. It only adds, and never what a person took out."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path, PurePath

from django.db import transaction
from django.utils.translation import gettext_noop

from lexicon.errors import BadInput
from lexicon.formats.archives import walk
from lexicon.models import User
from lexicon.roles import Role
from synsets.formats import limits
from synsets.formats.files import is_paperwork, read_wordnets
from synsets.formats.records import Wordnet
from synsets.garbage import uncollected
from synsets.models import WordnetSource
from synsets.wordnet.intake.concepts import take_concepts
from synsets.wordnet.intake.links import take_links
from synsets.wordnet.intake.members import Members
from synsets.wordnet.intake.state import Intake
from synsets.wordnet.patches import Patch, begin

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


@uncollected()
@transaction.atomic
def import_files(actor: User, paths: Iterable[Path], any_language: bool = False) -> Report:
    """Import every wordnet under these paths, or none if one cannot be read."""
    report, found = Report(), False
    for file in walk(paths, limits=limits.FILES):
        if not is_paperwork(file):
            found = True
            for wordnet in read_wordnets(file, any_language):
                import_wordnet(actor, wordnet, report)
    if not found:
        raise BadInput("No wordnet file was found.")
    return report


@uncollected()
@transaction.atomic
def import_wordnet(actor: User, wordnet: Wordnet, report: Report, source: str = "") -> None:
    patch = begin(actor, Role.EDITOR)
    name = source or wordnet.about.get("id") or wordnet.about.get("label") or PurePath(wordnet.file).name
    intake = Intake(wordnet, name[:200], patch, report.counts)
    take_concepts(intake, Members(intake, actor).take_all())
    take_links(intake)
    if wordnet.senses and not intake.synsets:
        raise wordnet.notes[-1]
    if patch:
        _credit(patch, intake.source, wordnet)
        patch.commit(actor, "wordnet.import")
    report.notes += sorted(wordnet.notes, key=lambda note: note.line or 0)


def _credit(patch: Patch, name: str, wordnet: Wordnet) -> None:
    source, _ = WordnetSource.objects.get_or_create(id=name)
    version = max(source.lmf_version, wordnet.lmf_version)
    patch.change(source, about=source.about | wordnet.about, lmf_version=version, active=True)
