"""Every setting, read from the environment. docs/running.md lists the variables."""

from pathlib import Path
from urllib.parse import urlsplit

import django_stubs_ext
from csp.constants import NONE, SELF
from django.conf import global_settings

from config import environment
from config.addresses import Address, allowed_hosts, origin_of

django_stubs_ext.monkeypatch()

BASE_DIR = Path(__file__).resolve().parent.parent
DATA_DIR = environment.data_folder()
SECRET_KEY = environment.secret_key(DATA_DIR)
DEBUG = environment.switch("PAIZHUO_DEBUG", default=False)
PAIZHUO_THROTTLE = environment.switch("PAIZHUO_THROTTLE", default=True)
PAIZHUO_REVIEW_ALL = environment.switch("PAIZHUO_REVIEW_ALL", default=True)
PAIZHUO_WEB_THREADS = 12

# The address. Where none is given, `serve` puts in the one that it listens on.

PAIZHUO_URL_IS_SET = bool(environment.text("PAIZHUO_URL"))
PAIZHUO_URL = origin_of(environment.text("PAIZHUO_URL") or Address().url)
ALLOWED_HOSTS = allowed_hosts(PAIZHUO_URL)
CSRF_TRUSTED_ORIGINS = [PAIZHUO_URL] if PAIZHUO_URL_IS_SET else []
CSRF_FAILURE_VIEW = "config.errors.csrf_failure"
if PAIZHUO_URL.startswith("https:"):
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_SSL_HOST = urlsplit(PAIZHUO_URL).netloc
    SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
    # HSTS cannot be taken back from a browser, so it is brief and for this host alone. The domain may have other uses.
    SECURE_HSTS_SECONDS = 30 * 24 * 3600
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
else:
    SECURE_CROSS_ORIGIN_OPENER_POLICY = None  # Over plain HTTP a browser only complains of it.

# The application

INSTALLED_APPS = [
    "games",
    "accounts",
    "django.contrib.admin.apps.SimpleAdminConfig",  # Ours is its own site, and discovery would import openpyxl.
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django.contrib.humanize",
    "rest_framework",
    "drf_spectacular",
    "drf_spectacular_sidecar",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "config.static.GZipMiddleware",
    "config.static.StaticFilesMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "accounts.middleware.PlayerMiddleware",
    "accounts.stale_pages.StalePageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]
ROOT_URLCONF = "config.urls"
DATA_UPLOAD_MAX_MEMORY_SIZE = 2 * 1024 * 1024

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [BASE_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.template.context_processors.i18n",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
            # The tags that belong to one feature. Those that all share are in games/templatetags.
            "libraries": {
                "coach": "games.replays.templatetags",
                "events": "games.events.templatetags",
                "faces": "games.site.templatetags.faces",
                "frame": "games.site.templatetags.frame",
                "grades": "games.points.templatetags",
                "health": "games.ops.templatetags",
                "listings": "games.site.templatetags.listings",
                "notices": "games.notices.templatetags",
                "pad": "games.pad.templatetags",
                "table": "games.site.templatetags.table",
            },
        },
    },
]
STATIC_URL = "/static/"
STORAGES = global_settings.STORAGES | {"staticfiles": {"BACKEND": "config.static.VersionedStorage"}}
WHITENOISE_USE_FINDERS = True
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "data:"],
        "object-src": [NONE],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    },
}

# Functions that a package calls but may not import, since they belong to one above it.

PAIZHUO_SIGN_UP_POLICY = "games.site.selectors.sign_up.may_sign_up"
PAIZHUO_INVITATION_FINDER = "games.site.selectors.sign_up.invited_to"
PAIZHUO_EVENT_MEMBERSHIP = "games.events.selectors.membership.is_member"

# Accounts and languages

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["accounts.backends.PlayerBackend"]
AUTH_PASSWORD_VALIDATORS = [{"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"}]
LOGIN_URL = "accounts:sign_in"
LOGIN_REDIRECT_URL = LOGOUT_REDIRECT_URL = "home"
# For a guest, the session is the account. Browsers keep no cookie for longer.
SESSION_COOKIE_AGE = 400 * 24 * 3600

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("zh-hans", "简体中文"), ("zh-hant", "繁體中文")]
LANGUAGE_COOKIE_AGE = SESSION_COOKIE_AGE
LOCALE_PATHS = [BASE_DIR / "config" / "locale"]
FORMAT_MODULE_PATH = "config.formats"
TIME_ZONE = "UTC"

# The REST API

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "accounts.authentication.BearerAuthentication",
        "rest_framework.authentication.SessionAuthentication",
    ],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated"],
    "DEFAULT_THROTTLE_CLASSES": ["accounts.limits.ApiThrottle"],
    "DEFAULT_PARSER_CLASSES": ["config.rest.parsers.BoundedJSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_SCHEMA_CLASS": "config.rest.schema.Schema",
    "EXCEPTION_HANDLER": "config.rest.errors.handle_exception",
    "TEST_REQUEST_DEFAULT_FORMAT": "json",
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Paizhuo",
    "DESCRIPTION": (
        "Play Big Two and Red Ten. To start, send a name to `POST /api/v1/accounts/`, enter the token that it answers "
        "under **Authorize**, and open a table with `POST /api/v1/tables/`."
    ),
    "VERSION": "1",
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "COMPONENT_SPLIT_REQUEST": True,
    "ENUM_NAME_OVERRIDES": {
        "TableStatusEnum": "games.play.models.tables.Table.Status",
        "PadStatusEnum": ["waiting", "counted", "voided", "dropped", "expired"],
        "ReviewStatusEnum": ["pending", "ready", "failed"],
    },
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
}

# The database

DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
if _database := environment.postgresql():
    _database["OPTIONS"] = {
        "connect_timeout": 3,
        "pool": {"min_size": 1, "max_size": PAIZHUO_WEB_THREADS + 8, "timeout": 3, "reconnect_timeout": 1},
        **_database.get("OPTIONS", {}),
    }
    DATABASES = {"default": _database | {"ENGINE": "config.databases.postgresql"}}
else:
    DATABASES = {
        "default": {
            "ENGINE": "config.databases.sqlite",
            "NAME": DATA_DIR / environment.SQLITE_FILE,
            "CONN_MAX_AGE": None,
            "OPTIONS": {"transaction_mode": "IMMEDIATE", "timeout": 20, "init_command": "PRAGMA journal_mode=WAL"},
            "TEST": {"NAME": str(DATA_DIR / "test.sqlite3")},
        },
    }

# Redis and Celery

REDIS_URL = environment.redis_url()
REDIS_PREFIX = environment.text("PAIZHUO_REDIS_PREFIX") or environment.site_name(DATABASES["default"])
REDIS_TIMEOUTS = {"socket_timeout": 0.25, "socket_connect_timeout": 0.25}
CACHES = {
    "default": {
        "BACKEND": "config.cache.ForgivingRedisCache",
        "LOCATION": REDIS_URL,
        "KEY_PREFIX": REDIS_PREFIX,
        "OPTIONS": REDIS_TIMEOUTS,
    }
    if REDIS_URL
    else {"BACKEND": "django.core.cache.backends.locmem.LocMemCache", "OPTIONS": {"MAX_ENTRIES": 50_000}}
}

CELERY_BROKER_URL = REDIS_URL or "memory://localhost/"
# Unlike the cache and live updates, Kombu checks no certificate unless it is told to.
CELERY_BROKER_USE_SSL = {"ssl_cert_reqs": "required"} if urlsplit(REDIS_URL).scheme == "rediss" else None
CELERY_BROKER_TRANSPORT_OPTIONS = (
    {"global_keyprefix": f"{REDIS_PREFIX}:", "max_retries": 0, "socket_timeout": 2, "socket_connect_timeout": 2}
    if REDIS_URL
    else {"polling_interval": 0.02}
)
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_BROKER_CHANNEL_ERROR_RETRY = True
CELERY_TASK_PUBLISH_RETRY = False
CELERY_TASK_IGNORE_RESULT = True
CELERY_TASK_TIME_LIMIT = 600
CELERY_TASK_DEFAULT_QUEUE = "clocks"
CELERY_TASK_QUEUES: dict[str, dict[str, str]] = {"clocks": {}, "bots": {}, "notices": {}, "reviews": {}}
CELERY_TASK_ROUTES = {
    "games.play.tasks.play_bots": {"queue": "bots"},
    "games.events.tasks.advance": {"queue": "bots"},
    "games.notices.tasks.*": {"queue": "notices"},
    "games.points.tasks.*": {"queue": "reviews"},
    "games.replays.tasks.*": {"queue": "reviews"},
}
CELERY_WORKER_CONSUMER = "config.celery:Consumer"
CELERY_WORKER_PREFETCH_MULTIPLIER = 1
CELERY_WORKER_CANCEL_LONG_RUNNING_TASKS_ON_CONNECTION_LOSS = True
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
CELERY_BEAT_SCHEDULER = "config.celery:Scheduler"
CELERY_BEAT_SCHEDULE = {
    "sweep": {"task": "games.play.tasks.sweep", "schedule": 1, "options": {"expires": 10}},
    "events": {"task": "games.events.tasks.hand_out_due", "schedule": 1, "options": {"expires": 10}},
    "notices": {"task": "games.notices.tasks.send_due", "schedule": 5, "options": {"expires": 5}},
    "seasons": {"task": "games.points.tasks.count_unfinished_seasons", "schedule": 60, "options": {"expires": 60}},
    "reviews": {"task": "games.replays.tasks.make_reviews", "schedule": 1, "options": {"expires": 2}},
}

# Mail. Without a server it is printed, so no sign-in link is mailed unless PAIZHUO_SENDS_EMAIL.

PAIZHUO_SENDS_EMAIL = bool(environment.text("EMAIL_URL"))
vars().update(environment.email())
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = environment.text("EMAIL_FROM") or environment.default_sender(PAIZHUO_URL)

# Logs

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "discreet": {"()": "config.logs.DiscreetFormatter", "format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}
    },
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "discreet"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        **{name: {"level": "INFO"} for name in ("accounts", "config", "games")},
        "django": {"handlers": [], "level": "WARNING"},
        **{name: {"level": "ERROR"} for name in ("django.request", "psycopg.pool", "urllib3")},
        # Its advice names a setting that is ours to derive. The answer to the request names PAIZHUO_URL.
        "django.security.DisallowedHost": {"level": "CRITICAL"},
        "celery": {"level": "WARNING"},
        "uvicorn.access": {"handlers": [], "propagate": False},
    },
}
