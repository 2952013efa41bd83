"""The one write path for accepting and rejecting."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cache

from django.db import transaction

from lexicon.arabic.facts import describe
from lexicon.arabic.spelling import compatible, search_key
from lexicon.models import Change, User
from lexicon.roles import Role, require
from synsets.batches import MOST_AT_ONCE, record_batch
from synsets.formats.ids import pos_of
from synsets.models import Claim, Decision, Reason, Synset, Verdict, Vote
from synsets.review.cases import Case, Cases
from synsets.review.closing import answers, close
from synsets.review.voting import Ruling, agree, normalised, repeated, state_after
from synsets.wordnet.bulk import BATCH, among, update_rows
from synsets.wordnet.lookup import require_synset
from synsets.wordnet.members import put_in
from synsets.wordnet.patches import Patch, commit_all, in_use, lock_wordnet

BATCHES = "proposals:decided"


def decide(actor: User, ruling: Ruling) -> Vote:
    return decide_all(actor, [ruling])[0]


def decide_all(actor: User, rulings: Sequence[Ruling]) -> list[Vote]:
    rulings = list(map(normalised, rulings))
    with sitting(actor, rulings) as held:
        return list(map(held.decide, rulings))


@contextmanager
def sitting(actor: User, rulings: Sequence[Ruling]) -> Iterator["Sitting"]:
    """For these normalised rulings. All the votes are kept, or none if one is refused."""
    held = Sitting(actor, rulings)
    with transaction.atomic():
        lock_wordnet()
        held.read(rulings)
        yield held
        held.write()


def subject_of(synset_id: str, lemma: str) -> str:
    return f"proposal:{synset_id}:{lemma}"


class Sitting:
    """The votes that one person casts in one step. Others wait meanwhile, so it works in bulk."""

    def __init__(self, actor: User, rulings: Sequence[Ruling]) -> None:
        self.actor, self.new = actor, list[Vote]()
        self._cases, self._synsets, self._facts = Cases(), dict[str, Synset](), cache(describe)
        self._earlier: list[Vote] = []
        self._decisions: list[Decision] = []
        self._additions: list[tuple[Decision, Patch]] = []
        self._answered: list[int] = []
        for ruling in rulings:  # looked up before anyone has to wait
            if ruling.verdict == Verdict.ACCEPTED:
                self._facts(ruling.spelling, pos_of(ruling.synset))

    def read(self, rulings: Sequence[Ruling]) -> None:
        self._cases.read((ruling.synset, ruling.lemma) for ruling in rulings)
        if ids := {r.synset for r in rulings if r.verdict == Verdict.ACCEPTED} - self._synsets.keys():
            self._synsets |= {synset.pk: synset for synset in Synset.objects.filter(pk__in=among(ids))}

    def decide(self, ruling: Ruling) -> Vote:
        """Cast a vote, and make the decision if it is enough. Sending the same ruling twice does it once."""
        require(self.actor, Role.EDITOR if ruling.settles else Role.LEXICOGRAPHER)
        if (ruling.synset, ruling.lemma) not in self._cases:
            self.read([ruling := replace(ruling, synset=require_synset(ruling.synset).pk)])
        case = self._cases[ruling.synset, ruling.lemma]
        if earlier := repeated(self.actor, ruling, case.votes):
            return earlier
        self.new.append(vote := self._cast(ruling, case))
        if vote.state == Vote.State.COUNTED:
            self._conclude(vote, case)
        case.votes.append(vote)
        return vote

    def write(self) -> None:
        Change.objects.bulk_create([vote.change for vote in self.new], BATCH)
        if self._additions:
            changes = commit_all(self.actor, "member.add", [patch for _, patch in self._additions])
            for (decision, _), change in zip(self._additions, changes, strict=True):
                decision.addition = change
        update_rows(list(dict.fromkeys(self._earlier)), ["state"])
        Vote.objects.bulk_create(self.new, BATCH)
        Decision.objects.bulk_create(self._decisions, BATCH)
        close(self._answered)
        self._hand_back()
        self._log_batches()

    def _cast(self, ruling: Ruling, case: Case) -> Vote:
        state = state_after(ruling, case)
        for other in case.votes:
            other.state = state
        self._earlier += [other for other in case.votes if other.pk]
        source = next(iter([*case.votes, *(each for each in case.kin if each.lemma == ruling.lemma)]), None)
        said = {name: getattr(ruling, name) for name in ("lemma", "verdict", "reason", "spelling", "settles")}
        return Vote(
            synset_id=ruling.synset,
            key=search_key(ruling.lemma),
            reviewer=self.actor,
            state=state,
            change=self._logged(ruling),
            **said,
            **(source.grounds if source else {}),
        )

    def _logged(self, ruling: Ruling) -> Change:
        subjects = [
            f"synset:{ruling.synset}",
            f"word:{ruling.lemma}",
            subject_of(ruling.synset, ruling.lemma),
        ]
        after = {"word": ruling.spelling, "synset": ruling.synset}
        return Change(actor=self.actor, kind=f"review.{ruling.verdict}", subjects=subjects, after=after)

    def _conclude(self, vote: Vote, case: Case) -> None:
        allies = [vote, *(each for each in case.votes if agree(each, vote))]
        decision = Decision(
            **{name: getattr(vote, name) for name in ("synset_id", "lemma", "key", "verdict")},
            **vote.grounds,
            reason=next((each.reason for each in allies if each.reason), ""),
            # Of two compatible spellings, the longer has more of its vowels.
            spelling=vote.spelling if vote.settles else max((each.spelling for each in allies), key=len),
            decided_by=self.actor,
        )
        self._decisions.append(decision)
        is_there = (compatible(member, decision.spelling) for member in case.members.lemmas)
        if vote.verdict == Verdict.ACCEPTED and not any(is_there):
            self._admit(decision, case, [each.reviewer.username for each in [*allies[1:], vote]])
        exact = vote.reason == Reason.SPELLING
        self._answered += [proposal.pk for proposal in case.kin if answers(vote.lemma, exact, proposal.lemma)]

    def _admit(self, decision: Decision, case: Case, reviewers: list[str]) -> None:
        patch, synset, members = Patch(), in_use(self._synsets[decision.synset_id]), case.members
        facts = self._facts(decision.spelling, synset.pos)
        evidence = decision.evidence | {"score": decision.score, "methods": decision.methods}
        evidence["reviewers"] = list(dict.fromkeys(reviewers))
        origin = {"source": "review", "evidence": evidence, "added_by": self.actor}
        put_in(
            patch, synset, decision.spelling, facts.root, facts.plurals, order=members.next_order, **origin
        )
        self._additions.append((decision, patch))
        members.lemmas.append(decision.spelling)
        members.next_order += 1

    def _hand_back(self) -> None:
        """A card that needs another reviewer must not stay in the first one's hand."""
        if waiting := {(vote.synset_id, vote.lemma) for vote in self.new if vote.state != Vote.State.COUNTED}:
            held = Claim.objects.filter(synset__in=among(synset for synset, _ in waiting), skipped=False)
            Claim.objects.filter(pk__in=[c.pk for c in held if (c.synset_id, c.lemma) in waiting]).delete()

    def _log_batches(self) -> None:
        """Reverting goes vote by vote, so a long sheet is logged in parts that each take a few seconds."""
        for start in range(0, len(self.new), MOST_AT_ONCE) if len(self.new) > 1 else ():
            votes = self.new[start : start + MOST_AT_ONCE]
            words = [vote.spelling for vote in votes]
            record_batch(self.actor, "review.batch", [BATCHES], (vote.change_id for vote in votes), words)
