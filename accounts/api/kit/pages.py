"""Shapes that answers share."""

from datetime import datetime
from typing import Annotated, Generic, TypeVar

from msgspec import Meta, Struct
from rest_framework import serializers

from accounts.api.kit.fields import Query

Item = TypeVar("Item")
Time = Annotated[datetime, Meta(tz=True)]


class Page(Struct, Generic[Item]):
    results: list[Item]
    next: str | None


class PageQuery(Query):
    offset = serializers.IntegerField(default=0, min_value=0, max_value=1_000_000)
