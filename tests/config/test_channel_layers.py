import asyncio
from types import SimpleNamespace

from channels_redis.pubsub import RedisPubSubChannelLayer

from config import backends, channel_layer


async def test_the_embedded_layer_cleans_once_a_second(monkeypatch):
    clock = SimpleNamespace(monotonic=lambda: 100.0)
    monkeypatch.setattr(channel_layer, "time", clock)
    layer = channel_layer.EmbeddedChannelLayer(expiry=-1)
    await layer.group_add("room", "gone")

    await layer.group_send("room", {"type": "expires.at.once"})
    await layer.group_send("other", {"type": "news"})
    assert "gone" in layer.groups["room"]

    clock.monotonic = lambda: 101.0
    await layer.group_send("other", {"type": "news"})
    assert "gone" not in layer.groups["room"]


async def test_sites_on_two_databases_of_one_redis_do_not_hear_each_other(private_redis):
    ours, theirs = private_redis.new_database(), private_redis.new_database()
    listener, our_worker, their_worker = layers = [
        RedisPubSubChannelLayer(**backends.redis_channel_layer(url)["CONFIG"])
        for url in (ours, ours, theirs)
    ]
    channel = await listener.new_channel()
    await listener.group_add("room.1", channel)

    await their_worker.group_send("room.1", {"type": "theirs"})
    await our_worker.group_send("room.1", {"type": "ours"})

    assert await asyncio.wait_for(listener.receive(channel), 10) == {"type": "ours"}
    for layer in layers:
        await layer.flush()
