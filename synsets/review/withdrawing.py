"""Take back a vote, and the decision and the member that stood on it."""

from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from lexicon.changes import change_kind
from lexicon.errors import Refused
from lexicon.models import Change, User
from synsets.batches import undo_batch
from synsets.models import Decision, Member, Proposal, Vote
from synsets.review.closing import reopen
from synsets.review.slices import RUN_KIND
from synsets.wordnet.patches import lock_wordnet
from synsets.wordnet.undoing import undo
from workers.runs import current_run

change_kind("review.batch", _("Decided several proposals"))(undo_batch)


@change_kind("review.accepted", _("Accepted a proposal"))
@change_kind("review.rejected", _("Rejected a proposal"))
def _withdraw(actor: User, change: Change) -> None:
    lock_wordnet()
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
        undo(actor, decision.addition)
        Change.objects.filter(pk=decision.addition.pk).update(reverted_by=actor, reverted_at=timezone.now())
    decision.delete()


def _propose_again(vote: Vote) -> None:
    """A run made after the decision left the word out, but undoing must put it back in the queue."""
    pair = {"synset_id": vote.synset_id, "lemma": vote.lemma}
    run = current_run(RUN_KIND)
    if run and vote.score is not None and not Proposal.objects.filter(run=run, **pair).exists():
        Proposal.objects.create(run=run, key=vote.key, **pair, **vote.grounds)
    reopen(vote.synset_id, [vote.lemma, vote.spelling])
