"""Shapes that answers share."""

from typing import Generic, TypeVar

from msgspec import Struct
from rest_framework import serializers

from core.api.fields import QuerySerializer

Item = TypeVar("Item")


class Page(Struct, Generic[Item]):
    results: list[Item]
    next: str | None


class PageQuery(QuerySerializer):
    offset = serializers.IntegerField(default=0, min_value=0, max_value=1_000_000)
