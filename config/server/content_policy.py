"""Sends the Content-Security-Policy. It never changes, and django-csp would build it for each response."""

from csp.constants import HEADER
from csp.utils import build_policy
from django.http import HttpRequest, HttpResponse

from config.server.errors import View


def add_content_policy(view: View) -> View:
    policy = build_policy()

    def middleware(request: HttpRequest) -> HttpResponse:
        response = view(request)
        response.setdefault(HEADER, policy)
        return response

    return middleware
