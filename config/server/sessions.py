"""A session lasts as long as its player keeps coming back."""

import time

from django.http import HttpRequest, HttpResponse

from config.server.errors import View

DAY = 24 * 3600


def renew_session(view: View) -> View:
    """Renews the session once a day: doing so at every request would turn each read into a write."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = view(request)
        session, today = request.session, int(time.time() // DAY)
        if session.accessed and session.keys() and session.get("renewed") != today:
            session["renewed"] = today
        return response

    return middleware
