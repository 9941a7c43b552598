"""HTTPS behind a proxy or a tunnel.

With an https TABLEE_PUBLIC_URL, Django's settings make the whole site secure. With a tunnel from the
host's page, only requests through it are, and the addresses at home go on answering over HTTP.
"""

from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.http.request import split_domain_port
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from accounts import credentials
from config.network import LOOPBACK
from config.server import errors
from core.api.headers import header
from core.errors import ApiError
from core.live_settings import live

# Proxies add these, except the last, which browsers send only over HTTPS.
SIGNS_OF_A_PROXY = ("X-Forwarded-For", "X-Real-IP", "Forwarded", "Via", "Sec-Fetch-Site")
UNKNOWN_ADDRESS = _(
    "This site was reached at an HTTPS address that it does not know."
    " Its host can give it on the host’s page, under Address, or set TABLEE_PUBLIC_URL to it."
)


def host_of(request: HttpRequest) -> str:
    """As it came. `request.get_host` would raise for a malformed one."""
    return header(request, "Host") or ""


def is_for_tunnel(request: HttpRequest) -> bool:
    return bool(tunnels := live.TUNNEL_URLS) and f"https://{host_of(request).lower()}" in tunnels


def why_a_redirect_would_loop(request: HttpRequest) -> Any:
    scheme = header(request, "X-Forwarded-Proto") or ""
    if "https" in scheme.lower():
        message = _("The proxy at {proxy} is not trusted. The host can add it to TABLEE_TRUSTED_PROXIES.")
        return format_lazy(message, proxy=request.META.get("REMOTE_ADDR"))
    # A request that came straight to this server would name its port.
    at_public_address = host_of(request) == settings.SECURE_SSL_HOST and settings.PORT != 80
    at_public_address = at_public_address or is_for_tunnel(request)
    if not scheme and (at_public_address or any(name in request.headers for name in SIGNS_OF_A_PROXY)):
        return _(
            "The proxy in front of this site does not say whether a request came by HTTPS."
            " The host can make it set X-Forwarded-Proto."
        )
    return None


def is_from_another_https_address(request: HttpRequest) -> bool:
    """Whether the CSRF check will refuse its origin, as it does behind a tunnel that rewrites Host."""
    if not (origin := header(request, "Origin") or "").startswith("https://"):
        return False
    own = (live.PUBLIC_URL, f"{request.scheme}://{host_of(request)}")
    has_token = credentials.claims_token(header(request, "Authorization") or "")
    is_checked = request.method not in errors.READ_METHODS and not has_token
    return is_checked and origin not in own


def explain_wrong_proxies(view: errors.View) -> errors.View:
    """Names the cause when a proxy and the settings disagree, where Django would loop or mislead."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if (settings.HTTPS or is_for_tunnel(request)) and not request.is_secure():
            if split_domain_port(host_of(request))[0] in LOOPBACK:
                # Loopback traffic stays on the machine, and browsers also treat it as secure.
                request.is_secure = lambda: True  # type: ignore[method-assign]
            elif request.path.rstrip("/") != "/healthz" and (cause := why_a_redirect_would_loop(request)):
                return errors.wrong_set_up(request, ApiError("invalid", cause))
        is_known = settings.HTTPS or is_for_tunnel(request)
        if not is_known and header(request, "X-Forwarded-Proto") == "https":
            return errors.wrong_set_up(request, ApiError("invalid", UNKNOWN_ADDRESS))
        if is_from_another_https_address(request):
            return errors.wrong_set_up(request, ApiError("forbidden", UNKNOWN_ADDRESS))
        return view(request)

    return middleware


def secure_tunnel(view: errors.View) -> errors.View:
    def middleware(request: HttpRequest) -> HttpResponse:
        if not is_for_tunnel(request):
            return view(request)
        if not request.is_secure():
            return HttpResponseRedirect(f"https://{host_of(request)}{request.get_full_path()}")
        response = view(request)
        for cookie in response.cookies.values():
            cookie["secure"] = True
        response.setdefault("Cross-Origin-Opener-Policy", "same-origin")
        return response

    return middleware
