"""The one write path for accepting and rejecting."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from django.db import transaction

from lexicon.arabic.facts import describe
from lexicon.arabic.spelling import compatible, search_key
from lexicon.changes import record_change
from lexicon.errors import Stale
from lexicon.models import Change, User
from lexicon.roles import Role, require
from synsets.batches import record_batch
from synsets.formats.ids import pos_of
from synsets.models import Claim, Decision, Proposal, Reason, Verdict, Vote
from synsets.review.cases import Case, case_of
from synsets.review.closing import answers, close
from synsets.wordnet.lookup import require_synset
from synsets.wordnet.members import add_member, valid_lemma
from synsets.wordnet.patches import lock_wordnet

BATCHES = "proposals:decided"


@dataclass(frozen=True, slots=True)
class Ruling:
    synset: str
    lemma: str
    verdict: str
    reason: str = ""
    spelling: str = ""  # the word corrected, when accepting
    wants_second_opinion: bool = False
    settles: bool = False  # an editor's word, which needs no other


class Sitting:
    """The votes that one person casts in one step."""

    def __init__(self, actor: User) -> None:
        self.actor, self.new = actor, list[Vote]()

    def decide(self, ruling: Ruling) -> Vote:
        """Cast a vote, and make the decision if it is enough. Sending the same ruling twice does it once."""
        require(self.actor, Role.EDITOR if ruling.settles else Role.LEXICOGRAPHER)
        ruling = _checked(ruling)
        if (case := case_of(ruling.synset, ruling.lemma)) is None:
            return self.decide(replace(ruling, synset=require_synset(ruling.synset).pk))
        if repeated := _repeated(self.actor, ruling, case.votes):
            return repeated
        self.new.append(vote := _cast(self.actor, ruling, case))
        if vote.state == Vote.State.COUNTED:
            _conclude(vote, case)
        else:
            Claim.objects.filter(synset_id=vote.synset_id, lemma=vote.lemma, skipped=False).delete()
        return vote


@contextmanager
def sitting(actor: User) -> Iterator[Sitting]:
    """All its votes are kept, or none if one is refused. Several can be reverted together."""
    with transaction.atomic():
        lock_wordnet()
        yield (held := Sitting(actor))
        if len(held.new) > 1:
            changes, words = [vote.change_id for vote in held.new], [vote.spelling for vote in held.new]
            record_batch(actor, "review.batch", [BATCHES], changes, words)


def decide(actor: User, ruling: Ruling) -> Vote:
    return decide_all(actor, [ruling])[0]


def decide_all(actor: User, rulings: Iterable[Ruling]) -> list[Vote]:
    with sitting(actor) as held:
        return list(map(held.decide, rulings))


def _checked(ruling: Ruling) -> Ruling:
    lemma, accepted = valid_lemma(ruling.lemma), ruling.verdict == Verdict.ACCEPTED
    return replace(
        ruling,
        lemma=lemma,
        spelling=valid_lemma(ruling.spelling) if accepted and ruling.spelling else lemma,
        reason="" if accepted else ruling.reason,
    )


def _agree(vote: Vote, ruling: Ruling | Vote) -> bool:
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
        **source.grounds,
    )


def subject_of(synset_id: str, lemma: str) -> str:
    return f"proposal:{synset_id}:{lemma}"


def _conclude(vote: Vote, case: Case) -> None:
    allies = [each for each in case.votes if _agree(each, vote)]
    # Of two compatible spellings, the longer has more of its vowels.
    spelling = vote.spelling if vote.settles else max((each.spelling for each in [vote, *allies]), key=len)
    is_new = not any(compatible(member, spelling) for member in case.members)
    Decision.objects.create(
        **{name: getattr(vote, name) for name in ("synset_id", "lemma", "key", "verdict")},
        **vote.grounds,
        reason=next((each.reason for each in [vote, *allies] if each.reason), ""),
        spelling=spelling,
        decided_by=vote.reviewer,
        addition=_admit(vote, spelling, allies) if is_new and vote.verdict == Verdict.ACCEPTED else None,
    )
    exact = vote.reason == Reason.SPELLING
    close(proposal.pk for proposal in case.kin if answers(vote.lemma, exact, proposal.lemma))


def _admit(vote: Vote, spelling: str, allies: list[Vote]) -> Change:
    facts = describe(spelling, pos_of(vote.synset_id))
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
