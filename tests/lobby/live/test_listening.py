import asyncio

import pytest
from channels.layers import get_channel_layer

from lobby.live.listening import ListeningConsumer


class Listener(ListeningConsumer):
    def __init__(self):
        super().__init__()
        self.heard = asyncio.Queue()

    async def news(self, news):
        self.heard.put_nowait(news["from"])


@pytest.mark.embedded
async def test_news_is_never_handled_on_a_loop_that_is_not_the_sockets():
    layer, listener = get_channel_layer(), Listener()
    await listener.listen("last-words")

    async def tell(sender):
        await layer.group_send("last-words", {"type": "news", "from": sender})
        await asyncio.sleep(0)

    await asyncio.to_thread(asyncio.run, tell("another loop"))
    await tell("its own")
    await listener.stop_listening("last-words")
    assert await asyncio.wait_for(listener.heard.get(), 20) == "its own"
