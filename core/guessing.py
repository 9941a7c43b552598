"""Limits on wrong codes. A network address has a budget, and each caller there can spend only a part."""

from dataclasses import dataclass

from django.conf import settings
from django.http import HttpRequest

from core import rate_limits

SHARE = "wrong_code_of_one"


@dataclass(frozen=True)
class Guesser:
    """`caller` is easy to change, so it only spares the others at `address`, whose limit stops an attack."""

    address: str
    caller: str

    @classmethod
    def of(cls, request: HttpRequest, player_id: str | None = None) -> "Guesser":
        """A visitor is known by their CSRF cookie. Those who have no cookie count as one caller."""
        address = rate_limits.address_of(request)
        return cls(address, player_id or request.COOKIES.get(settings.CSRF_COOKIE_NAME, "")[:64])

    @property
    def key(self) -> str:
        return f"{self.address} {self.caller}"

    def check(self, *rates: str) -> None:
        """Call it before looking a code up: past a limit, a right code must look like a wrong one."""
        rate_limits.check_failures(SHARE, self.key)
        for rate in rates:
            rate_limits.check_failures(rate, self.address)

    def count_miss(self, *rates: str) -> None:
        rate_limits.check_rate(SHARE, self.key)
        for rate in rates:
            rate_limits.check_rate(rate, self.address)
