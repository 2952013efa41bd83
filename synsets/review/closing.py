"""Tell which proposals a decision or a member has answered already."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import TypeVar

from django.db import connection

from lexicon.arabic.spelling import compatible, search_key
from synsets.models import Proposal, Reason
from synsets.models.review import Pair
from workers.models import Run

Card = TypeVar("Card", bound=Pair)

# Each answer is a spelling, and whether it speaks for that spelling alone.
_ANSWERS = """
    SELECT synset_id, key, lemma, false AS exact FROM synsets_member WHERE {where}
    UNION ALL SELECT synset_id, key, lemma, reason = %(spelling)s FROM synsets_decision WHERE {where}
"""
_UNUSABLE = "SELECT id FROM synsets_synset WHERE (retired OR gap)"


def answers(spelling: str, exact: bool, lemma: str) -> bool:
    """Rejecting a word rejects its compatible vowellings, unless the vowelling was the fault."""
    return spelling == lemma or (not exact and compatible(spelling, lemma))


def still_open(cards: Sequence[Card]) -> list[Card]:
    """Leave out, and close, those that have been answered since their run."""
    known = _answers_in({card.synset_id for card in cards})
    answered = [
        card
        for card in cards
        if (card.synset_id, "") in known
        or any(answers(*answer, card.lemma) for answer in known.get((card.synset_id, card.key), ()))
    ]
    close(card.pk for card in answered if isinstance(card, Proposal))
    return [card for card in cards if card not in answered]


def close_answered(run: Run) -> None:
    query = f"""
        SELECT p.id, a.lemma, a.exact, p.lemma FROM synsets_proposal p JOIN (
            {_ANSWERS.format(where="true")}
            UNION ALL SELECT synset_id, key, lemma, true FROM synsets_proposal WHERE run_id IS NULL
        ) a ON a.synset_id = p.synset_id AND a.key = p.key WHERE p.run_id = %(run)s AND p.is_open
    """
    with connection.cursor() as cursor:
        cursor.execute(query, {"run": run.pk, "spelling": Reason.SPELLING})
        close(pk for pk, *comparison in cursor.fetchall() if answers(*comparison))
        cursor.execute(
            f"UPDATE synsets_proposal SET is_open = false WHERE run_id = %s AND synset_id IN ({_UNUSABLE})",
            [run.pk],
        )


def reopen(synset_id: str, lemmas: Iterable[str]) -> None:
    """After an undo. Any that something else answers are closed again."""
    kin = Proposal.objects.filter(synset_id=synset_id, key__in=[search_key(lemma) for lemma in lemmas])
    suggested = kin.filter(run=None).values("lemma")
    kin.exclude(run__isnull=False, lemma__in=suggested).update(is_open=True)
    still_open(list(kin))


def _answers_in(synset_ids: set[str]) -> dict[tuple[str, str], list[tuple[str, bool]]]:
    """By synset and search key; the empty key marks a synset that takes no words."""
    query = _ANSWERS.format(where="synset_id = ANY(%(ids)s)")
    query += f" UNION ALL SELECT id, '', '', false FROM ({_UNUSABLE} AND id = ANY(%(ids)s)) unusable"
    found = defaultdict(list)
    with connection.cursor() as cursor:
        cursor.execute(query, {"ids": list(synset_ids), "spelling": Reason.SPELLING})
        for synset_id, key, spelling, exact in cursor.fetchall():
            found[synset_id, key].append((spelling, exact))
    return found


def close(ids: Iterable[int]) -> None:
    if closed := list(ids):
        with connection.cursor() as cursor:
            cursor.execute("UPDATE synsets_proposal SET is_open = false WHERE id = ANY(%s)", [closed])
