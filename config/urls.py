from django.urls import include, path
from django.views.i18n import JavaScriptCatalog

from config.health import healthz

urlpatterns = [
    path("healthz", healthz, name="healthz"),
    path("", include("lobby.urls")),
    path("", include("games.urls")),
    path("", include("games.replays.urls")),
    path("", include("accounts.urls")),
    path("translations.js", JavaScriptCatalog.as_view(), name="translations"),
]
