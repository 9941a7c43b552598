"""Copies of a row, to fill a database quickly."""

from copy import copy
from typing import Any, TypeVar

from django.db.models import Model

Row = TypeVar("Row", bound=Model)


def twin(row: Row, **changes: Any) -> Row:
    made = copy(row)
    made._state.fields_cache = {}
    vars(made).update(changes)
    return made
