"""Grow a scratch home's wordnet, queue, decisions and findings, to time its pages with many more rows.

Then run `python -m benchmarks.pages synsets` or `python -m benchmarks.review` on it.
"""

import argparse
import os

from warraq.session import site

# Each copy of a member goes to another synset near its own, under the same spelling.
MEMBERS = """
    WITH numbered AS (SELECT id, row_number() OVER (ORDER BY id) AS place FROM synsets_synset)
    INSERT INTO synsets_member
        (synset_id, lemma, key, root, plurals, "order", source, evidence, added_at, edited, kept)
    SELECT there.id, lemma, key, root, plurals, "order", source, evidence, added_at, edited, kept
    FROM generate_series(1, %(copies)s) copy, synsets_member, numbered here, numbered there
    WHERE here.id = synset_id AND there.place = here.place + 11 * copy ON CONFLICT DO NOTHING
"""
FINDINGS = """
    INSERT INTO synsets_finding (run_id, queue, synset_id, lemma, other, details)
    SELECT run_id, queue, synset_id, lemma, other, details
    FROM generate_series(1, %(copies)s) copy, synsets_finding
    WHERE run_id IN (SELECT id FROM workers_run WHERE is_current)
"""
PROPOSALS = """
    INSERT INTO synsets_proposal (run_id, synset_id, lemma, key, score, methods, evidence)
    SELECT run_id, synset_id, lemma || copy, key || copy, score * 0.99, methods, evidence
    FROM generate_series(1, %(copies)s) copy, synsets_proposal
    WHERE run_id IN (SELECT id FROM workers_run WHERE is_current)
    LIMIT greatest(%(proposals)s - (SELECT count(*) FROM synsets_proposal), 0)
"""
# The best proposals are rejected over the past year, each with its vote and its entry in the change log.
DECISIONS = """
    WITH closed AS (
        UPDATE synsets_proposal SET is_open = false WHERE id IN (
            SELECT id FROM synsets_proposal
            WHERE is_open AND run_id IN (SELECT id FROM workers_run WHERE is_current)
            ORDER BY score DESC LIMIT %(decisions)s
        ) RETURNING *, now() - id %% 365 * interval '1 day' AS at, nextval('lexicon_change_id_seq') AS change
    ), changes AS (
        INSERT INTO lexicon_change (id, actor_id, at, kind, subjects, after)
        SELECT change, %(user)s, at, 'review.rejected', ARRAY['synset:' || synset_id, 'word:' || lemma],
            jsonb_build_object('word', lemma, 'synset', synset_id) FROM closed
    ), votes AS (
        INSERT INTO synsets_vote (synset_id, lemma, key, score, methods, evidence, verdict, reason, spelling,
            reviewer_id, at, state, settles, change_id)
        SELECT synset_id, lemma, key, score, methods, evidence, 'rejected', '', lemma,
            %(user)s, at, 'counted', false, change FROM closed ON CONFLICT DO NOTHING
    )
    INSERT INTO synsets_decision (synset_id, lemma, key, score, methods, evidence, verdict, reason, spelling,
        decided_by_id, decided_at)
    SELECT synset_id, lemma, key, score, methods, evidence, 'rejected', '', lemma, %(user)s, at
    FROM closed ON CONFLICT DO NOTHING
"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--times", type=int, default=10, help="for members and findings")
    parser.add_argument("--proposals", type=int, default=1_100_000)
    parser.add_argument("--decisions", type=int, default=100_000)
    options = parser.parse_args()
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "warraq.settings")
    with site():
        from django.db import connection

        from lexicon.roles import system_user

        values = vars(options) | {"copies": options.times - 1, "user": system_user().pk}
        with connection.cursor() as cursor:
            for table, statement in (
                ("members", MEMBERS),
                ("findings", FINDINGS),
                ("proposals", PROPOSALS),
                ("decisions", DECISIONS),
            ):
                cursor.execute(statement, values)
                print(f"{cursor.rowcount:,} {table} added")
            cursor.execute("VACUUM ANALYZE")


if __name__ == "__main__":
    main()
