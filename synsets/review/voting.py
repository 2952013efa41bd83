"""The rules of voting: when a ruling counts, repeats an earlier one, or comes too late."""

from dataclasses import dataclass, replace

from lexicon.arabic.spelling import compatible
from lexicon.errors import Stale
from lexicon.models import User
from synsets.models import Verdict, Vote
from synsets.review.cases import Case
from synsets.wordnet.members import valid_lemma


@dataclass(frozen=True, slots=True)
class Ruling:
    synset: str
    lemma: str
    verdict: str
    reason: str = ""
    spelling: str = ""  # the word corrected, when accepting
    wants_second_opinion: bool = False
    settles: bool = False  # an editor's word, which needs no other


def normalised(ruling: Ruling) -> Ruling:
    lemma, accepted = valid_lemma(ruling.lemma), ruling.verdict == Verdict.ACCEPTED
    return replace(
        ruling,
        lemma=lemma,
        spelling=valid_lemma(ruling.spelling) if accepted and ruling.spelling else lemma,
        reason="" if accepted else ruling.reason,
    )


def agree(vote: Vote, ruling: Ruling | Vote) -> bool:
    return vote.verdict == ruling.verdict and compatible(vote.spelling, ruling.spelling)


def repeated(actor: User, ruling: Ruling, earlier: list[Vote]) -> Vote | None:
    """The vote that this ruling only repeats. Raises if it comes too late to count."""
    if not earlier:
        return None
    last = earlier[-1]
    if last.state != Vote.State.COUNTED and ruling.settles:
        return None
    standing = next((vote for vote in reversed(earlier) if vote.reviewer_id == actor.pk), None)
    if standing is None and last.state == Vote.State.DISPUTED:
        raise Stale("Reviewers disagree about %(word)s; an editor must settle it.", word=ruling.lemma)
    standing = last if last.state == Vote.State.COUNTED else standing
    if standing is None or agree(standing, ruling):
        return standing
    who = {"name": standing.reviewer.username, "word": standing.spelling}
    if standing.verdict == Verdict.ACCEPTED:
        raise Stale("%(name)s has already accepted %(word)s. Undo that first to change it.", **who)
    raise Stale("%(name)s has already rejected %(word)s. Undo that first to change it.", **who)


def state_after(ruling: Ruling, case: Case) -> Vote.State:
    if ruling.settles:
        return Vote.State.COUNTED
    if case.votes:
        return Vote.State.COUNTED if agree(case.votes[0], ruling) else Vote.State.DISPUTED
    needs_two = ruling.wants_second_opinion or case.two_reviewers
    return Vote.State.PENDING if needs_two else Vote.State.COUNTED
