import asyncio
from types import SimpleNamespace

import pytest

from config import backends, channel_layer
from config.redis_layer import RedisChannelLayer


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
        RedisChannelLayer(**backends.redis_channel_layer(url)["CONFIG"])
        for url in (ours, ours, theirs)
    ]
    channel = await listener.new_channel()
    await listener.group_add("room.1", channel)

    await their_worker.group_send("room.1", {"type": "theirs"})
    await our_worker.group_send("room.1", {"type": "ours"})

    assert await asyncio.wait_for(listener.receive(channel), 10) == {"type": "ours"}
    for layer in layers:
        await layer.flush()


@pytest.fixture
async def two_processes(private_redis):
    config = backends.redis_channel_layer(private_redis.new_database())["CONFIG"]
    layers = RedisChannelLayer(**config), RedisChannelLayer(**config)
    yield layers
    for layer in layers:
        await layer.flush()


async def heard_from(sender, listener):
    """A queue of what `listener` hears, once Redis is known to have its subscription."""
    heard, subscribed = asyncio.Queue(), asyncio.Event()
    await listener.listen("room.1", heard.put_nowait)
    await listener.listen("probe", lambda _: subscribed.set())
    async with asyncio.timeout(20):
        while not subscribed.is_set():
            await sender.group_send("probe", {})
    return heard


async def take(heard, count):
    return [await asyncio.wait_for(heard.get(), 20) for _ in range(count)]


async def test_a_burst_reaches_listeners_here_and_elsewhere_once_and_in_order(two_processes):
    ours, theirs = two_processes
    here, elsewhere = await heard_from(theirs, ours), await heard_from(ours, theirs)
    burst = [{"number": number} for number in range(50)]
    await asyncio.gather(*(ours.group_send("room.1", message) for message in burst))
    await theirs.group_send("room.1", {"number": "last"})
    assert await take(here, 51) == [*burst, {"number": "last"}]
    assert [one for one in await take(elsewhere, 51) if one != {"number": "last"}] == burst


async def test_a_batchs_senders_are_let_go_together_so_that_a_busy_loop_builds_no_queue(
    two_processes,
):
    ours, _ = two_processes
    senders = [asyncio.create_task(ours.group_send("room.1", {})) for _ in range(200)]
    await senders[0]
    assert all(sender.done() for sender in senders)


async def test_a_listener_that_stops_leaves_the_others_listening(two_processes):
    ours, theirs = two_processes
    staying, gone = await heard_from(theirs, ours), []
    await ours.listen("room.1", gone.append)
    await ours.stop_listening("room.1", gone.append)
    await theirs.group_send("room.1", {"type": "news"})
    assert (await take(staying, 1), gone) == ([{"type": "news"}], [])
    await ours.stop_listening("room.1", staying.put_nowait)
    assert list(ours.channels) == ["probe"]
