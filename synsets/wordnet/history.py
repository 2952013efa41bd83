"""The kinds of change that the wordnet logs, and how each is undone."""

from functools import partial

from django.utils.translation import gettext_lazy as _

from lexicon.changes import change_kind
from lexicon.models import Change, User
from synsets.wordnet.releases import set_withdrawn
from synsets.wordnet.undoing import undo

_PATCHES = {
    "member.add": _("Added a member"),
    "member.remove": _("Removed a member"),
    "member.edit": _("Corrected a member"),
    "member.merge": _("Merged members"),
    "member.move": _("Moved a member"),
    "member.order": _("Reordered the members"),
    "synset.create": _("Created a synset"),
    "synset.split": _("Split a synset"),
    "synset.merge": _("Merged two synsets"),
    "synset.retire": _("Retired a synset"),
    "synset.gap": _("Changed a lexical gap"),
    "synset.gloss": _("Changed a gloss"),
    "example.add": _("Added an example"),
    "example.remove": _("Removed an example"),
    "relation.add": _("Added a relation"),
    "relation.remove": _("Removed a relation"),
    "wordnet.import": _("Imported a wordnet"),
    "wordnet.undo": _("Undid a change to the wordnet"),
}
_RELEASES = (
    ("release.make", _("Made a release"), True),
    ("release.restore", _("Restored a release"), True),
    ("release.withdraw", _("Withdrew a release"), False),
)


def _undo_release(withdrawn: bool, actor: User, change: Change) -> None:
    set_withdrawn(actor, (change.after or {})["release"], withdrawn)


for name, label in _PATCHES.items():
    change_kind(name, label)(undo)
for name, label, withdrawn in _RELEASES:
    change_kind(name, label)(partial(_undo_release, withdrawn))
