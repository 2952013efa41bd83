"""A short run of generated requests. No worker runs, so no job does."""

from benchmarks.fuzzing import fuzz
from tests.synsets.fixtures_review import BOOK
from warraq.accounts.tokens import create_token


def test_no_generated_request_crashes_the_api(furnished, admin):
    answers = list(fuzz(create_token(admin, "fuzzing"), examples=6, real={"synset": BOOK, "word": "قطار"}))
    accepted = {answer.operation for answer in answers if answer.status in range(200, 300)}
    assert len(accepted) > len({answer.operation for answer in answers}) / 4
    assert [answer for answer in answers if answer.is_crash] == []
