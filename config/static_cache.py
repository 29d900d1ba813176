"""Repeats a static file's answer from memory. A page has over a hundred, and Django is slow."""

from collections.abc import Awaitable, Callable
from typing import Any

from django.conf import settings

Application = Callable[[Any, Any, Any], Awaitable[None]]


def remembering_static_files(application: Application) -> Application:
    answers: dict[tuple[str, bool], list[Any]] = {}

    async def serve(scope: Any, receive: Any, send: Any) -> None:
        if not _asks_for_a_whole_file(scope):
            await application(scope, receive, send)
            return
        key = scope["path"], b"gzip" in dict(scope["headers"]).get(b"accept-encoding", b"")
        if key in answers:
            for message in answers[key]:
                await send(message)
            return
        sent: list[Any] = []

        async def note_and_send(message: Any) -> None:
            sent.append(message)
            await send(message)

        await application(scope, receive, note_and_send)
        # Only a file that exists, so there are never more answers than twice the files.
        if len(sent) > 1 and sent[0]["status"] == 200 and not sent[-1].get("more_body"):
            answers[key] = sent

    return serve


def _asks_for_a_whole_file(scope: Any) -> bool:
    return (
        not settings.DEBUG
        and scope["method"] == "GET"
        and scope["path"].startswith(settings.STATIC_URL)
        and not any(name == b"range" or name.startswith(b"if-") for name, _ in scope["headers"])
    )
