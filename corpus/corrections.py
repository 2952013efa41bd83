"""The write path for correcting the analysis of a word, or of a spelling everywhere."""

from dataclasses import asdict, dataclass

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from corpus.bodies import slices
from corpus.current import touch
from corpus.index.query import LONGEST_SPELLING
from corpus.models import Correction, Text
from lexicon.arabic.spelling import clean
from lexicon.arabic.tokens import WORD, tokenize, words
from lexicon.changes import change_kind, record_change
from lexicon.errors import BadInput, Stale
from lexicon.models import Change, User
from lexicon.roles import Role, require

PARTS_OF_SPEECH = {
    "n": _("Noun"),
    "v": _("Verb"),
    "a": _("Adjective"),
    "r": _("Adverb"),
    "name": _("Proper name"),
    "p": _("Particle or pronoun"),
}
LONGEST_LEMMA, LONGEST_ROOT = 100, 10
_LONGEST_WORD = 200  # as written, with its marks


@dataclass(frozen=True, slots=True)
class Place:
    """The word that begins at `offset` in a text or, with no text, every word of this spelling."""

    spelling: str
    text_id: int | None = None
    offset: int = 0


@dataclass(frozen=True, slots=True)
class Analysis:
    lemma: str
    pos: str
    root: str = ""


def word_at(text_id: int, offset: int) -> Place:
    """The word of a text that covers an offset."""
    start = max(offset - _LONGEST_WORD, 0)
    (around,) = slices([(text_id, start, offset + _LONGEST_WORD)])
    for token in tokenize(around):
        if token.start <= offset - start < token.end and len(token.spelling) <= LONGEST_SPELLING:
            return Place(token.spelling, text_id, start + token.start)
    raise BadInput("There is no word at this place in the text.")


def everywhere(written: str) -> Place:
    if len(spellings := words(written)) != 1 or len(spellings[0]) > LONGEST_SPELLING:
        raise BadInput("Give one Arabic word.")
    return Place(spellings[0])


def correction_at(place: Place) -> QuerySet[Correction]:
    return Correction.objects.filter(**asdict(place))


@transaction.atomic
def correct(actor: User, place: Place, analysis: Analysis | None, seen: int = 0) -> Correction | None:
    """No analysis gives the word back to the lemmatiser. `seen` is the correction being replaced, if any."""
    require(actor, Role.EDITOR)
    touch()  # first, for its row lock makes two editors take turns
    if place.text_id is not None:
        Text.everything.get(pk=place.text_id)
    old, new = correction_at(place).first(), _checked(analysis) if analysis else None
    if _analysis_of(old) == new:
        return old
    if (old.pk if old else 0) != seen:
        raise Stale("Someone corrected this word after you opened it. Reload the page to see their change.")
    correction_at(place).delete()
    subjects = {f"word:{each.lemma}" for each in (old, new) if each} | {f"spelling:{place.spelling}"}
    record_change(
        actor, "analysis.correct", sorted(subjects), _logged(place, _analysis_of(old)), _logged(place, new)
    )
    return Correction.objects.create(**asdict(place), **asdict(new)) if new else None


def _checked(analysis: Analysis) -> Analysis:
    from corpus.index.vocabulary import root_key

    lemma, root = clean(analysis.lemma), root_key(analysis.root)
    # A ligature unfolds into several letters, so the form's limits are not enough.
    fits = len(lemma) <= LONGEST_LEMMA and len(root) <= LONGEST_ROOT
    if not fits or not WORD.fullmatch(lemma) or (root and not WORD.fullmatch(root)):
        raise BadInput("A lemma and its root must each be one Arabic word.")
    if analysis.pos not in PARTS_OF_SPEECH:
        raise BadInput("Choose a part of speech.")
    return Analysis(lemma, analysis.pos, root)


def _analysis_of(correction: Correction | None) -> Analysis | None:
    return Analysis(correction.lemma, correction.pos, correction.root) if correction else None


def _logged(place: Place, analysis: Analysis | None) -> dict[str, object]:
    return {"place": asdict(place), "analysis": asdict(analysis) if analysis else None}


@change_kind("analysis.correct", _("Corrected an analysis"))
def _undo(actor: User, change: Change) -> None:
    assert change.before and change.after
    place = Place(**change.after["place"])
    standing = correction_at(place).first()
    if _logged(place, _analysis_of(standing)) != change.after:
        raise Stale("This word has been corrected again since. Revert that change first.")
    before = change.before["analysis"]
    correct(actor, place, Analysis(**before) if before else None, standing.pk if standing else 0)
