"""Deal the best open cards, each to one person at a time."""

from collections.abc import Mapping, Sequence
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from lexicon.models import User
from lexicon.roles import Role, require
from synsets.models import Assignment, Claim, Proposal, Vote
from synsets.models.review import Pair
from synsets.review.closing import still_open
from synsets.review.slices import open_proposals, sliced
from synsets.wordnet.lookup import require_synset
from synsets.wordnet.members import valid_lemma
from workers.locks import take_turn

HELD_FOR = timedelta(minutes=30)
SKIPPED_FOR = timedelta(days=1)
LARGEST_GROUP = 60
_SAME_PAIR = {"synset": OuterRef("synset"), "lemma": OuterRef("lemma")}


@transaction.atomic
def deal(user: User, filters: Mapping[str, Any], count: int) -> list[Pair]:
    """Cards that await a second opinion, then the best of the slice."""
    require(user, Role.LEXICOGRAPHER)
    take_turn("dealing")
    _claim(user, hand := _draw(user, filters, count))
    return hand


@transaction.atomic
def deal_group(user: User, filters: Mapping[str, Any], by: str) -> list[Pair]:
    """All the open cards of one synset or word: the one that the filters name, or the best card's."""
    require(user, Role.LEXICOGRAPHER)
    take_turn("dealing")
    release(user)
    if not filters.get(by):
        if not (best := _draw(user, filters, 1)):
            return []
        filters = {**filters, by: best[0].synset_id if by == "synset" else best[0].lemma}
    _claim(user, hand := _draw(user, filters, LARGEST_GROUP))
    return hand


def release(user: User) -> None:
    """Put this person's hand back in the queue."""
    Claim.objects.filter(Q(user=user, skipped=False) | Q(until__lt=timezone.now())).delete()


@transaction.atomic
def skip(user: User, pairs: Sequence[tuple[str, str]], skipped: bool = True) -> None:
    """Hand cards back and keep them from this person for a day; or undo that."""
    require(user, Role.LEXICOGRAPHER)
    ids = {text: require_synset(text).pk for text in {synset for synset, _ in pairs}}
    cards = [Proposal(synset_id=ids[synset], lemma=valid_lemma(lemma)) for synset, lemma in pairs]
    if cards:
        these = Q(*(Q(synset_id=card.synset_id, lemma=card.lemma) for card in cards), _connector=Q.OR)
        Claim.objects.filter(these, user=user).delete()
    _claim(user, cards, skipped)


def _draw(user: User, filters: Mapping[str, Any], count: int) -> list[Pair]:
    waiting = Vote.objects.filter(state=Vote.State.PENDING).exclude(reviewer=user)
    hand: list[Pair] = list(_unclaimed(sliced(waiting, filters), user)[:count])
    queue = _not_assigned_to_others(_unclaimed(sliced(open_proposals(), filters), user), user)
    queue = queue.exclude(Exists(Vote.objects.filter(**_SAME_PAIR).exclude(state=Vote.State.COUNTED)))
    # Each pass closes whatever has been answered since the run, so this ends.
    while (drawn := list(queue[: count - len(hand)])) != (fresh := still_open(drawn)):
        continue
    return hand + fresh


def _unclaimed(cards: QuerySet[Any], user: User) -> QuerySet[Any]:
    claims = Claim.objects.filter(Q(skipped=False) | Q(user=user), until__gt=timezone.now(), **_SAME_PAIR)
    return cards.exclude(Exists(claims))


def _not_assigned_to_others(cards: QuerySet[Any], user: User) -> QuerySet[Any]:
    assignments = list(Assignment.objects.filter(assignee__is_active=True))

    def holds(assignment: Assignment) -> Exists:
        return Exists(sliced(Proposal.objects.filter(pk=OuterRef("pk")), assignment.filters))

    mine = Q(*(holds(each) for each in assignments if each.assignee_id == user.pk), _connector=Q.OR)
    return cards.filter(*(mine | ~Q(holds(each)) for each in assignments if each.assignee_id != user.pk))


def _claim(user: User, cards: Sequence[Pair], skipped: bool = False) -> None:
    until = timezone.now() + (SKIPPED_FOR if skipped else HELD_FOR)
    Claim.objects.bulk_create(
        Claim(synset_id=card.synset_id, lemma=card.lemma, user=user, until=until, skipped=skipped)
        for card in cards
    )
