"""Django's sessions, changed so that neither a lost reply nor a cookie of another site logs a browser out."""

from collections.abc import Mapping, Sequence
from typing import Any, Self

from django.conf import settings
from django.contrib.sessions import middleware
from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from core.sql import Columns

COOKIE_PREFIX = "tablee_"
MAX_COOKIES = 20
# The key that this session replaces, or "". It is there until the browser has used the new key.
REPLACES = "replaces"
# The credentials of the guests who were here before someone else logged in.
KEPT_GUESTS = "kept_guests"
SESSIONS = Columns(Session)


class SessionStore(db.SessionStore):  # Django signs a session with the name of this class.
    def __init__(self, session_key: str | None = None, other_keys: Sequence[str] = ()) -> None:
        super().__init__(session_key)
        self.cookie, self.other_keys = session_key, other_keys

    @classmethod
    def of_browser(cls, cookies: Mapping[str, str]) -> Self:
        """Also tries the names that the cookie had in 1.0.0, or before the site's database was moved."""
        names = [settings.SESSION_COOKIE_NAME, "sessionid"]
        names += sorted(name for name in cookies if name.startswith(COOKIE_PREFIX))
        keys = [*dict.fromkeys(cookies[name] for name in names if cookies.get(name, "").isalnum())]
        return cls(keys[0], keys[1:MAX_COOKIES]) if keys else cls()

    @classmethod
    def stored(cls, session_key: str) -> Self:
        """A session that is not known to have reached its browser."""
        session = cls(session_key)
        session.cookie = None
        return session

    def _get_session_from_db(self) -> Session | None:
        """As Django's, without the ORM: each request of a browser asks."""
        for session in SESSIONS.select("session_key", [self.session_key or ""]):
            if session.expire_date > timezone.now():
                return session
        self._session_key = None
        return None

    def load(self) -> dict[str, Any]:
        data = super().load()
        if not self.session_key and self.other_keys:
            known = Session.objects.filter(pk__in=self.other_keys).values_list("pk", flat=True)
            self._session_key = known.first()
            data = super().load() if self.session_key else {}
        if self.cookie and REPLACES in data:
            self.delete(data.pop(REPLACES))
            Session.objects.filter(pk=self.session_key).update(session_data=self.encode(data))
        return data

    def cycle_key(self) -> None:
        """The old key stays as it was until the new one is used, since the reply may never arrive."""
        if REPLACES in self:
            return super().cycle_key()  # The browser has never had this key.
        self[REPLACES] = self.session_key or ""
        return self.create()

    def keep_only_guests(self) -> None:
        kept = self.get(KEPT_GUESTS, [])
        self.clear()
        self[KEPT_GUESTS] = kept

    def flush(self) -> None:
        if self.get(KEPT_GUESTS):
            self.keep_only_guests()
        else:
            super().flush()


def log_out_replaced_key(request: HttpRequest) -> None:
    """For when a copy of the old cookie must open nothing, even if the reply is lost. It keeps its guests."""
    if (old := SessionStore.stored(request.session.get(REPLACES, ""))).get(KEPT_GUESTS):
        old.keep_only_guests()
        old.save()
    else:
        old.delete()


class SessionMiddleware(middleware.SessionMiddleware):
    def process_request(self, request: HttpRequest) -> None:
        request.session = SessionStore.of_browser(request.COOKIES)

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        session, name = request.session, settings.SESSION_COOKIE_NAME
        if session.accessed and session.keys() and session.session_key != request.COOKIES.get(name):
            session.modified = True  # It came under another name, and is set under ours.
        if not session.modified:
            # Django would delete an unknown session's cookie, which a parallel login may have replaced.
            request.COOKIES.pop(name, None)
        return super().process_response(request, response)
