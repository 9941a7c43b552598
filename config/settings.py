"""Django's settings. Those that a host may change come from the environment: see docs/settings.md."""

from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from csp.constants import NONE, SELF

from config import databases, environment, keys, mail, network, rates
from config.server import logs
from core.host_names import as_in_url

env = environment.read()

# The site

DATA_DIR = env.data_dir
KEY_IS_GIVEN = bool(env.TABLEE_SECRET_KEY)
SECRET_KEY = env.TABLEE_SECRET_KEY or keys.provisional_key(DATA_DIR)
IS_COPY = False  # A restored site sends nothing until it goes live. Set at the start.
HOST = env.TABLEE_HOST
PORT = env.TABLEE_PORT
PUBLIC_URL = env.TABLEE_PUBLIC_URL or network.local_url(HOST, PORT)
PUBLIC_HOST = urlsplit(PUBLIC_URL).hostname or ""
HTTPS = PUBLIC_URL.startswith("https://")
MDNS = env.TABLEE_MDNS
# config/host/address/ changes these in `live`. In each list, the address in use comes first.
HOME_URL = network.local_url(HOST, PORT)
NAME_URLS: list[str] = []
TUNNEL_URLS: list[str] = []
TUNNEL_NAMES_CLIENTS = False
REDIS_URL = env.REDIS_URL
REDIS_PREFIX = f"tablee{urlsplit(REDIS_URL).path}"  # Redis's numbered databases share its channels.
RATE_LIMITS = env.TABLEE_RATE_LIMITS
RATES = rates.RATES
BOT_DELAY = env.TABLEE_BOT_DELAY
# The longest that an automatic backup is kept, as players are told. None if the host makes their own.
BACKUP_DAYS = 40 if env.TABLEE_BACKUPS else None
BACKUP_FOLDER = env.TABLEE_BACKUP_FOLDER
# These win over what the host chooses on their page.
GIVEN_VARIABLES = env.model_fields_set | mail.MailVariables.read().model_fields_set

# Django

DEBUG = False
ROOT_URLCONF = "config.urls"
APPEND_SLASH = False
INSTALLED_APPS = [
    "accounts.apps.AdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "channels",
    "rest_framework",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "allauth",
    "allauth.account",
    "allauth.headless",
    "allauth.mfa",
    "accounts",
    "accounts.notices",
    "games.clubs",  # Before "games", so that a merge or an erasure locks clubs before tables.
    "games",
    "games.analysis",
    "games.chat",
    "games.ratings",
    "games.clubs.daily",
    "games.clubs.tournaments",
    "games.rescue",
    "games.clubs.screens",
    "config.host",
    "config.host.backups",
]
MIDDLEWARE = [
    "config.server.metrics.measure_requests",
    "config.server.https.explain_wrong_proxies",
    "config.server.https.secure_tunnel",
    "django.middleware.security.SecurityMiddleware",
    "config.server.content_policy.add_content_policy",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "config.server.hosts.refuse_unknown_hosts",
    "config.server.errors.refuse_large_bodies",
    "config.server.files.FilesMiddleware",
    "accounts.session_store.SessionMiddleware",
    "config.server.sessions.renew_session",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "allauth.account.middleware.AccountMiddleware",
]
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]
STATIC_URL = "/static/"
STATICFILES_DIRS = [Path(__file__).parent / "server" / "static"]
WHITENOISE_USE_FINDERS = True  # So a host never runs collectstatic.
WHITENOISE_ROOT = Path(__file__).parent / "dist"  # The built app.
WHITENOISE_AUTOREFRESH = env.WHITENOISE_AUTOREFRESH
# Vite names the files of assets/ after their content. Browsers must check the others at every load.
WHITENOISE_IMMUTABLE_FILE_TEST = r"^/assets/"
WHITENOISE_MAX_AGE = 0
WHITENOISE_ALLOW_ALL_ORIGINS = False
WHITENOISE_MIMETYPES = {".webmanifest": "application/manifest+json"}

LANGUAGE_CODE = "en"
LANGUAGES = [
    ("en", "English"),
    ("fr", "Français"),
    ("es", "Español"),
    ("de", "Deutsch"),
    ("it", "Italiano"),
    ("pt-br", "Português (Brasil)"),
]
LOCALE_PATHS = [Path(__file__).parent / "locale"]
TIME_ZONE = "UTC"

# Storage

DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
DATABASES = {"default": databases.django_settings(env.DATABASE_URL, DATA_DIR)}
REDIS_TIMEOUTS = {"socket_connect_timeout": 2, "socket_timeout": 2}
CACHES: dict[str, dict[str, Any]] = {
    "default": {
        "BACKEND": "django.core.cache.backends.redis.RedisCache",
        "LOCATION": REDIS_URL,
        "OPTIONS": REDIS_TIMEOUTS,
    }
    if REDIS_URL
    else {"BACKEND": "django.core.cache.backends.locmem.LocMemCache", "OPTIONS": {"MAX_ENTRIES": 50_000}}
}

# Security

ALLOWED_HOSTS = ["*"]  # config/server/hosts.py checks them.
GIVEN_HOSTS = [as_in_url(PUBLIC_HOST), *env.TABLEE_EXTRA_HOSTS]
OWN_HOSTS = network.own_hosts()
CSRF_TRUSTED_ORIGINS = [f"http://{name}:{PORT}" for name in network.LOOPBACK]
CSRF_TRUSTED_ORIGINS += [PUBLIC_URL] if env.TABLEE_PUBLIC_URL else []  # A number can pass to another machine.
CSRF_FAILURE_VIEW = "config.server.errors.csrf_failure"
TRUSTED_PROXIES = env.TABLEE_TRUSTED_PROXIES
SESSION_ENGINE = "accounts.session_store"
SESSION_COOKIE_NAME = keys.cookie_name(SECRET_KEY, DATABASES["default"]["NAME"])
MESSAGE_STORAGE = "django.contrib.messages.storage.session.SessionStorage"  # No cookie of its own.
SESSION_COOKIE_AGE = CSRF_COOKIE_AGE = 400 * 24 * 3600  # The longest that browsers allow.
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = HTTPS
SECURE_HSTS_SECONDS = 180 * 24 * 3600  # Django sends it over HTTPS only.
# They ask for HSTS on every subdomain, and those may be other sites.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
SECURE_SSL_HOST = urlsplit(PUBLIC_URL).netloc
SECURE_REDIRECT_EXEMPT = ["^healthz/?$"]
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if HTTPS else None  # Browsers complain of it on HTTP.
DATA_UPLOAD_MAX_MEMORY_SIZE = 64 * 1024
# One route takes a file, of 500 kB in base64.
FILE_BODY_PATH, FILE_BODY_BYTES = r"/api/v1/clubs/[\w-]+/name-list/", 700 * 1024
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "data:", "blob:"],
        "object-src": [NONE],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}

# The API and live updates

REST_FRAMEWORK = {
    "DEFAULT_SCHEMA_CLASS": "core.api.schema.AutoSchema",
    "DEFAULT_AUTHENTICATION_CLASSES": ["accounts.authentication.CredentialAuthentication"],
    "DEFAULT_PERMISSION_CLASSES": ["accounts.permissions.IsPlayer"],
    "DEFAULT_THROTTLE_CLASSES": ["accounts.permissions.PlayerThrottle"],
    "DEFAULT_PAGINATION_CLASS": "core.api.pagination.OffsetPagination",
    "DEFAULT_PARSER_CLASSES": ["core.api.json.Parser"],
    "DEFAULT_RENDERER_CLASSES": ["core.api.json.Renderer"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "core.api.json.AlwaysJSON",
    "DEFAULT_METADATA_CLASS": None,
    "EXCEPTION_HANDLER": "core.api.errors.handle_exception",
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Tablée",
    "DESCRIPTION": "Whatever a person can do in the app, a program can do here.",
    "VERSION": "1",
    "OAS_VERSION": "3.1.0",
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "ENABLE_DJANGO_DEPLOY_CHECK": False,
    "POSTPROCESSING_HOOKS": ["config.openapi.add_components"],
    "ENUM_GENERATE_CHOICE_DESCRIPTION": False,
}
# With no Redis there is one process, and nothing for a layer to carry.
CHANNEL_LAYERS: dict[str, Any] = {}
if REDIS_URL:
    # It extends RedisPubSubChannelLayer. RedisChannelLayer stops receiving after Redis restarts.
    CHANNEL_LAYERS["default"] = {
        "BACKEND": "core.pubsub.layer.ChannelLayer",
        "CONFIG": {"hosts": [REDIS_URL], "prefix": REDIS_PREFIX},
    }

# Accounts

INVITED_ONLY = env.TABLEE_INVITED_ONLY
AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["accounts.login.passwords.Backend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ["MinimumLength", "CommonPassword"]
]
PASSWORD_RESET_TIMEOUT = 24 * 3600
HEADLESS_ONLY = True
HEADLESS_CLIENTS = ["browser"]
HEADLESS_FRONTEND_URLS = {"account_reset_password_from_key": PUBLIC_URL + "/reset#{key}"}
ACCOUNT_ADAPTER = "accounts.login.adapters.AccountAdapter"
ACCOUNT_SIGNUP_FIELDS = ["username*", "password1*", "email"]
ACCOUNT_CHANGE_EMAIL = True  # One address at a time.
ACCOUNT_PREVENT_ENUMERATION = "strict"
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False
ACCOUNT_RATE_LIMITS = MFA_RATE_LIMITS = False  # Ours apply first, and work without Redis.
MFA_ADAPTER = "accounts.login.adapters.PasskeyAdapter"
MFA_SUPPORTED_TYPES = ["webauthn"]
MFA_PASSKEY_LOGIN_ENABLED = MFA_ALLOW_UNVERIFIED_EMAIL = True

# Operations

LOGGING = logs.configuration(env.TABLEE_LOG_LEVEL, env.TABLEE_LOG_FORMAT)
METRICS_HOST = env.TABLEE_METRICS_HOST
METRICS_PORT = env.TABLEE_METRICS_PORT

# Mail

_mail = mail.django_settings(PUBLIC_HOST)
MAIL_ENABLED = "EMAIL_HOST" in _mail
globals().update(_mail)

# Push services and webhooks

PUBLIC_RECEIVERS = env.TABLEE_PUBLIC_RECEIVERS
PRIVATE_RECEIVERS = env.TABLEE_PRIVATE_RECEIVERS

# Background work

# Each queue, with its number of threads in `tablee serve` and `tablee worker`.
QUEUES = {"clock": 3, "notices": 4, "slow": 1}
CELERY_TASK_QUEUES = {name: {"exchange": name, "routing_key": name} for name in QUEUES}
CELERY_BROKER_URL = REDIS_URL or "memory://localhost"
CELERY_BROKER_TRANSPORT_OPTIONS = (
    # The sweep finds the work of a lost task, so queuing one fails at once when Redis is away.
    {"socket_connect_timeout": 2, "socket_timeout": 5, "max_retries": 0}
    if REDIS_URL
    else {"polling_interval": 0.1}
)
CELERY_TASK_PUBLISH_RETRY = False
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_WORKER_PREFETCH_MULTIPLIER = 1
CELERY_WORKER_CONCURRENCY = 4  # With one for each core, a single slow task could stop the clock.
CELERY_IMPORTS = ["config.server.safety_copies", "games.tables.tasks"]
CELERY_TASK_IGNORE_RESULT = True
CELERY_TASK_DEFAULT_QUEUE = "slow"
CELERY_TASK_ROUTES = {
    "games.tables.tasks.sweep": {"queue": "clock"},
    "games.tables.tasks.run_due_work": {"queue": "clock"},
    "games.clubs.tournaments.tasks.*": {"queue": "clock"},
    "accounts.tasks.send_email": {"queue": "notices"},
    "accounts.notices.*": {"queue": "notices"},
}
CELERY_WORKER_CONSUMER = "config.server.workers:Consumer"
CELERY_BEAT_SCHEDULER = "config.server.workers:Scheduler"
CELERY_BEAT_SCHEDULE: dict[str, dict[str, Any]] = {
    "sweep": {"task": "games.tables.tasks.sweep", "schedule": 1, "options": {"expires": 5}},
    "tournaments": {"task": "games.clubs.tournaments.tasks.sweep", "schedule": 1, "options": {"expires": 5}},
    "notices": {"task": "accounts.notices.tasks.sweep", "schedule": 2, "options": {"expires": 5}},
    "reviews": {"task": "games.analysis.tasks.write_reviews", "schedule": 15, "options": {"expires": 15}},
    "deals": {"task": "games.clubs.daily.tasks.close_deals", "schedule": 15, "options": {"expires": 15}},
    "deal notices": {"task": "games.clubs.daily.tasks.tell_of_deals", "schedule": 300},
    "seat claims": {"task": "games.rescue.tasks.sweep", "schedule": 2, "options": {"expires": 5}},
    "abandoned tables": {"task": "games.tables.tasks.delete_abandoned_tables", "schedule": 60},
    "old retries": {"task": "games.analysis.tasks.delete_old_retries", "schedule": 3600},
    "old browsers": {"task": "accounts.tasks.delete_expired_browsers", "schedule": 6 * 3600},
    "old screens": {"task": "games.clubs.screens.tasks.delete_old_screens", "schedule": 3600},
    "old reports": {"task": "games.chat.tasks.delete_expired_reports", "schedule": 3600},
    "journal": {"task": "accounts.tasks.empty_journal", "schedule": 600},
    "old answers": {"task": "accounts.tasks.delete_expired_answers", "schedule": 600},
    "backups": {"task": "config.host.backups.tasks.sweep", "schedule": 15, "options": {"expires": 60}},
    "old copies": {"task": "config.server.safety_copies.delete_expired", "schedule": 3600},
    "old notices": {"task": "accounts.notices.tasks.prune", "schedule": 3600, "options": {"queue": "slow"}},
}
