from functools import cache

from django.http.request import HttpHeaders, HttpRequest

_wsgi_name = cache(HttpHeaders.to_wsgi_name)


def header(request: HttpRequest, name: str) -> str | None:
    """For what every request is asked. `request.headers` would first copy all the others."""
    value: str | None = request.META.get(_wsgi_name(name))
    return value
