"""Closing the sockets of a session that has ended, since a socket signs in only once."""

from hashlib import sha256
from typing import Any, TypedDict

from django.dispatch import receiver

from accounts.models import User
from accounts.signals import sessions_ended
from games.live import broadcast


class SessionNews(TypedDict):
    type: str
    session: str | None


def user_group(user_id: int) -> str:
    return f"user.{user_id}"


def session_tag(session_key: str) -> str:
    """Tells sessions apart without putting their keys on the channel layer."""
    return sha256(session_key.encode()).hexdigest()


@receiver(sessions_ended)
def close_sockets(user: User, session_key: str | None = None, **_: Any) -> None:
    tag = session_tag(session_key) if session_key else None
    broadcast.publish(user_group(user.id), dict(SessionNews(type="session.ended", session=tag)))
