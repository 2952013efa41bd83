"""All that bears on deciding one word for one synset. Every keystroke waits for it, so it is one query."""

from dataclasses import dataclass

from django.db import connection

from lexicon.arabic.spelling import search_key
from synsets.models import Proposal, Vote

_CASE = """
    SELECT ARRAY(SELECT lemma FROM synsets_member WHERE synset_id = s.id),
        EXISTS(SELECT FROM synsets_vote WHERE synset_id = s.id AND lemma = %(lemma)s),
        EXISTS(SELECT FROM lexicon_policy WHERE two_reviewers),
        ARRAY(
            SELECT to_json(p) FROM synsets_proposal p WHERE synset_id = s.id AND key = %(key)s
            ORDER BY (SELECT is_current FROM workers_run WHERE id = run_id) DESC, id DESC
        )
    FROM synsets_synset s WHERE s.id = %(synset)s
"""


@dataclass(frozen=True, slots=True)
class Case:
    members: list[str]
    votes: list[Vote]
    two_reviewers: bool
    # The word in any vowelling, the queue's own first. A card dealt just before a recomputation
    # may be in an older run only.
    kin: list[Proposal]


def case_of(synset_id: str, lemma: str) -> Case | None:
    """None if no synset has exactly this id."""
    with connection.cursor() as cursor:
        cursor.execute(_CASE, {"synset": synset_id, "lemma": lemma, "key": search_key(lemma)})
        if (row := cursor.fetchone()) is None:
            return None
    members, has_votes, two_reviewers, kin = row
    votes = list(Vote.objects.filter(synset_id=synset_id, lemma=lemma)) if has_votes else []
    return Case(members, votes, two_reviewers, [Proposal(**fields) for fields in kin])
