"""Two cases where Django's redirection to HTTPS would be wrong."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port

from accounts.refusals import Refusal
from config.network import LOOPBACK
from config.web import errors


def before_redirecting(view: errors.View) -> errors.View:
    def middleware(request: HttpRequest) -> HttpResponse:
        if settings.HTTPS and not request.is_secure():
            if split_domain_port(request.headers.get("Host", ""))[0] in LOOPBACK:
                # Nothing leaves the machine, and browsers count it as secure too.
                request.is_secure = lambda: True  # type: ignore[method-assign]
            elif request.headers.get("X-Forwarded-Proto") == "https":  # It would go round for ever.
                proxy = request.META.get("REMOTE_ADDR")
                en = f"The proxy at {proxy} is not trusted. The host can add it to TABLEE_TRUSTED_PROXIES."
                fr = f"Le proxy {proxy} est inconnu. L’hôte peut l’ajouter à TABLEE_TRUSTED_PROXIES."
                return errors.answer(request, Refusal("invalid", en=en, fr=fr))
        return view(request)

    return middleware
