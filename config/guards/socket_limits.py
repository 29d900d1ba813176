"""What one socket may cost the server in memory. Daphne alone buffers both ways without end."""

from typing import Any, Final

from daphne.server import reactor
from daphne.ws_protocol import WebSocketProtocol
from twisted.internet import tcp

from config.command.processes import MAX_MESSAGE_BYTES

MOST_UNREAD_BYTES: Final = 2 * 1024 * 1024
MOST_WAITING_FRAMES: Final = 16
LOOK_AGAIN_SECONDS: Final = 0.02
TOO_BIG: Final = 1009


def install(ws_factory: Any) -> None:
    ws_factory.protocol = BoundedSocket
    ws_factory.setProtocolOptions(
        # Autobahn would hold what we send to these as well.
        maxMessagePayloadSize=0,
        maxFramePayloadSize=0,
        # Say why, where a dropped connection would only read as 1006.
        failByDrop=False,
        # Only a pong shows that the other end still reads.
        autoPingRestartOnAnyTraffic=False,
    )


class BoundedSocket(WebSocketProtocol):  # type: ignore[misc]  # Daphne has no types.
    last_ping: float
    _unread: int | None = None
    """Bytes written since the transport said that its buffer is full."""
    _is_held_back = False

    def onOpen(self) -> None:  # noqa: N802
        super().onOpen()
        self.transport.unregisterProducer()  # The HTTP channel that this connection began as.
        self.transport.registerProducer(self, True)

    def onMessageFrameBegin(self, length: int) -> None:  # noqa: N802
        super().onMessageFrameBegin(length)
        if self.message_data_total_length > MAX_MESSAGE_BYTES and not self.failedByMe:
            self._fail_connection(TOO_BIG, f"A message has at most {MAX_MESSAGE_BYTES} bytes.")

    def onMessage(self, payload: bytes, is_binary: bool) -> None:  # noqa: N802
        pinged_at = self.last_ping
        super().onMessage(payload, is_binary)
        self.last_ping = pinged_at
        if self._has_backlog() and not self._is_held_back:
            self._is_held_back = True
            self.transport.pauseProducing()
            self._read_on_when_caught_up()

    def sendData(self, data: bytes, *args: Any, **kwargs: Any) -> None:  # noqa: N802
        if self._unread is not None:
            self._unread += len(data)
            if self._unread > MOST_UNREAD_BYTES:
                self.dropConnection(abort=True)
                return
        if rest := self._write_at_once(data):
            super().sendData(rest, *args, **kwargs)

    def dropConnection(self, abort: bool = False) -> None:  # noqa: N802
        if self.transport:
            self.transport.unregisterProducer()  # A transport waits for its producer to close.
        super().dropConnection(abort)

    def pauseProducing(self) -> None:  # noqa: N802
        self._unread = self._unread or 0

    def resumeProducing(self) -> None:  # noqa: N802
        self._unread = None

    def stopProducing(self) -> None:  # noqa: N802
        """The connection has closed, which `onClose` hears too."""

    def _write_at_once(self, data: bytes) -> bytes:
        """Returns what is left. Twisted would first ask the loop whether the socket is writable."""
        transport = self.transport
        if not isinstance(transport, tcp.Server) or transport.TLS or self.state != self.STATE_OPEN:
            return data
        if transport.dataBuffer or transport._tempDataBuffer or not transport.connected:
            return data
        sent = transport.writeSomeData(data)
        return data[sent:] if isinstance(sent, int) else data

    def _has_backlog(self) -> bool:
        return bool(self.application_queue.qsize() > MOST_WAITING_FRAMES)

    def _read_on_when_caught_up(self) -> None:
        if self.state == self.STATE_OPEN and self._has_backlog():
            reactor.callLater(LOOK_AGAIN_SECONDS, self._read_on_when_caught_up)
        elif self.state != self.STATE_CLOSED:
            self._is_held_back = False
            self.transport.resumeProducing()
