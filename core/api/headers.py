from django.http.request import HttpHeaders
from rest_framework.request import Request


def header(request: Request, name: str) -> str | None:
    """For what every request is asked. `request.headers` would first copy all the others."""
    value: str | None = request.META.get(HttpHeaders.to_wsgi_name(name))
    return value
