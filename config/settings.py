"""Django's settings, read from the environment. docs/hosting.md lists every variable."""

from typing import Any

import environ
from django.core.exceptions import ImproperlyConfigured

from config import assets, backends, data_folder, security
from config.origins import host_of, parse_origin, proxied_origins

env = environ.Env()


def _text(name: str) -> str:
    # Not env.str, which reads a value that starts with "$" as the name of another variable.
    return str(env.ENVIRON.get(name, "")).strip()


def _count(name: str, default: int) -> int:
    text = _text(name) or str(default)
    if not text.isdecimal():
        raise ImproperlyConfigured(f"{name} must be a whole number, not {text!r}.")
    return int(text)


DEBUG: bool = env.bool("MELDHALL_DEBUG", default=False)

# The two ways of running

DATABASE_URL: str = _text("DATABASE_URL")
REDIS_URL: str = _text("REDIS_URL")
EMBEDDED: bool = backends.is_embedded(DATABASE_URL, REDIS_URL)
DATA_DIR = data_folder.locate(_text("MELDHALL_DATA_DIR"))
SECRET_KEY = _text("SECRET_KEY") or data_folder.secret_key(DATA_DIR)
WORKER_PROCESSES: int = _count("MELDHALL_WORKER_PROCESSES", 2)
METRICS: str = _text("MELDHALL_METRICS")  # Where config.metrics listens. Blank is off.

CHANNEL_LAYERS: dict[str, dict[str, Any]]
CACHES: dict[str, dict[str, Any]]
if EMBEDDED:
    DATABASES = {"default": backends.sqlite(DATA_DIR / "meldhall.sqlite3")}
    CHANNEL_LAYERS = {"default": {"BACKEND": "config.channel_layer.EmbeddedChannelLayer"}}
    CACHES = {
        "default": {
            "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
            # Rate limits live here, and the usual 300 entries would soon push one out.
            "OPTIONS": {"MAX_ENTRIES": 20_000},
        }
    }
else:
    _pool_size = _count("MELDHALL_DATABASE_POOL", 16)
    DATABASES = {"default": backends.postgres(DATABASE_URL, pool_size=_pool_size)}
    # Such a cursor outlives its transaction, and behind PgBouncer the session does not.
    DATABASES["default"]["DISABLE_SERVER_SIDE_CURSORS"] = True
    CHANNEL_LAYERS = {"default": backends.redis_channel_layer(REDIS_URL)}
    CACHES = {"default": backends.redis_cache(REDIS_URL)}
# Large, short-lived and cheap to lose, so each process keeps its own few.
CACHES["template_fragments"] = {
    "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
    "LOCATION": "fragments",
    "OPTIONS": {"MAX_ENTRIES": 100},
}

# Addresses

PUBLIC_URL: str = parse_origin(_text("MELDHALL_PUBLIC_URL"), setting="MELDHALL_PUBLIC_URL")
LAN_URL: str = parse_origin(_text("MELDHALL_LAN_URL"), setting="MELDHALL_LAN_URL")

_origins = [url for url in (PUBLIC_URL, LAN_URL) if url]
_more_hosts = _text("MELDHALL_ALLOWED_HOSTS").replace(",", " ").split()
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", *map(host_of, _origins), *_more_hosts]
# A tunnel may rewrite Host, and then only this list vouches for the visitor's Origin.
CSRF_TRUSTED_ORIGINS = [*_origins, *proxied_origins(_more_hosts)]
CSRF_FAILURE_VIEW = "config.security.csrf_failure"

# Cookies ignore ports, so Django's own names would clash with other sites on this machine.
SESSION_COOKIE_NAME = "meldhall_session"
CSRF_COOKIE_NAME = "meldhall_csrf"
# A guest has nothing but this cookie, and browsers keep none for longer.
SESSION_COOKIE_AGE = 400 * 24 * 60 * 60
# Browsers refuse this header on plain http, with an error in the console. Where it counts,
# config.middleware.protect_https_visitors adds it.
SECURE_CROSS_ORIGIN_OPENER_POLICY = None

GUEST_PLAY: bool = env.bool("MELDHALL_GUEST_PLAY", default=True)
LEADERBOARDS: bool = env.bool("MELDHALL_LEADERBOARDS", default=True)

# Mail: password resets, verification and notices

SENDS_MAIL: bool = bool(_text("EMAIL_URL"))
if SENDS_MAIL:
    vars().update(backends.mail(_text("EMAIL_URL")))
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = _text("MELDHALL_MAIL_FROM") or (
    f"Meldhall <meldhall@{host_of(PUBLIC_URL) if PUBLIC_URL else 'localhost'}>"
)

# Push services beyond the browsers' own

PUSH_HOSTS: list[str] = _text("MELDHALL_PUSH_HOSTS").lower().replace(",", " ").split()

# Members

LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "home"
PASSWORD_RESET_TIMEOUT = 24 * 60 * 60
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("MinimumLength", "CommonPassword", "UserAttributeSimilarity")
]

ACCOUNT_ADAPTER = "accounts.adapter.Adapter"
ACCOUNT_FORMS = {
    "login": "accounts.entrance_forms.SignInForm",
    "signup": "accounts.entrance_forms.SignUpForm",
    "change_password": "accounts.entrance_forms.ChangePasswordForm",
    "reset_password": "accounts.entrance_forms.AskForResetForm",
    "reset_password_from_key": "accounts.entrance_forms.ResetPasswordForm",
}
ACCOUNT_LOGIN_METHODS = {"username", "email"}
ACCOUNT_SIGNUP_FIELDS = ["username*", "password1*", "password2*", "email"]
ACCOUNT_AUTHENTICATED_LOGIN_REDIRECTS = False  # A guest is authenticated, and may still sign in.
ACCOUNT_SESSION_REMEMBER = True
ACCOUNT_LOGIN_ON_PASSWORD_RESET = True
ACCOUNT_EMAIL_VERIFICATION = "none"  # At sign-in. Only notices need a verified address.
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False
ACCOUNT_EMAIL_SUBJECT_PREFIX = ""
# A whole family, or everyone behind a tunnel, can share one address.
ACCOUNT_RATE_LIMITS = {
    "login": "60/m/ip",
    "login_failed": "30/m/ip,5/5m/key",
    "signup": "20/m/ip",
    "reset_password": "20/m/ip,3/15m/key",
    "verify_email": "20/h/ip,10/d/user,3/15m/key",
    "change_password": "5/m/user",
    "reauthenticate": "5/5m/user",
    "change_face": "60/m/user",
}

# Proxies and limits

ALLAUTH_TRUSTED_PROXY_COUNT = _count("MELDHALL_PROXY_COUNT", 0)
PROXY_HEADERS: list[str] = _text("MELDHALL_PROXY_HEADER").lower().split() or [
    "x-forwarded-for",
    "forwarded",
    "x-real-ip",
]
if ALLAUTH_TRUSTED_PROXY_COUNT:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
if env.bool("MELDHALL_HTTPS_ONLY", default=False):
    vars().update(security.https_only(PUBLIC_URL, ALLAUTH_TRUSTED_PROXY_COUNT))
SOCKETS_PER_SOURCE: int = _count("MELDHALL_SOCKETS_PER_SOURCE", 200)
DATA_UPLOAD_MAX_MEMORY_SIZE = 1024 * 1024  # config.body_limit holds every body to this.

# The application

INSTALLED_APPS = [
    "config.daphne_app.LazyDaphne",
    "config.languages",
    "accounts",
    "games",
    "lobby",
    "config.ops",  # For its commands.
    "allauth",
    "allauth.account",
    "django.contrib.admin.apps.SimpleAdminConfig",  # lobby.admin has a site of its own.
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
]

MIDDLEWARE = [
    "config.middleware.notice_https",
    "config.static_files.drop_page_headers",
    "django.middleware.security.SecurityMiddleware",
    "config.static_files.StaticFilesMiddleware",
    "config.languages.script_words.serve",
    "django.middleware.gzip.GZipMiddleware",
    "config.security.content_security_policy",
    "config.middleware.protect_https_visitors",
    "config.guards.odd_input.refuse_unreadable",
    "config.stale_tabs.Sessions",
    "config.languages.middleware.follow_browser",
    "config.guards.pasted_links.mend_links",
    "django.middleware.common.CommonMiddleware",
    "config.stale_tabs.Csrf",
    # Passes what the one above has decided. The deploy checks look for it by name.
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "accounts.middleware.renew_session",
    "accounts.middleware.note_address",
    "accounts.middleware.adopt_preferences",
    "config.languages.middleware.follow_user",
    "config.guards.outages.AnswerOutages",
    "lobby.limits.LimitVisitors",
    "django.contrib.messages.middleware.MessageMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]

ROOT_URLCONF = "config.urls"
ASGI_APPLICATION = "config.asgi.application"
AUTH_USER_MODEL = "accounts.User"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [assets.folder("templates")],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.template.context_processors.i18n",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "config.context.site",
                "config.inviting.inviting",
                "config.context.preferences",
            ],
        },
    },
]

LANGUAGE_CODE = "en"
LANGUAGES = [
    ("en", "English"),
    ("nl", "Nederlands"),
    ("de", "Deutsch"),
    ("fr", "Français"),
    ("es", "Español"),
    ("pt-br", "Português (Brasil)"),
    ("pl", "Polski"),
    ("ko", "한국어"),
    ("he", "עברית"),
]
LANGUAGE_COOKIE_NAME = "meldhall_language"
LOCALE_PATHS = [assets.folder("locale")]
TIME_ZONE = "UTC"
USE_TZ = True

# ES modules import each other by relative path, so the hash names their folder, not each file.
STATIC_URL = f"/static/{assets.content_hash(assets.folder('static'))}/"
STATICFILES_DIRS = [assets.folder("static")]
WHITENOISE_USE_FINDERS = True
WHITENOISE_ALLOW_ALL_ORIGINS = False

# Without this, Django only mails its errors when DEBUG is off.
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "plain": {
            "class": "config.logs.Discreet",
            "format": "%(asctime)s %(levelname)s %(name)s: %(message)s",
        }
    },
    "filters": {"explain_unknown_host": {"()": "config.logs.ExplainUnknownHost"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "INFO" if DEBUG else "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        # A mistyped room code is no news, and the path of a one-use link is a secret.
        "django.request": {"level": "ERROR"},
        "django.security.DisallowedHost": {"filters": ["explain_unknown_host"]},
    },
}
