"""Send generated requests to every operation of the API, and list those that crash it.

Needs a scratch home, to be deleted afterwards: no worker runs, so the generated jobs stay queued in it.
"""

import argparse
import json
import logging
import os
import time
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

import hypothesis
import schemathesis
from hypothesis import strategies

_SECONDS_EACH = 10  # after which an operation, such as a whole export, gets no more requests
# Revoking the token, or its owner's role, would shut the other operations out.
_LEFT_OUT = r"^/api/(tokens/|people/\{id\}/$)"


@dataclass(frozen=True, slots=True)
class Answer:
    operation: str
    status: int | str  # or the exception
    seconds: float
    request: str

    @property
    def is_crash(self) -> bool:
        return self.status not in range(200, 500) or self.status == 401


def fuzz(token: str, examples: int, real: Mapping[str, Any]) -> Iterator[Answer]:
    """In half of the requests, each parameter that `real` names takes that value, to get past "not found"."""
    from django.core.wsgi import get_wsgi_application
    from drf_spectacular.generators import SchemaGenerator

    described = json.loads(json.dumps(SchemaGenerator().get_schema(public=True), default=str))
    schema = schemathesis.openapi.from_dict(described)
    schema.app = get_wsgi_application()
    for found in schema.exclude(path_regex=_LEFT_OUT).get_all_operations():
        yield from _fuzz_operation(found.ok(), {"Authorization": f"Token {token}"}, examples, real)


def _fuzz_operation(operation: Any, headers: dict, examples: int, real: Mapping[str, Any]) -> list[Answer]:
    answers: list[Answer] = []
    cases = operation.as_strategy() | operation.as_strategy(
        generation_mode=schemathesis.GenerationMode.NEGATIVE
    )

    @hypothesis.settings(
        max_examples=examples,
        derandomize=True,
        deadline=None,
        database=None,
        suppress_health_check=list(hypothesis.HealthCheck),
    )
    @hypothesis.given(cases, strategies.booleans())
    def send(case: Any, is_real: bool) -> None:
        if sum(answer.seconds for answer in answers) < _SECONDS_EACH:
            answers.append(_send(_with_real_values(case, real) if is_real else case, headers))

    send()
    return answers


def _with_real_values(case: Any, real: Mapping[str, Any]) -> Any:
    own = {"id": real.get("synset") if case.path.startswith("/api/synsets/") else 1}
    for part in (case.path_parameters, case.query, case.body):
        if isinstance(part, dict):
            part.update({name: value for name, value in {**real, **own}.items() if name in part and value})
    return case


def _send(case: Any, headers: dict) -> Answer:
    began = time.monotonic()
    try:
        status = case.call(headers=headers).status_code
    except Exception as error:
        status = repr(error)
    request = repr((case.path_parameters, case.query, case.body))
    return Answer(case.operation.label, status, time.monotonic() - began, request)


def main() -> None:
    from warraq.session import site

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--examples", type=int, default=60, help="for each operation")
    options = parser.parse_args()
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "warraq.settings")
    with site():
        from lexicon.models import User
        from warraq.accounts.tokens import create_token

        logging.disable(logging.WARNING)
        admin = User.objects.get_or_create(username="benchmark", defaults={"role": "admin"})[0]
        real = dict.fromkeys(("word", "w", "q", "lemma"), "كتاب") | {
            "synset": "02870092-n",
            "text": 1,
            "name": "default",
        }
        answers = list(fuzz(create_token(admin, "fuzzing"), options.examples, real))
    for crash in {each.operation: each for each in answers if each.is_crash}.values():
        print(crash.operation, crash.status, crash.request[:500])
    for slow in sorted(answers, key=lambda each: -each.seconds)[:5]:
        print(f"{slow.seconds:.1f} s: {slow.operation} {slow.request[:200]}")
    operations, accepted = (
        {each.operation for each in answers},
        sum(each.status in range(200, 300) for each in answers),
    )
    print(f"{len(answers)} requests to {len(operations)} operations; {accepted} were accepted")
    print(f"{sum(each.is_crash for each in answers)} crashed")


if __name__ == "__main__":
    main()
