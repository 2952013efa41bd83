"""A site with a little of everything, for the checks that visit all of it."""

import pytest

from synsets.review.deciding import decide
from synsets.review.voting import Ruling
from tests.synsets.fixtures_review import BOOK, FLAG
from workers.launch import run_here


@pytest.fixture
def furnished(transactional_db, queue, desk, mapped, admin, lexicographer):
    decide(admin, Ruling(BOOK, "سِفْر", "accepted"))
    decide(lexicographer, Ruling(FLAG, "لِوَاء", "rejected", wants_second_opinion=True))
    run_here("load", admin, {"set": "demo"})
    for name in ("audit", "release"):
        run_here(name, admin)
