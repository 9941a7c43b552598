"""A list is `{results, next}`. DRF's own paginators would also count every row."""

from typing import Any, Generic, TypeVar

from msgspec import Struct
from rest_framework import serializers
from rest_framework.pagination import BasePagination
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param

from core.api.fields import QuerySerializer

Item = TypeVar("Item")


class Page(Struct, Generic[Item]):
    results: list[Item]
    next: str | None


class PageQuery(QuerySerializer):
    offset = serializers.IntegerField(default=0, min_value=0, max_value=1_000_000)


class OffsetPagination(BasePagination):
    """Pages of the view's `page_size`."""

    next: str | None = None

    def paginate_queryset(self, queryset: Any, request: Request, view: Any = None) -> list[Any]:
        start = PageQuery.read(request)["offset"]
        end = start + view.page_size
        rows = list(queryset[start : end + 1])
        if len(rows) > view.page_size:
            self.next = replace_query_param(request.build_absolute_uri(), "offset", end)
        return rows[: view.page_size]

    def get_paginated_response(self, data: Any) -> Response:
        return Response(Page(data, self.next))
