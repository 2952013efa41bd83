"""The one write path for accepting and rejecting, and its undoing."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from django.db import transaction
from django.utils.translation import gettext_lazy as _

from lexicon.arabic.spelling import compatible, search_key
from lexicon.changes import change_kind, record_change
from lexicon.errors import Refused, Stale
from lexicon.models import Change, User
from lexicon.roles import Role, require
from synsets.models import Claim, Decision, Member, Proposal, Reason, Verdict, Vote
from synsets.models.review import Pair
from synsets.review.cases import Case, case_of
from synsets.review.closing import answers, close, reopen
from synsets.review.slices import RUN_KIND
from synsets.wordnet import patches
from synsets.wordnet.lookup import require_synset
from synsets.wordnet.members import add_member, valid_lemma
from workers.runs import current_run


@dataclass(frozen=True, slots=True)
class Ruling:
    synset: str
    lemma: str
    verdict: str
    reason: str = ""
    spelling: str = ""  # the word corrected, when accepting
    wants_second_opinion: bool = False
    settles: bool = False  # an editor's word, which needs no other


def decide(actor: User, ruling: Ruling) -> Vote:
    """Cast a vote, and make the decision if it is enough. Sending the same ruling twice does it once."""
    return decide_all(actor, [ruling])[0]


@transaction.atomic
def decide_all(actor: User, rulings: Iterable[Ruling]) -> list[Vote]:
    """All of them, or none if one is refused."""
    patches.lock_wordnet()
    return [_decide(actor, _checked(ruling)) for ruling in rulings]


def _decide(actor: User, ruling: Ruling) -> Vote:
    require(actor, Role.EDITOR if ruling.settles else Role.LEXICOGRAPHER)
    if (case := case_of(ruling.synset, ruling.lemma)) is None:
        return _decide(actor, replace(ruling, synset=require_synset(ruling.synset).pk))
    if repeated := _repeated(actor, ruling, case.votes):
        return repeated
    vote = _cast(actor, ruling, case)
    if vote.state == Vote.State.COUNTED:
        _conclude(vote, case)
    else:
        Claim.objects.filter(synset_id=vote.synset_id, lemma=vote.lemma, skipped=False).delete()
    return vote


def _checked(ruling: Ruling) -> Ruling:
    lemma, accepted = valid_lemma(ruling.lemma), ruling.verdict == Verdict.ACCEPTED
    return replace(
        ruling,
        lemma=lemma,
        spelling=valid_lemma(ruling.spelling) if accepted and ruling.spelling else lemma,
        reason="" if accepted else ruling.reason,
    )


def _agree(vote: Vote, ruling: Ruling) -> bool:
    return vote.verdict == ruling.verdict and compatible(vote.spelling, ruling.spelling)


def _repeated(actor: User, ruling: Ruling, earlier: list[Vote]) -> Vote | None:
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
    if standing is None or _agree(standing, ruling):
        return standing
    who = {"name": standing.reviewer.username, "word": standing.spelling}
    if standing.verdict == Verdict.ACCEPTED:
        raise Stale("%(name)s has already accepted %(word)s. Undo that first to change it.", **who)
    raise Stale("%(name)s has already rejected %(word)s. Undo that first to change it.", **who)


def _state_after(ruling: Ruling, case: Case) -> Vote.State:
    if ruling.settles:
        return Vote.State.COUNTED
    if case.votes:
        return Vote.State.COUNTED if _agree(case.votes[0], ruling) else Vote.State.DISPUTED
    needs_two = ruling.wants_second_opinion or case.two_reviewers
    return Vote.State.PENDING if needs_two else Vote.State.COUNTED


def _cast(actor: User, ruling: Ruling, case: Case) -> Vote:
    state = _state_after(ruling, case)
    if case.votes:
        Vote.objects.filter(pk__in=[vote.pk for vote in case.votes]).update(state=state)
    source = next(iter([*case.votes, *(each for each in case.kin if each.lemma == ruling.lemma)]), Proposal())
    change = record_change(
        actor,
        f"review.{ruling.verdict}",
        [f"synset:{ruling.synset}", f"word:{ruling.lemma}", subject_of(ruling.synset, ruling.lemma)],
        after={"word": ruling.spelling, "synset": ruling.synset},
    )
    said = {name: getattr(ruling, name) for name in ("lemma", "verdict", "reason", "spelling", "settles")}
    return Vote.objects.create(
        synset_id=ruling.synset,
        key=search_key(ruling.lemma),
        reviewer=actor,
        state=state,
        change=change,
        **said,
        **_grounds(source),
    )


def subject_of(synset_id: str, lemma: str) -> str:
    return f"proposal:{synset_id}:{lemma}"


def _grounds(pair: Pair) -> dict[str, Any]:
    return {"score": pair.score, "methods": pair.methods, "evidence": pair.evidence}


def _conclude(vote: Vote, case: Case) -> None:
    allies = [
        each
        for each in case.votes
        if each.verdict == vote.verdict and compatible(each.spelling, vote.spelling)
    ]
    # Of two compatible spellings, the longer has more of its vowels.
    spelling = vote.spelling if vote.settles else max((each.spelling for each in [vote, *allies]), key=len)
    is_new = not any(compatible(member, spelling) for member in case.members)
    Decision.objects.create(
        **{name: getattr(vote, name) for name in ("synset_id", "lemma", "key", "verdict")},
        **_grounds(vote),
        reason=next((each.reason for each in [vote, *allies] if each.reason), ""),
        spelling=spelling,
        decided_by=vote.reviewer,
        addition=_admit(vote, spelling, allies) if is_new and vote.verdict == Verdict.ACCEPTED else None,
    )
    exact = vote.reason == Reason.SPELLING
    close(proposal.pk for proposal in case.kin if answers(vote.lemma, exact, proposal.lemma))


def _admit(vote: Vote, spelling: str, allies: list[Vote]) -> Change:
    from lexicon.arabic.facts import describe

    facts = describe(spelling, vote.synset_id[-1].replace("s", "a"))
    reviewers = list(dict.fromkeys(each.reviewer.username for each in [*allies, vote]))
    evidence = {**vote.evidence, "score": vote.score, "methods": vote.methods, "reviewers": reviewers}
    return add_member(
        vote.reviewer,
        vote.synset_id,
        spelling,
        root=facts.root,
        plurals=facts.plurals,
        source="review",
        evidence=evidence,
    )


@change_kind("review.accepted", _("Accepted a proposal"))
@change_kind("review.rejected", _("Rejected a proposal"))
def _withdraw(actor: User, change: Change) -> None:
    patches.lock_wordnet()
    vote = Vote.objects.get(change=change)
    pair = {"synset_id": vote.synset_id, "lemma": vote.lemma}
    votes = Vote.objects.filter(**pair)
    if not vote.settles and votes.filter(settles=True).exists():
        raise Refused("An editor has settled this since. Undo that first.")
    if decision := Decision.objects.filter(**pair).first():
        _annul(actor, decision)
    vote.delete()
    votes.update(state=Vote.State.DISPUTED if votes.count() > 1 else Vote.State.PENDING)
    _propose_again(vote)


def _annul(actor: User, decision: Decision) -> None:
    is_there = Member.objects.filter(synset_id=decision.synset_id, lemma=decision.spelling).exists()
    if decision.addition and is_there:
        patches.undo(actor, decision.addition)
    decision.delete()


def _propose_again(vote: Vote) -> None:
    """A run made after the decision left the word out, but undoing must put it back in the queue."""
    pair = {"synset_id": vote.synset_id, "lemma": vote.lemma}
    run = current_run(RUN_KIND)
    if run and vote.score is not None and not Proposal.objects.filter(run=run, **pair).exists():
        Proposal.objects.create(run=run, key=vote.key, **pair, **_grounds(vote))
    reopen(vote.synset_id, [vote.lemma, vote.spelling])
