"""Serializers that refuse what DRF would let through: unknown keys, and values of a near type."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any, NoReturn

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from accounts.names import MAX_NAME, tidy_name
from accounts.words import say


def _wrong(*, en: str, fr: str) -> NoReturn:
    raise serializers.ValidationError(say(en=en, fr=fr))


class Input(serializers.Serializer[Any]):
    # A request's body. A docstring here would describe every body in the schema.

    def to_internal_value(self, data: Any) -> Any:
        if isinstance(data, Mapping) and (unknown := [key for key in data if key not in self.fields]):
            message = say(en="There is no such field.", fr="Ce champ n’existe pas.")
            raise serializers.ValidationError({key[:MAX_NAME]: [message] for key in unknown[:5]})
        return super().to_internal_value(data)


class Query(serializers.Serializer[Any]):
    """A query string. Its values are all text, so it takes DRF's own fields."""


class Text(serializers.CharField):
    def to_internal_value(self, data: Any) -> str:
        if not isinstance(data, str):
            _wrong(en="This must be text.", fr="Il faut du texte.")
        return super().to_internal_value(data)


class Id(Text):
    def __init__(self, **options: Any) -> None:
        super().__init__(max_length=64, **options)


@extend_schema_field({"type": "string", "minLength": 1, "maxLength": MAX_NAME})
class Name(Text):
    def run_validation(self, data: Any = serializers.empty) -> Any:
        if isinstance(data, str):
            data = tidy_name(data)
            if not 1 <= len(data) <= MAX_NAME:
                _wrong(
                    en=f"A name is 1 to {MAX_NAME} characters.",
                    fr=f"Un nom fait de 1 à {MAX_NAME} caractères.",
                )
        return super().run_validation(data)


class Whole(serializers.IntegerField):
    def to_internal_value(self, data: Any) -> int:
        if type(data) is not int:
            _wrong(en="This must be a whole number.", fr="Il faut un nombre entier.")
        return data


class Flag(serializers.BooleanField):
    def to_internal_value(self, data: Any) -> bool:
        if type(data) is not bool:
            _wrong(en="This must be true or false.", fr="Il faut true ou false.")
        return data


class Choice(serializers.ChoiceField):
    def to_internal_value(self, data: Any) -> Any:
        if not any(type(choice) is type(data) and choice == data for choice in self.choices):
            among = ", ".join(map(str, self.choices))
            _wrong(en=f"This must be one of: {among}.", fr=f"Il faut choisir parmi : {among}.")
        return data


class Moment(serializers.DateTimeField):
    def to_internal_value(self, value: Any) -> datetime:
        if not isinstance(value, str):
            _wrong(en="This must be a time in ISO 8601.", fr="Il faut une date au format ISO 8601.")
        return super().to_internal_value(value)


@extend_schema_field({"type": "object", "additionalProperties": True})
class Object(serializers.Field[Any, Any, Any, Any]):
    """A JSON object whose inside is checked elsewhere."""

    def to_internal_value(self, data: Any) -> Any:
        if not isinstance(data, dict):
            _wrong(en="This must be a JSON object.", fr="Il faut un objet JSON.")
        return data

    def to_representation(self, value: Any) -> Any:
        return value
