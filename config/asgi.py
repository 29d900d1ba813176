"""The ASGI application: pages go to Django, sockets to the lobby."""

import os

from channels.routing import ProtocolTypeRouter
from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
pages = get_asgi_application()

# These import models, so Django must be set up first.
from config import celery, lifespan  # noqa: E402, F401
from lobby.routing import websocket_application  # noqa: E402

application = ProtocolTypeRouter({"http": pages, "websocket": websocket_application})
lifespan.schedule()
