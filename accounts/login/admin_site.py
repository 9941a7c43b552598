"""Django's admin site, with our login rules."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest, HttpResponse

from accounts import credentials, sessions
from accounts.models import Credential
from accounts.session_store import KEPT_GUESTS
from core import rate_limits
from core.errors import ApiError
from core.rate_limits import address_of

PROOF_SECONDS = 12 * 3600


class Site(admin.AdminSite):
    site_header = site_title = "Tablée"

    def has_permission(self, request: HttpRequest) -> bool:
        """Needs a recent password, because sessions last a year and link codes copy them to other devices."""
        sessions.sync_user(request, log_in=False)
        return sessions.proved_within(request, PROOF_SECONDS) and super().has_permission(request)

    def login(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> HttpResponse:
        before = request.session.get(credentials.SESSION_KEY)
        try:
            if request.method == "POST":
                rate_limits.check_rate("login", address_of(request))
            response = super().login(request, extra_context)
        except ApiError as error:
            return HttpResponse(error.body().detail, "text/plain; charset=utf-8", 429, headers=error.headers)
        kept = request.session.get(KEPT_GUESTS, [])
        if before not in (request.session.get(credentials.SESSION_KEY), *kept):  # It was another account's.
            credentials.log_out(credentials.with_twins(Credential.objects.filter(id=before)))
        return response
