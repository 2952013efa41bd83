"""All that bears on deciding words for synsets. Every keystroke waits for it, so it is one query."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.db import connection

from lexicon.arabic.spelling import search_key
from synsets.models import Proposal, Vote
from synsets.wordnet.bulk import among

_CASES = """
    SELECT s.id, asked.lemma,
        ARRAY(SELECT lemma FROM synsets_member WHERE synset_id = s.id),
        (SELECT coalesce(max("order") + 1, 0) FROM synsets_member WHERE synset_id = s.id),
        EXISTS(SELECT FROM synsets_vote WHERE synset_id = s.id AND lemma = asked.lemma),
        EXISTS(SELECT FROM lexicon_policy WHERE two_reviewers),
        ARRAY(
            SELECT to_json(p) FROM synsets_proposal p WHERE synset_id = s.id AND key = asked.key
            ORDER BY (SELECT is_current FROM workers_run WHERE id = run_id) DESC, id DESC
        )
    FROM unnest(%s::text[], %s::text[], %s::text[]) asked(synset, lemma, key)
    JOIN synsets_synset s ON s.id = asked.synset
"""


@dataclass(slots=True)
class Membership:
    lemmas: list[str]
    next_order: int


@dataclass(frozen=True, slots=True)
class Case:
    members: Membership  # shared by the cases of one synset
    votes: list[Vote]
    two_reviewers: bool
    # The word in any vowelling, the queue's own first. A card dealt just before a recomputation
    # may be in an older run only.
    kin: list[Proposal]


class Cases(dict[tuple[str, str], Case]):
    """By synset and lemma."""

    def __init__(self) -> None:
        self._members: dict[str, Membership] = {}

    def read(self, pairs: Iterable[tuple[str, str]]) -> None:
        """Those whose synset has exactly this id."""
        if not (asked := [(*pair, search_key(pair[1])) for pair in set(pairs) if pair not in self]):
            return
        with connection.cursor() as cursor:
            cursor.execute(_CASES, list(map(list, zip(*asked, strict=True))))
            rows = cursor.fetchall()
        for synset, lemma, members, next_order, _, two_reviewers, kin in rows:
            held = self._members.setdefault(synset, Membership(members, next_order))
            self[synset, lemma] = Case(held, [], two_reviewers, [Proposal(**fields) for fields in kin])
        self._read_votes({(row[0], row[1]) for row in rows if row[4]})

    def _read_votes(self, pairs: set[tuple[str, str]]) -> None:
        synsets = among(synset for synset, _ in pairs)
        for vote in Vote.objects.filter(synset__in=synsets).select_related("reviewer") if pairs else ():
            if (vote.synset_id, vote.lemma) in pairs:
                self[vote.synset_id, vote.lemma].votes.append(vote)
