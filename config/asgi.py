"""The ASGI application: pages go to Django, sockets to the lobby."""

import os

import django
from channels.routing import ProtocolTypeRouter

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django.setup(set_prefix=False)

# These import models, so Django must be set up first.
from config import celery, lifespan  # noqa: E402, F401
from config.guards import probes  # noqa: E402
from config.guards.odd_input import PagesHandler  # noqa: E402
from config.guards.stopping import seen_through  # noqa: E402
from config.guards.watchdog import watched  # noqa: E402
from config.static_cache import remembering_static_files  # noqa: E402
from lobby.live.routing import websocket_application  # noqa: E402

pages = PagesHandler()
application = ProtocolTypeRouter(
    {
        "http": remembering_static_files(seen_through(watched(pages, probes.FOR_PAGES))),
        "websocket": watched(websocket_application, probes.FOR_SOCKETS),
    }
)
lifespan.schedule()
