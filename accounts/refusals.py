"""The one way to say no, whether the request came by route or by socket."""

from collections.abc import Mapping

from msgspec import UNSET, Struct, UnsetType

from accounts.words import say

STATUS = {
    "invalid": 400,
    "not_authenticated": 401,
    "forbidden": 403,
    "not_found": 404,
    "method_not_allowed": 405,
    "stale_decision": 409,
    "already_answered": 409,
    "not_your_turn": 409,
    "table_full": 409,
    "wrong_status": 409,
    "too_large": 413,
    "unsupported_media_type": 415,
    "illegal_move": 422,
    "rate_limited": 429,
    "server_error": 500,
    "unavailable": 503,
}


class Error(Struct):
    """`detail` is a sentence for a person, in their language. `fields` names the fields at fault."""

    code: str
    detail: str
    fields: dict[str, list[str]] | UnsetType = UNSET


class Refusal(Exception):
    def __init__(
        self,
        code: str,
        *,
        en: str,
        fr: str,
        field: str | None = None,
        fields: Mapping[str, list[str]] | None = None,
        retry_after: int | None = None,
    ) -> None:
        super().__init__(en)
        self.code, self.status = code, STATUS[code]
        self.en, self.fr = en, fr
        self.field, self.fields, self.retry_after = field, fields, retry_after

    def error(self, language: str | None = None) -> Error:
        detail = say(en=self.en, fr=self.fr, language=language)
        fields = {self.field: [detail]} if self.field else dict(self.fields or {})
        return Error(self.code, detail, fields or UNSET)


def not_found() -> Refusal:
    return Refusal("not_found", en="There is nothing at this address.", fr="Il n’y a rien à cette adresse.")


def not_authenticated() -> Refusal:
    return Refusal(
        "not_authenticated",
        en="We don’t know who you are. Enter a name or log in.",
        fr="On ne sait pas qui tu es. Entre un prénom ou connecte-toi.",
    )


def unavailable() -> Refusal:
    return Refusal(
        "unavailable",
        en="The server can’t reach or write its database just now. Try again in a moment.",
        fr="Le serveur n’arrive pas à lire ou à écrire ses données. Réessaie dans un instant.",
        retry_after=2,
    )
