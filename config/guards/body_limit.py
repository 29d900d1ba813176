"""The limit on a request's body. Twisted stores all of one before the application sees any."""

from typing import Any, Final

from daphne.http_protocol import WebRequest
from django.conf import settings

from config.guards.bare_pages import bare_page

LINGER_SECONDS: Final = 2


def install(http_factory: Any) -> None:
    """Apply the limit to every connection that Daphne's factory accepts from now on."""
    build = http_factory.buildProtocol

    def build_limited(address: Any) -> Any:
        protocol = build(address)
        protocol.requestFactory = LimitedRequest
        return protocol

    http_factory.buildProtocol = build_limited


class LimitedRequest(WebRequest):  # type: ignore[misc]  # Daphne has no types.
    _body_bytes = 0
    _is_refused = False

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        # Twisted would parse each form on the event loop, and Django never reads the result.
        super().__init__(*args, **kwargs, parsePOSTFormSubmission=False)

    def gotLength(self, length: int | None) -> None:  # noqa: N802
        if length is not None and length > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            self.requestHeaders.removeHeader(b"Expect")  # Or Twisted would ask for the body.
            self._refuse()
        else:
            super().gotLength(length)

    def handleContentChunk(self, data: bytes) -> None:  # noqa: N802
        if self._is_refused:
            return
        self._body_bytes += len(data)
        if self._body_bytes > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            self._refuse()
        else:
            super().handleContentChunk(data)

    def requestReceived(self, *request_line: bytes) -> None:  # noqa: N802
        # Daphne would take the site's root from it, whoever sent it.
        self.requestHeaders.removeHeader(b"Daphne-Root-Path")
        if not self._is_refused:
            super().requestReceived(*request_line)

    def _refuse(self) -> None:
        self._is_refused = True
        channel = self.channel
        accepted, cookies = self.getHeader("Accept-Language"), self.getHeader("Cookie")
        page = bare_page("413.html", 413, accepted or "", cookies=cookies or "")
        page["Connection"] = "close"
        channel.transport.write(b"HTTP/1.1 413 Content Too Large\r\n" + page.serialize())
        # Closing on unread data resets the connection, and the sender would never see the answer.
        channel.dataReceived = lambda _data: None
        channel.callLater(LINGER_SECONDS, channel.transport.abortConnection)
