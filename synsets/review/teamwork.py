"""Comments, assigned slices, and how far reviewers agree."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import combinations
from typing import Any

from django.db import transaction
from django.db.models import Count
from django.utils.translation import gettext_lazy as _

from lexicon.changes import change_kind, record_change
from lexicon.errors import Refused
from lexicon.models import Change, User
from lexicon.roles import Role, has_role, require
from synsets.models import Assignment, Remark, Verdict, Vote
from synsets.review.deciding import subject_of
from synsets.review.slices import chosen_filters, open_proposals, sliced
from synsets.wordnet.bulk import among
from synsets.wordnet.lookup import require_synset
from synsets.wordnet.members import valid_lemma

LONGEST_COMMENT = 2000


@transaction.atomic
def comment(actor: User, synset_id: str, lemma: str, text: str) -> Remark:
    require(actor, Role.LEXICOGRAPHER)
    if not 0 < len(text.strip()) <= LONGEST_COMMENT:
        raise Refused("A comment has from 1 to %(limit)s characters.", limit=LONGEST_COMMENT)
    synset, lemma = require_synset(synset_id), valid_lemma(lemma)
    remark = Remark.objects.create(synset=synset, lemma=lemma, author=actor, text=text.strip())
    after = {"id": remark.pk, "summary": [lemma, remark.text]}
    record_change(actor, "review.comment", [f"synset:{synset.pk}", subject_of(synset.pk, lemma)], {}, after)
    return remark


@change_kind("review.comment", _("Commented on a proposal"))
def _take_back_comment(actor: User, change: Change) -> None:
    Remark.objects.filter(pk=change.after["id"]).delete()


@transaction.atomic
def assign(
    actor: User, assignee: User, title: str, filters: Mapping[str, Any], pk: int | None = None
) -> Assignment:
    require(actor, Role.EDITOR)
    if not has_role(assignee, Role.LEXICOGRAPHER):
        raise Refused("%(name)s may not review.", name=assignee.username)
    if not (chosen := chosen_filters(filters)):
        raise Refused("Choose at least one filter: the whole queue cannot be one person's.")
    sliced(open_proposals(), chosen)  # refuses filters that are not valid
    assignment = Assignment.objects.create(pk=pk, assignee=assignee, title=title, filters=chosen)
    record_change(actor, "review.assign", ["assignments"], {}, _logged(assignment))
    return assignment


@transaction.atomic
def unassign(actor: User, assignment_id: int) -> None:
    require(actor, Role.EDITOR)
    assignment = Assignment.objects.get(pk=assignment_id)
    record_change(actor, "review.unassign", ["assignments"], _logged(assignment), {"summary": []})
    assignment.delete()


def _logged(assignment: Assignment) -> dict[str, Any]:
    summary = [assignment.title, assignment.assignee.username]
    return {
        "pk": assignment.pk,
        "user": assignment.assignee_id,
        "filters": assignment.filters,
        "summary": summary,
    }


@change_kind("review.assign", _("Assigned a slice of the queue"))
def _undo_assigning(actor: User, change: Change) -> None:
    unassign(actor, change.after["pk"])


@change_kind("review.unassign", _("Ended an assignment"))
def _undo_unassigning(actor: User, change: Change) -> None:
    was = change.before
    assign(actor, User.objects.get(pk=was["user"]), was["summary"][0], was["filters"], was["pk"])


@dataclass(frozen=True, slots=True)
class Agreement:
    first: str
    second: str
    cards: int
    share: float
    kappa: float | None  # Cohen's; none where both always gave the same verdict


def agreements() -> list[Agreement]:
    """For each two reviewers, over the cards that both voted on."""
    opinions = Vote.objects.filter(settles=False)
    twice = opinions.values_list("synset", "lemma").annotate(votes=Count("*")).filter(votes__gt=1).order_by()
    cards = defaultdict(list)
    columns = ("synset_id", "lemma", "reviewer__username", "verdict")
    for synset_id, lemma, *opinion in opinions.filter(synset__in=among(row[0] for row in twice)).values_list(
        *columns
    ):
        cards[synset_id, lemma].append(opinion)
    tables: dict[tuple[str, str], Counter[tuple[str, str]]] = defaultdict(Counter)
    for given in cards.values():
        for (first, one), (second, other) in combinations(sorted(given), 2):
            tables[first, second][one, other] += 1
    return [_agreement(*names, table) for names, table in sorted(tables.items())]


def _agreement(first: str, second: str, table: Counter[tuple[str, str]]) -> Agreement:
    total = table.total()

    def share(side: int, verdict: str) -> float:
        return sum(count for verdicts, count in table.items() if verdicts[side] == verdict) / total

    observed = sum(table[verdict, verdict] for verdict in Verdict.values) / total
    by_chance = sum(share(0, verdict) * share(1, verdict) for verdict in Verdict.values)
    kappa = (observed - by_chance) / (1 - by_chance) if by_chance < 1 else None
    return Agreement(first, second, total, observed, kappa)
