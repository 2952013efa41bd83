"""Time a first concordance page, with its total and counts by century, beside Postgres full-text search.

Usage, in the home that `benchmarks.indexing load` filled: python -m benchmarks.concordance
The first run copies every paragraph into a table of its own, which takes a few minutes, and leaves it there.
"""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial

from warraq.session import site

WORDS = ("تلفون", "تلغراف", "قهوة", "سيارة", "مدينة", "كتاب", "قال", "الله")
ROUNDS, LINES = 9, 50

# Postgres at its best: stored vectors, a GIN index, and indexed dates in the same table.
PREPARE = (
    "SET maintenance_work_mem = '512MB'",
    "CREATE UNLOGGED TABLE benchmark_paragraph AS"
    " SELECT row_number() OVER () AS id, year_ah, (year_ah + 99) / 100 AS century, paragraph,"
    " to_tsvector('arabic', paragraph) AS vector FROM corpus_text, LATERAL string_to_table("
    " (SELECT string_agg(content, '' ORDER BY number) FROM corpus_block WHERE text_id = corpus_text.id),"
    " E'\\n') AS paragraph",
    "CREATE INDEX ON benchmark_paragraph USING gin (vector)",
    "CREATE INDEX ON benchmark_paragraph (year_ah, id)",
    "VACUUM ANALYZE benchmark_paragraph",
)
MATCHING = "FROM benchmark_paragraph WHERE vector @@ plainto_tsquery('arabic', %(word)s)"
BY_CENTURY = f"SELECT century, count(*) {MATCHING} GROUP BY century"
FIRST_PAGE = (
    "SELECT year_ah, ts_headline('arabic', paragraph, plainto_tsquery('arabic', %(word)s))"
    f" FROM (SELECT year_ah, paragraph {MATCHING} ORDER BY year_ah, id LIMIT {LINES}) AS page"
)


def milliseconds(work: Callable[[], object], rounds: int = ROUNDS) -> float:
    times = []
    for _ in range(rounds):
        started = time.perf_counter()
        work()
        times.append(time.perf_counter() - started)
    return statistics.median(times) * 1000


def with_warraq(word: str) -> int:
    from corpus.concordance.lines import lines_of
    from corpus.concordance.summary import summarise
    from corpus.current import current_corpus
    from corpus.index.hits import Hits
    from corpus.index.query import Query
    from corpus.index.search import search

    result = search(current_corpus(), Query(word))
    lines_of(Hits(result)[:LINES])
    return summarise(result).total


def with_postgres(word: str) -> int:
    from django.db import connection

    with connection.cursor() as cursor:
        cursor.execute(FIRST_PAGE, {"word": word})
        cursor.fetchall()
        cursor.execute(BY_CENTURY, {"word": word})
        return sum(count for _, count in cursor.fetchall())


def compare() -> None:
    from django.db import connection

    with connection.cursor() as cursor:
        for statement in () if "benchmark_paragraph" in connection.introspection.table_names() else PREPARE:
            cursor.execute(statement)
        cursor.execute("SET work_mem = '256MB'; SET jit = off")
    print("word, Warraq's uses and ms, Postgres's paragraphs and ms, ratio")
    for word in WORDS:
        uses, paragraphs = with_warraq(word), with_postgres(word)
        ours, theirs = milliseconds(partial(with_warraq, word)), milliseconds(partial(with_postgres, word))
        print(f"{word}\t{uses:,}\t{ours:.1f}\t{paragraphs:,}\t{theirs:.1f}\t{theirs / ours:.1f}", flush=True)


def time_command() -> None:
    for word in ("تلغراف", "قال"):
        command = [sys.executable, "manage.py", "search", word, "--json"]
        taken = milliseconds(partial(subprocess.run, command, capture_output=True, check=True), 3)
        print(f"warraq search {word} --json\t{taken:.0f}")


if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "warraq.settings")
    with site():
        compare()
        time_command()
