"""The least that a durable move can cost on this stack: the same server, with a bare consumer.

It has no sign-in and no rules. Only the load test runs it, on scratch data.
"""

from typing import Any

import django
import msgspec
from channels.consumer import get_handler_name
from channels.generic.websocket import AsyncWebsocketConsumer
from django.db import transaction
from django.utils import timezone

from config.command.main import main
from games.live import broadcast
from games.live.database_threads import in_thread


class BareConsumer(AsyncWebsocketConsumer):
    async def dispatch(self, message: dict[str, Any]) -> None:
        await getattr(self, get_handler_name(message))(message)

    async def connect(self) -> None:
        broadcast.send_from_this_loop()
        self.round_id = int(self.scope["path"].strip("/"))
        await self.channel_layer.group_add(f"bare.{self.round_id}", self.channel_name)
        await self.accept()

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        version = await in_thread(_move, self.round_id)
        await self.send(msgspec.json.encode({"type": "ack", "version": version}).decode())

    async def moved(self, news: dict[str, Any]) -> None:
        await self.send(news["view"])


@transaction.atomic
def _move(round_id: int) -> int:
    from games.models import Move, Round

    row = Round.objects.select_for_update().only("state", "move_count").get(pk=round_id)
    row.move_count = version = row.move_count + 1
    Move.objects.create(
        round=row, sequence=version, events=[], version=version, made_at=timezone.now()
    )
    row.save(update_fields=["state", "move_count"])
    view = msgspec.json.encode({"type": "match", "version": version, "state": row.state}).decode()
    broadcast.publish(f"bare.{round_id}", {"type": "moved", "view": view})
    return version


if __name__ == "__main__":
    django.setup()
    from config.asgi import application

    application.application_mapping["websocket"] = BareConsumer.as_asgi()
    main()
