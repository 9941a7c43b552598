"""The built app and the static files of Django's apps, served by WhiteNoise."""

from functools import cache, lru_cache
from pathlib import Path

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.utils.translation import gettext_lazy as _
from django.views.decorators.csrf import csrf_exempt
from whitenoise import WhiteNoise
from whitenoise.middleware import WhiteNoiseMiddleware
from whitenoise.responders import StaticFile

from config.server import errors
from core.errors import ApiError

SERVER_PREFIXES = ("/api/", "/_allauth/")


@cache
def django_files() -> dict[str, StaticFile]:
    files: dict[str, StaticFile] = WhiteNoiseMiddleware().files
    return files


@lru_cache(maxsize=1)
def index_build(folder: Path, *changed_at: int) -> dict[str, StaticFile]:
    # Vite names what is in assets/ after its content. The rest must be checked at every load.
    site = WhiteNoise(
        None,
        root=folder,
        max_age=0,
        allow_all_origins=False,
        immutable_file_test=r"^/assets/",
        mimetypes={".webmanifest": "application/manifest+json"},
    )
    files: dict[str, StaticFile] = site.files
    return files


def app_files() -> dict[str, StaticFile]:
    """Indexed again after each build, so that a rebuilt app needs no restart."""
    folder = settings.APP_DIR
    try:
        return index_build(folder, *(path.stat().st_mtime_ns for path in (folder, *folder.iterdir())))
    except FileNotFoundError:
        return {}


def send(file: StaticFile, request: HttpRequest) -> HttpResponse:
    response: HttpResponse = WhiteNoiseMiddleware.serve(file, request)
    response.block_size = 256 * 1024  # type: ignore[attr-defined]
    return response


def serve_files(view: errors.View) -> errors.View:
    """A middleware, so that files pass by sessions and languages, and carry no Vary header of theirs."""

    def middleware(request: HttpRequest) -> HttpResponse:
        path = request.path_info
        if path.startswith(SERVER_PREFIXES):
            return view(request)
        file = (django_files() if path.startswith(settings.STATIC_URL) else app_files()).get(path)
        if not file:
            return view(request)
        return send(file, request) if request.method in errors.READING else errors.read_only(request)

    return middleware


@csrf_exempt
def app_page(request: HttpRequest) -> HttpResponse:
    """Every address of the app gets the same page, whose router does the rest."""
    if request.method not in errors.READING:
        return errors.read_only(request)
    if not (page := app_files().get("/index.html")):
        message = _("The app is not built: run 'make setup'.")
        return errors.answer(request, ApiError("unavailable", message))
    get_token(request)
    response = send(page, request)
    response["Cache-Control"] = "no-cache, private"
    return response
