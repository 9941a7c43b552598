"""Two cases where Django's redirection to HTTPS would be wrong."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from config.network import LOOPBACK
from config.server import errors
from core.errors import ApiError


def avoid_wrong_redirects(view: errors.View) -> errors.View:
    def middleware(request: HttpRequest) -> HttpResponse:
        if settings.HTTPS and not request.is_secure():
            if split_domain_port(request.headers.get("Host", ""))[0] in LOOPBACK:
                # Loopback traffic stays on the machine, and browsers also treat it as secure.
                request.is_secure = lambda: True  # type: ignore[method-assign]
            elif request.headers.get("X-Forwarded-Proto") == "https":  # A redirect would loop.
                proxy = request.META.get("REMOTE_ADDR")
                message = format_lazy(
                    _("The proxy at {proxy} is not trusted. The host can add it to TABLEE_TRUSTED_PROXIES."),
                    proxy=proxy,
                )
                return errors.error_response(request, ApiError("invalid", message))
        return view(request)

    return middleware
