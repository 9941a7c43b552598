"""Serves the one script that may connect to another address. A worker has a policy of its own."""

from pathlib import Path

from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt

from config.host.address import tunnel_check
from config.server import errors
from core import site_addresses


@csrf_exempt
@never_cache
@errors.refuse_writes
def script(request: HttpRequest) -> HttpResponse:
    """It may reach where this browser could move to, or the address that the host is trying."""
    if ticket := tunnel_check.read("ticket", request.GET.get("ticket", "")):
        allowed = [ticket["address"], ticket["address"].replace("https", "wss", 1)]
    else:
        allowed = site_addresses.better_than(site_addresses.origin_of(request)) or ["'none'"]
    return HttpResponse(
        Path(__file__).with_suffix(".js").read_bytes(),
        content_type="text/javascript",
        headers={"Content-Security-Policy": f"default-src 'none'; connect-src {' '.join(allowed)}"},
    )
