"""Page the long queues in the API, whose views have quicker ways to count them."""

from typing import Any

from rest_framework import serializers
from rest_framework.pagination import PageNumberPagination
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param

from lexicon.api.checking import checked
from synsets.review.paging import LAST_PAGE, page_of


class PageQuery(serializers.Serializer[Any]):
    page = serializers.IntegerField(min_value=1, max_value=LAST_PAGE, default=1)


class LongPagination(PageNumberPagination):
    """For a view with a method `count`."""

    page_size_query_param, max_page_size = "page_size", 1000

    def paginate_queryset(self, queryset: Any, request: Request, view: Any = None) -> list[Any]:
        self.request, self.view, size = request, view, self.get_page_size(request) or 0
        asked = checked(PageQuery, request.query_params)
        self.slice = page_of(queryset, asked["page"], size)
        return self.slice.rows

    def get_paginated_response(self, data: Any) -> Response:
        links = {"next": self.slice.next, "previous": self.slice.previous}
        here = self.request.build_absolute_uri() if self.request else ""
        addresses = {name: page and replace_query_param(here, "page", page) for name, page in links.items()}
        return Response({"count": self.view.count(), **addresses, "results": data})
