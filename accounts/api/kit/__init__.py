"""What every route is made of."""

from accounts.api.kit.endpoint import Endpoint
from accounts.api.kit.fields import Choice, Flag, Id, Input, Moment, Name, Object, Query, Text, Whole
from accounts.api.kit.pages import Page, PageQuery, Time

__all__ = [
    "Choice",
    "Endpoint",
    "Flag",
    "Id",
    "Input",
    "Moment",
    "Name",
    "Object",
    "Page",
    "PageQuery",
    "Query",
    "Text",
    "Time",
    "Whole",
]
