"""Show and change which words are GraPaVec's markers."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from django.db import transaction
from django.utils.translation import gettext_lazy as _

from corpus.current import current_corpus
from corpus.models import MarkerChoice
from lexicon.arabic.spelling import clean
from lexicon.changes import change_kind, check_revision, record_change
from lexicon.errors import Refused, Stale
from lexicon.models import Change, User
from lexicon.roles import Role, require

if TYPE_CHECKING:
    from corpus.vectors.markers import MarkerRule

LISTED = 600  # the commonest words, among which the cut may fall
MOST_CORRECTIONS = 400


@dataclass(frozen=True, slots=True)
class FrequentWord:
    rank: int
    word: str
    uses: int
    is_marker: bool


@dataclass(frozen=True, slots=True)
class MarkerList:
    choice: MarkerChoice
    automatic_cut: int
    words: list[FrequentWord]  # the commonest, and any others that are markers
    length: int

    @property
    def cut(self) -> int:
        return self.choice.cut or self.automatic_cut


def marker_rule() -> "MarkerRule":
    from corpus.vectors.markers import MarkerRule

    return MarkerRule(**_state(MarkerChoice.current()))


def marker_list() -> MarkerList:
    from corpus.vectors.markers import automatic_cut
    from corpus.vectors.reading import commonest_lemmas

    corpus, choice = current_corpus(), MarkerChoice.current()
    if not corpus.words:
        return MarkerList(choice, 0, [], 0)
    vocabulary, length = commonest_lemmas(corpus)
    words, counts = vocabulary.words, vocabulary.counts
    markers = set(marker_rule().rows(words, counts, length))
    shown = sorted(markers.union(range(min(LISTED, len(words)))))
    listed = [FrequentWord(row + 1, words[row], int(counts[row]), row in markers) for row in shown]
    return MarkerList(choice, automatic_cut(counts, length), listed, length)


@transaction.atomic
def choose_markers(
    actor: User, cut: int | None, added: Iterable[str], removed: Iterable[str], seen: int | None = None
) -> MarkerChoice:
    require(actor, Role.ADMIN)
    choice, _created = MarkerChoice.objects.select_for_update().get_or_create(pk=1)
    if seen is not None:
        check_revision(choice, seen)
    before = _state(choice)
    choice.cut, choice.added, choice.removed = cut, _words(added), _words(removed)
    if both := set(choice.added) & set(choice.removed):
        raise Refused("%(word)s cannot be both added and removed.", word=min(both))
    if _state(choice) != before:
        choice.revision += 1
        choice.save()
        record_change(actor, "markers.choose", ["markers"], before, _state(choice))
    return choice


@change_kind("markers.choose", _("Changed the markers"))
def _undo(actor: User, change: Change) -> None:
    if _state(MarkerChoice.objects.select_for_update().get()) != change.after:
        raise Stale("The markers have changed since. Undo the later change first.")
    choose_markers(actor, **change.before)


def _words(written: Iterable[str]) -> list[str]:
    words = sorted({clean(word) for word in written} - {""})
    if len(words) > MOST_CORRECTIONS:
        raise Refused("No more than %(limit)s markers can be added or removed.", limit=MOST_CORRECTIONS)
    return words


def _state(choice: MarkerChoice) -> dict[str, Any]:
    return {"cut": choice.cut, "added": choice.added, "removed": choice.removed}
