"""Keeping preferences: with the user, or in a cookie for a visitor who is nobody yet."""

from collections.abc import Iterable, Mapping
from typing import Final
from urllib.parse import parse_qsl, urlencode

from django.conf import settings
from django.db import transaction
from django.http import HttpRequest, HttpResponse

from accounts import choices, guests, signals
from accounts.choices import Chosen, Value
from accounts.locking import changing
from accounts.models import User

COOKIE: Final = "meldhall_preferences"


def of_request(request: HttpRequest) -> Chosen:
    # A request that is refused early has not been told its user.
    user = guests.visitor(request) if hasattr(request, "user") else None
    return user.all_preferences if user else choices.in_effect(in_cookie(request))


def choose(user: User, chosen: Mapping[str, Value], *, overrule: bool = True) -> None:
    """Only a face is seen by others, so only a face needs their rooms locked and told."""
    with changing(user) if "face" in chosen else transaction.atomic():
        locked = User.objects.select_for_update(no_key=True)
        user.refresh_from_db(fields=["preferences", "is_active"], from_queryset=locked)
        if not user.is_active:
            return
        face, own = user.face, user.preferences
        user.preferences = {**own, **chosen} if overrule else {**chosen, **own}
        user.save(update_fields=["preferences"])
        if user.face != face:
            signals.user_changed.send(User, user=user)


def give_spare_face(newcomer: User, others: Iterable[User]) -> None:
    """For a guest whom nobody knows by a face yet. It is a default, so any choice beats it."""
    taken = {other.face for other in others}
    if newcomer.face in taken and (spare := [face for face in choices.FACES if face not in taken]):
        newcomer.preferences = {**newcomer.preferences, "dealt_face": spare[0]}
        newcomer.save(update_fields=["preferences"])


def in_cookie(request: HttpRequest) -> Chosen:
    pairs = parse_qsl(request.COOKIES.get(COOKIE, ""))
    return {name: value for name, text in pairs if (value := choices.read(name, text)) is not None}


def keep_in_cookie(response: HttpResponse, chosen: Mapping[str, Value]) -> None:
    response.set_cookie(
        COOKIE,
        urlencode({name: choices.spelled(value) for name, value in chosen.items()}),
        max_age=settings.SESSION_COOKIE_AGE,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )
