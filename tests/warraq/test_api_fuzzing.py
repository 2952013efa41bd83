"""Send generated requests to every operation of the API. No worker runs, so no job does."""

import json

import hypothesis
import schemathesis
from django.core.wsgi import get_wsgi_application
from drf_spectacular.generators import SchemaGenerator

from warraq.accounts.tokens import create_token

EXAMPLES = 6


def test_no_generated_request_crashes_the_api(furnished, admin):
    schema = schemathesis.openapi.from_dict(
        json.loads(json.dumps(SchemaGenerator().get_schema(public=True), default=str))
    )
    schema.app = get_wsgi_application()
    headers, crashes = {"Authorization": f"Token {create_token(admin, 'fuzzing')}"}, {}
    # Revoking the token would shut the other operations out.
    operations = [found.ok() for found in schema.exclude(path_regex="^/api/tokens/").get_all_operations()]
    answered = set()
    for operation in operations:

        @hypothesis.settings(max_examples=EXAMPLES, suppress_health_check=list(hypothesis.HealthCheck))
        @hypothesis.given(
            operation.as_strategy()
            | operation.as_strategy(generation_mode=schemathesis.GenerationMode.NEGATIVE)
        )
        def send(case):
            try:
                status = case.call(headers=headers).status_code
            except Exception as error:
                status = repr(error)
            if status in range(200, 300):
                answered.add(case.operation.label)
            if status not in range(200, 500) or status == 401:
                crashes[case.operation.label] = (status, case.path_parameters, case.query, case.body)

        send()
    assert len(answered) > len(operations) / 4
    assert not crashes, "\n".join(map(str, crashes.items()))
