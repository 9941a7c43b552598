"""The built app and the static files of Django's apps."""

import re

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import cache_control
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import conditional_page
from whitenoise.middleware import WhiteNoiseMiddleware
from whitenoise.responders import StaticFile

from config.previews.pages import tags_for
from config.server import errors
from core.errors import ApiError
from core.i18n import current_language

# What the page says where the app can't run. The build writes it in every language.
NOTICE = re.compile(r'<span lang="([^"]+)">[^<]*</span> ?')


class FilesMiddleware(WhiteNoiseMiddleware):  # type: ignore[misc]
    def serve(self, file: StaticFile, request: HttpRequest) -> HttpResponse:
        if request.method not in errors.READ_METHODS:
            return errors.read_only(request)
        response: HttpResponse = super().serve(file, request)
        return response


@csrf_exempt
@cache_control(no_cache=True, private=True)
@gzip_page
@conditional_page
@errors.refuse_writes
def app_page(request: HttpRequest) -> HttpResponse:
    """Every address of the app gets the same page, whose router does the rest.

    Only its language and its preview differ. The service worker keeps /index.html, which is the plain file.
    """
    try:
        page = (settings.WHITENOISE_ROOT / "index.html").read_text("utf-8")
    except FileNotFoundError:
        message = _("The app is not built: run 'make setup'.")
        return errors.error_response(request, ApiError("unavailable", message))
    get_token(request)
    page = _only_in(current_language(), page)
    response = HttpResponse(page.replace("</head>", f"{tags_for(request)}</head>", 1))
    if not (request.path == "/" or request.path.startswith("/rules/")):
        response["X-Robots-Tag"] = "noindex"
    return response


def _only_in(language: str, page: str) -> str:
    page = NOTICE.sub(lambda notice: notice[0] if notice[1] == language else "", page)
    return page.replace('<html lang="en">', f'<html lang="{language}">', 1)
