"""The channel layer of the full stack: Redis pub/sub, with listeners and pipelined sends."""

import asyncio
from dataclasses import dataclass, field
from typing import Any, Final
from uuid import uuid4

import redis
from channels_redis.pubsub import RedisPubSubChannelLayer, RedisPubSubLoopLayer
from channels_redis.utils import _wrap_close, create_pool

from games.live.listeners import Listener, Listeners

BATCH_SECONDS: Final = 5
_HEARD_BY: Final = "heard_by"


class RedisChannelLayer(RedisPubSubChannelLayer):  # type: ignore[misc]  # It has no types.
    def _get_layer(self) -> "_LoopLayer":
        loop = asyncio.get_running_loop()
        if loop not in self._layers:
            self._layers[loop] = _LoopLayer(*self._args, **self._kwargs, channel_layer=self)
            _wrap_close(self, loop)
        layer: _LoopLayer = self._layers[loop]
        return layer


class _LoopLayer(RedisPubSubLoopLayer):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        (shard,) = self._shards
        self._publisher = _Publisher(shard.host)
        self._listeners = Listeners()
        self._name = uuid4().hex

    async def listen(self, group: str, listener: Listener) -> None:
        self._listeners.add(group, listener)
        self.channels.setdefault(group, _Tap(self, group))
        await self.group_add(group, group)

    async def stop_listening(self, group: str, listener: Listener) -> None:
        self._listeners.discard(group, listener)
        if group not in self._listeners:
            self.channels.pop(group, None)
            await self.group_discard(group, group)

    async def group_send(self, group: str, message: dict[str, Any]) -> None:
        if group in self._listeners:
            # This process's own sockets need not wait for Redis.
            self._listeners.tell(group, message)
            message = {**message, _HEARD_BY: self._name}
        data = self.channel_layer.serialize(message)
        await self._publisher.publish(self._get_group_channel_name(group), data)

    def pass_on(self, group: str, data: bytes) -> None:
        # The name is the last thing in our own messages, which need not be unpacked.
        if not data.endswith(self._name.encode()):
            message = self.channel_layer.deserialize(data)
            message.pop(_HEARD_BY, None)
            self._listeners.tell(group, message)

    async def flush(self) -> None:
        self._listeners = Listeners()
        await self._publisher.close()
        await super().flush()


@dataclass(slots=True)
class _Tap:
    """Stands where a channel's queue would, so that all of a group's listeners share one."""

    layer: _LoopLayer
    group: str

    def put_nowait(self, data: bytes) -> None:
        self.layer.pass_on(self.group, data)


@dataclass
class _Batch:
    commands: list[tuple[str, str, bytes]] = field(default_factory=list)
    is_over: asyncio.Event = field(default_factory=asyncio.Event)
    failure: BaseException | None = None


class _Publisher:
    """All that gathers during one round trip goes in the next. The stock layer makes one each.

    Senders share no lock: it would let one through for each pass of the loop, and a busy loop makes
    more than one a pass.
    """

    def __init__(self, host: dict[str, Any]) -> None:
        # A batch is limited as a whole. A limit here would cost a task for each write.
        self._connection = create_pool({**host, "socket_timeout": None}).make_connection()
        self._next = _Batch()
        self._sending: asyncio.Task[None] | None = None

    async def publish(self, channel: str, data: bytes) -> None:
        batch = self._next
        batch.commands.append(("PUBLISH", channel, data))
        if not self._sending or self._sending.done():
            self._sending = asyncio.create_task(self._send_all())
        await batch.is_over.wait()
        if batch.failure:
            raise redis.ConnectionError(f"Not sent: {batch.failure!r}")

    async def close(self) -> None:
        if self._sending:
            self._sending.cancel()
        await self._connection.disconnect(nowait=True)

    async def _send_all(self) -> None:
        while (batch := self._next).commands:
            self._next = _Batch()
            try:
                async with asyncio.timeout(BATCH_SECONDS):
                    try:
                        await self._send(batch)
                    except redis.ConnectionError:
                        await self._send(batch)  # The connection may be from before a restart.
            except (redis.RedisError, OSError) as error:
                batch.failure = error
            except BaseException as error:
                batch.failure = error
                raise
            finally:
                batch.is_over.set()

    async def _send(self, batch: _Batch) -> None:
        connection = self._connection
        try:
            await connection.send_packed_command(connection.pack_commands(batch.commands))
            for _ in batch.commands:
                await connection.read_response()
        except BaseException:
            await connection.disconnect(nowait=True)  # Or the next batch would read these answers.
            raise
