from django.urls import include, path
from django.views.decorators.cache import cache_control
from django.views.i18n import JavaScriptCatalog

from config.health import healthz
from lobby.admin import site

handler500 = "config.guards.outages.server_error"

urlpatterns = [
    path("admin/", site.urls),
    path("healthz", healthz, name="healthz"),
    path("", include("lobby.urls")),
    path("", include("games.urls")),
    path("", include("games.replays.urls")),
    path("", include("games.learning.urls")),
    path("", include("accounts.urls")),
    path(
        "translations.js",
        cache_control(no_cache=True)(JavaScriptCatalog.as_view()),
        name="translations",
    ),
]
