"""The door to Django's admin."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest, HttpResponse

from accounts import credentials, limits, sessions
from accounts.api.kit.endpoint import network_of
from accounts.models import Credential
from accounts.refusals import Refusal

PROOF_SECONDS = 12 * 3600


class Site(admin.AdminSite):
    site_header = site_title = "Tablée"

    def has_permission(self, request: HttpRequest) -> bool:
        """A player's session lasts a year and spreads by link codes. The admin wants today's password."""
        sessions.follow_credential(request, log_in=False)
        return sessions.proved_within(request, PROOF_SECONDS) and super().has_permission(request)

    def login(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> HttpResponse:
        before = request.session.get(credentials.SESSION_KEY)
        try:
            if request.method == "POST":
                limits.spend("login", network_of(request.META.get("REMOTE_ADDR", "")))
            response = super().login(request, extra_context)
        except Refusal as refusal:
            headers = {"Retry-After": refusal.retry_after}
            return HttpResponse(refusal.error().detail, "text/plain; charset=utf-8", 429, headers=headers)
        if request.session.get(credentials.SESSION_KEY) != before:  # This browser was another account.
            credentials.revoke(Credential.objects.filter(id=before))
        return response
