"""The site's settings, with a header on each reply that says how many queries it took."""

from collections.abc import Callable
from typing import Any

from django.db import connection

from warraq.settings import *  # noqa: F403
from warraq.settings import MIDDLEWARE as _MIDDLEWARE

MIDDLEWARE = [f"{__name__}.count_queries", *_MIDDLEWARE]


def count_queries(respond: Callable[[Any], Any]) -> Callable[[Any], Any]:
    def counted(request: Any) -> Any:
        queries = []

        def count(execute: Callable[..., Any], *query: Any) -> Any:
            queries.append(query)
            return execute(*query)

        with connection.execute_wrapper(count):
            response = respond(request)
        response["Queries"] = len(queries)
        return response

    return counted
